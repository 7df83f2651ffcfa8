use serde::Serialize;

use super::geometry::Point;
use crate::{
    grid::{Cell, Direction},
    units::{Length, Ticks},
};

/// Whose a tank is and how it behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TankKind {
    Player,
    /// The second player.
    Partner,
    White,
    Red,
    /// An attacker in Flag Defence.
    Yellow,
}

impl TankKind {
    pub fn is_enemy(self) -> bool {
        !matches!(self, Self::Player | Self::Partner)
    }

    pub(super) fn opposes(self, other: Self) -> bool {
        self.is_enemy() != other.is_enemy()
    }
}

/// Names one tank for a whole game, also after it is destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TankId(pub(super) u16);

impl TankId {
    pub(crate) const FIRST_PLAYER: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tank {
    pub kind: TankKind,
    /// Its top left corner. That is always on the field, while the rest may reach across an edge.
    pub corner: Point,
    pub facing: Direction,
    /// How many more hits destroy it.
    pub lives: u32,
    pub hits_taken: u32,
    pub shots: u32,
    /// How it moved in the last step, for drawing between steps.
    pub last_move: Point,
    /// How far it has driven, less whole cells, for drawing its tracks.
    pub odometer: Length,
    pub shielded_until: Ticks,
    pub is_invulnerable: bool,
    pub(crate) shield_after_hit: Ticks,
    pub(crate) loaded_at: Ticks,
    pub(crate) shells_in_flight: u32,
}

impl Tank {
    pub(crate) fn new(kind: TankKind, cell: Cell, facing: Direction, lives: u32) -> Self {
        Self {
            kind,
            corner: Point::corner_of(cell),
            facing,
            lives,
            hits_taken: 0,
            shots: 0,
            last_move: Point::default(),
            odometer: Length::ZERO,
            shielded_until: Ticks(0),
            is_invulnerable: false,
            shield_after_hit: Ticks(0),
            loaded_at: Ticks(0),
            shells_in_flight: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.lives > 0
    }

    pub fn is_shielded(&self, now: Ticks) -> bool {
        self.is_invulnerable || now < self.shielded_until
    }

    pub fn centre(&self) -> Point {
        self.corner + Point::diagonal(Length::HALF_CELL)
    }
}
