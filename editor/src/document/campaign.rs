use tanchiki_shared::{
    Message,
    internal::level::{Campaign, Contents},
    message,
};

use super::Content;

impl Content for Campaign {
    type Edit = Self;

    fn edit_to(&self, new: Self) -> Self {
        new
    }

    fn apply(&mut self, other: &mut Self) {
        std::mem::swap(self, other);
    }

    fn read(bytes: &[u8]) -> Result<Self, Message> {
        match Contents::from_bytes(bytes)? {
            Contents::Campaign(campaign) => Ok(campaign),
            Contents::Level(_) => Err(message!("no-longer-a-campaign")),
        }
    }

    fn write(&self) -> Result<String, Message> {
        self.to_ron()
    }

    fn into_contents(self) -> Contents {
        Contents::Campaign(self)
    }
}
