use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{message, text::Message};

/// How a level's ground looks. It changes nothing that is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Meadow,
    Desert,
    Snow,
    Night,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Meadow, Self::Desert, Self::Snow, Self::Night];

    /// Its name in a level file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        message!(format!("theme-{}", self.name().to_lowercase()))
    }
}
