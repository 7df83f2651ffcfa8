//! What a win has earned.

use tanchiki_shared::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    Won,
    Unharmed,
    /// Only a level with a par has it.
    Quick,
}

impl Star {
    pub const ALL: [Self; 3] = [Self::Won, Self::Unharmed, Self::Quick];

    /// It is stored.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unharmed => "unharmed",
            Self::Quick => "quick",
        }
    }

    pub fn label(self) -> Message {
        message!(format!("star-{}", self.name()))
    }

    pub fn count_label(earned: usize, all: usize) -> Message {
        message!("stars-earned", earned = earned, all = all)
    }

    /// Those that a level offers.
    pub fn on_offer(has_par: bool) -> &'static [Self] {
        &Self::ALL[..2 + usize::from(has_par)]
    }
}
