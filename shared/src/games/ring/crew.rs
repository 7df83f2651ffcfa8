//! What an enemy tank is a mix of.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    geometry::{Metres, MetresPerSecond},
    rules::Rules,
};
use crate::{message, text::Message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Driver {
    #[default]
    Student,
    Professional,
    Ace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gunner {
    #[default]
    Student,
    Professional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Trait {
    /// It fires bursts.
    Automatic,
    /// Neither radar marks it.
    AntiRadar,
    /// Only a direct hit harms it.
    Shield,
    /// It restores the health of all enemy tanks.
    Healer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crew {
    pub driver: Driver,
    pub gunner: Gunner,
    pub traits: BTreeSet<Trait>,
}

impl Crew {
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }
}

impl Driver {
    pub const ALL: [Self; 3] = [Self::Student, Self::Professional, Self::Ace];

    pub(super) fn speed(self, rules: &Rules) -> MetresPerSecond {
        match self {
            Self::Student => rules.student_speed,
            Self::Professional => rules.professional_speed,
            Self::Ace => rules.ace_speed,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Student => message!("crew-student"),
            Self::Professional => message!("crew-professional"),
            Self::Ace => message!("crew-ace"),
        }
    }
}

impl Gunner {
    pub const ALL: [Self; 2] = [Self::Student, Self::Professional];

    /// The standard deviation of its shells, on the level with this number.
    pub(super) fn scatter(self, level: u32, rules: &Rules) -> Metres {
        let clumsiness =
            rules.student_clumsiness.factor() * f64::from(10_u32.saturating_sub(level));
        match self {
            Self::Student => rules.student_scatter * (1.0 + clumsiness),
            Self::Professional => rules.professional_scatter,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Student => message!("crew-student"),
            Self::Professional => message!("crew-professional"),
        }
    }
}

impl Trait {
    pub const ALL: [Self; 4] = [Self::Automatic, Self::AntiRadar, Self::Shield, Self::Healer];

    pub fn label(self) -> Message {
        match self {
            Self::Automatic => message!("trait-automatic"),
            Self::AntiRadar => message!("trait-anti-radar"),
            Self::Shield => message!("trait-shield"),
            Self::Healer => message!("trait-healer"),
        }
    }
}
