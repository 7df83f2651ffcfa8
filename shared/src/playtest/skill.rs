use std::str::FromStr;

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    message,
    text::{Message, unknown_word},
};

/// How well a bot plays.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    Enum,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Novice,
    #[default]
    Regular,
    Expert,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Novice, Self::Regular, Self::Expert];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        message!(format!("bot-{}", self.name()))
    }
}

impl FromStr for Skill {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| unknown_word(name, &Self::ALL.map(Self::name)))
    }
}
