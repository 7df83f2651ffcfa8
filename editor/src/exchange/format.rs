use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Tmx,
    Png,
}

impl Format {
    const ALL: [Self; 3] = [Self::Ron, Self::Tmx, Self::Png];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Tmx => "tmx",
            Self::Png => "png",
        }
    }

    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
