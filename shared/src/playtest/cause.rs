//! What harms a player.

use serde::{Deserialize, Serialize};

use super::playtestable::Position;
use crate::{
    games::{Design, battlefield::TankKind, ring, towers::MonsterKind},
    grid::Cell,
    message,
    text::Message,
};

/// A tank as a designer knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Culprit {
    pub kind: TankKind,
    /// Where it was placed, or its entry. A random tank has none.
    pub home: Option<Cell>,
}

/// What dealt a hit, or ended a game without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    Shell(Culprit),
    /// With the goal of staying unseen.
    Sighting(Culprit),
    /// Of the flag.
    Capture(Culprit),
    Mine(Cell),
    /// The waves count from 1.
    Leak {
        wave: u32,
        kind: MonsterKind,
    },
    /// On the Ring, by the enemy with this serial.
    Burst(u32),
    /// On the Ring, by one that the level does not place.
    StrayBurst,
    OwnBurst,
}

impl Cause {
    /// With the enemies that `design` does not place taken as one.
    pub(super) fn in_design(self, design: &Design) -> Self {
        match self {
            Self::Burst(_) if self.placed_on_ring(design).is_none() => Self::StrayBurst,
            _ => self,
        }
    }

    pub fn label(self, design: &Design) -> Message {
        let tank = |Culprit { kind, home }| match (home.map(|it| it.to_string()), kind) {
            (None, _) => message!("cause-random", tank = kind.label()),
            (Some(cell), TankKind::White | TankKind::Red) => {
                message!("cause-placed", what = kind.label(), place = cell)
            }
            (Some(cell), _) => message!("cause-entered", tank = kind.label(), cell = cell),
        };
        match self {
            Self::Shell(by) => tank(by),
            Self::Sighting(by) => message!("cause-sighting", tank = tank(by)),
            Self::Capture(by) => message!("cause-capture", tank = tank(by)),
            Self::Mine(cell) => {
                message!("cause-placed", what = message!("object-mine"), place = cell.to_string())
            }
            Self::Leak { wave, kind } => {
                message!("cause-leak", wave = wave, monster = kind.label())
            }
            Self::Burst(_) | Self::StrayBurst => self.placed_on_ring(design).map_or_else(
                || message!("cause-stray"),
                |it| message!("cause-placed", what = it.thing.label(), place = it.at.to_string()),
            ),
            Self::OwnBurst => message!("cause-own"),
        }
    }

    /// Where the level has it.
    pub fn place(self, design: &Design) -> Option<Position> {
        match self {
            Self::Shell(by) | Self::Sighting(by) | Self::Capture(by) => {
                by.home.map(Position::middle_of)
            }
            Self::Mine(cell) => Some(Position::middle_of(cell)),
            _ => self.placed_on_ring(design).map(|object| object.at.into()),
        }
    }

    pub(crate) fn placed_on_ring(self, design: &Design) -> Option<&ring::Object> {
        let (Self::Burst(serial), Design::Arena(setup)) = (self, design) else { return None };
        let mut enemies =
            setup.objects.iter().filter(|it| !matches!(it.thing, ring::Thing::Bonus(_)));
        enemies.nth(serial.checked_sub(1)? as usize)
    }
}
