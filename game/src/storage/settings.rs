use serde::{Deserialize, Serialize};
use tanchiki_shared::{Message, games::tanchiki::Pace, message, text::Language};

use super::stored::Storable;

/// Steps of the game per step of real time.
pub const GAME_SPEEDS: [u32; 4] = [1, 2, 4, 8];

/// Sizes of the interface, in percent.
pub const SCALES: [u32; 5] = [80, 100, 125, 150, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Dark,
    Light,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The system's language if there is none.
    pub language: Option<Language>,
    pub theme: Theme,
    pub scale: u32,
    pub game_speed: u32,
    pub shake_and_flashes: bool,
    /// The pace last chosen for a generated level.
    pub pace: Pace,
    pub system_file_dialogs: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Dark,
            scale: 100,
            game_speed: 1,
            shake_and_flashes: true,
            pace: Pace::default(),
            system_file_dialogs: true,
        }
    }
}

impl Storable for Settings {
    fn check(&self) -> Result<(), Message> {
        for (field, value, allowed) in
            [("scale", self.scale, &SCALES[..]), ("game_speed", self.game_speed, &GAME_SPEEDS)]
        {
            if !allowed.contains(&value) {
                return Err(message!(
                    "bad-setting",
                    field = field,
                    allowed = format!("{allowed:?}")
                ));
            }
        }
        Ok(())
    }
}
