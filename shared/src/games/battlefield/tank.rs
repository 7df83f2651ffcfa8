use serde::{Deserialize, Serialize};

use super::{geometry::Point, sliding::Slide};
use crate::{
    games::objects::{PickupKind, Signal},
    grid::{Cell, Direction},
    message,
    playtest::Culprit,
    text::Message,
    units::{Length, Ticks},
};

/// Whose a tank is and how it behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TankKind {
    Player,
    /// The second player.
    Partner,
    White,
    Red,
    /// A plain attacker in Flag Defence.
    Yellow,
    Fast,
    /// An attacker whose shells are quick.
    Gunner,
    /// An attacker that takes several hits.
    Heavy,
}

impl TankKind {
    pub fn is_enemy(self) -> bool {
        !matches!(self, Self::Player | Self::Partner)
    }

    pub fn label(self) -> Message {
        message!(format!("tank-{self:?}").to_lowercase())
    }

    pub(super) fn opposes(self, other: Self) -> bool {
        self.is_enemy() != other.is_enemy()
    }
}

/// Names one tank for a whole game, also after it is destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TankId(pub(super) u16);

impl TankId {
    /// The tank of the player in a seat, counting from 0.
    pub(crate) const fn of_seat(seat: usize) -> Self {
        Self(seat as u16)
    }
}

/// How much heed an enemy pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Active,
    /// It waits for this signal.
    Asleep(Signal),
    /// A guard or a patrol that has seen nothing.
    Watching,
    /// One that sees a player, or is after one.
    Alarmed,
}

impl Stance {
    pub fn waits_for(self) -> Option<Signal> {
        if let Self::Asleep(signal) = self { Some(signal) } else { None }
    }

    /// Whether it leaves alone a player whom it does not see.
    pub(crate) fn is_calm(self) -> bool {
        matches!(self, Self::Asleep(_) | Self::Watching)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tank {
    pub kind: TankKind,
    /// Its top left corner. That is always on the field, while the rest may reach across an edge.
    pub corner: Point,
    pub facing: Direction,
    pub stance: Stance,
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
    /// Its shells are faster than others.
    pub has_quick_gun: bool,
    /// It is one of the things that give this signal.
    pub gives: Option<Signal>,
    /// It drops this when it is destroyed.
    pub carries: Option<PickupKind>,
    /// Where it was placed, or its entry.
    pub(crate) home: Option<Cell>,
    pub(crate) slide: Option<Slide>,
    /// The cell that a teleport has put it in. A teleport there leaves it alone until it has left.
    pub(crate) came_out_at: Option<Cell>,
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
            stance: Stance::Active,
            lives,
            hits_taken: 0,
            shots: 0,
            last_move: Point::default(),
            odometer: Length::ZERO,
            shielded_until: Ticks(0),
            is_invulnerable: false,
            has_quick_gun: false,
            gives: None,
            carries: None,
            home: None,
            slide: None,
            came_out_at: None,
            shield_after_hit: Ticks(0),
            loaded_at: Ticks(0),
            shells_in_flight: 0,
        }
    }

    pub(crate) fn culprit(&self) -> Culprit {
        Culprit { kind: self.kind, home: self.home }
    }

    pub fn is_alive(&self) -> bool {
        self.lives > 0
    }

    pub fn is_shielded(&self, now: Ticks) -> bool {
        self.is_invulnerable || now < self.shielded_until
    }

    pub fn is_sliding(&self) -> bool {
        self.slide.is_some()
    }

    pub fn centre(&self) -> Point {
        self.corner + Point::diagonal(Length::HALF_CELL)
    }
}
