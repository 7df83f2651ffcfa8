use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{message, text::Message};

/// What a tower fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TowerKind {
    /// Its hit burns.
    Fire,
    /// Its hit slows.
    Ice,
    /// After its hit a monster takes more from all damage.
    Dark,
}

impl TowerKind {
    pub const ALL: [Self; 3] = [Self::Fire, Self::Ice, Self::Dark];

    /// In scripts and in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        match self {
            Self::Fire => message!("tower-fire"),
            Self::Ice => message!("tower-ice"),
            Self::Dark => message!("tower-dark"),
        }
    }
}

/// What walks the road.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, Serialize, Deserialize,
)]
#[non_exhaustive]
pub enum MonsterKind {
    Walker,
    Runner,
    Brute,
    Giant,
}

impl MonsterKind {
    pub const ALL: [Self; 4] = [Self::Walker, Self::Runner, Self::Brute, Self::Giant];

    /// In level files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        match self {
            Self::Walker => message!("monster-walker"),
            Self::Runner => message!("monster-runner"),
            Self::Brute => message!("monster-brute"),
            Self::Giant => message!("monster-giant"),
        }
    }
}

/// Which of the monsters in its range a tower fires at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Targeting {
    /// The one that is nearest to an exit.
    #[default]
    First,
    Last,
    Nearest,
    /// The one with the most health left.
    Strongest,
    Weakest,
}

impl Targeting {
    pub const ALL: [Self; 5] =
        [Self::First, Self::Last, Self::Nearest, Self::Strongest, Self::Weakest];

    /// In scripts and in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
