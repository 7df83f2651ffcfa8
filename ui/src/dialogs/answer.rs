/// How a dialog stands after a frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer<T> {
    Pending,
    Cancelled,
    Given(T),
}

impl<T> Answer<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Self::Pending => Answer::Pending,
            Self::Cancelled => Answer::Cancelled,
            Self::Given(value) => Answer::Given(convert(value)),
        }
    }
}
