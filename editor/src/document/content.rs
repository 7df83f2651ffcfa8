use tanchiki_shared::{Message, internal::level::Contents};

/// What a document holds: a level or a campaign.
pub trait Content: Clone + PartialEq {
    /// A change. Applying it turns it into the change that takes it back.
    type Edit;

    /// The change that makes this into `new`.
    fn edit_to(&self, new: Self) -> Self::Edit;

    /// That change's values in a few words, where its label would not tell them.
    fn detail_of(&self, _new: &Self) -> Option<Message> {
        None
    }

    fn apply(&mut self, edit: &mut Self::Edit);

    fn read(bytes: &[u8]) -> Result<Self, Message>;

    fn write(&self) -> Result<String, Message>;

    fn into_contents(self) -> Contents;
}
