//! An enemy that a designer has given its orders.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::signal::Signal;
use crate::{
    games::battlefield::TankKind,
    grid::{Cell, Direction},
    map::{Map, Tile},
    message,
    text::Message,
    units::{Cells, Speed, Ticks},
};

pub const MOST_PATROL_CELLS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
pub enum Colour {
    White,
    Red,
}

impl Colour {
    pub const ALL: [Self; 2] = [Self::White, Self::Red];

    /// Its name in a level file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn of_tile(tile: Tile) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.tile() == tile)
    }

    /// The tile that paints a tank with no orders of its own.
    pub fn tile(self) -> Tile {
        match self {
            Self::White => Tile::WhiteTank,
            Self::Red => Tile::RedTank,
        }
    }

    pub fn kind(self) -> TankKind {
        match self {
            Self::White => TankKind::White,
            Self::Red => TankKind::Red,
        }
    }

    pub fn usual_duty(self) -> Duty {
        match self {
            Self::White => Duty::Roam,
            Self::Red => Duty::Hunt,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
pub enum Duty {
    Roam,
    Hunt,
    Guard,
    Patrol(Vec<Cell>),
}

impl Duty {
    pub const ALL: [Self; 4] = [Self::Roam, Self::Hunt, Self::Guard, Self::Patrol(Vec::new())];

    /// Its name in a level file.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn label(&self) -> Message {
        message!(format!("duty-{}", self.name().to_lowercase()))
    }

    /// Whether it has a line of sight to be sneaked past.
    pub fn keeps_watch(&self) -> bool {
        matches!(self, Self::Guard | Self::Patrol(_))
    }
}

/// A number that is missing is that of its colour in the level's rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedTank {
    pub colour: Colour,
    pub duty: Duty,
    pub facing: Option<Direction>,
    /// With none, it sees to the first wall.
    pub sight: Option<Cells>,
    pub speed: Option<Speed>,
    /// How many hits it survives.
    pub armour: Option<u32>,
    pub reload: Option<Ticks>,
    pub gives: Option<Signal>,
    pub wakes_on: Option<Signal>,
}

impl PlacedTank {
    /// In cells.
    pub const SIGHTS: RangeInclusive<f64> = 1.0..=512.0;
    /// In pixels a second.
    pub const SPEEDS: RangeInclusive<f64> = 0.0..=600.0;
    pub const ARMOURS: RangeInclusive<f64> = 0.0..=99.0;
    /// In seconds.
    pub const RELOADS: RangeInclusive<f64> = 0.05..=600.0;

    const GUARDS_FACING: Direction = Direction::Down;

    /// The same as one that is painted.
    pub fn new(colour: Colour) -> Self {
        Self {
            colour,
            duty: colour.usual_duty(),
            facing: None,
            sight: None,
            speed: None,
            armour: None,
            reload: None,
            gives: None,
            wakes_on: None,
        }
    }

    /// Where it looks at the start, unless that is left to chance or to its round.
    pub fn first_facing(&self) -> Option<Direction> {
        let stands = self.duty == Duty::Guard
            || matches!(&self.duty, Duty::Patrol(cells) if cells.len() < 2);
        self.facing.or(stands.then_some(Self::GUARDS_FACING))
    }

    pub(super) fn turn(&mut self, turn: impl FnOnce(Direction) -> Direction) {
        // A patrol of one cell is one that is still being drawn.
        let set = if self.duty == Duty::Guard { self.first_facing() } else { self.facing };
        let turned = set.map(turn);
        if turned != set {
            self.facing = turned;
        }
    }
}

/// The cells straight ahead of a tank, up to the first wall and as far as its `sight`.
pub fn line_of_sight(
    map: &Map,
    (from, facing): (Cell, Direction),
    sight: Option<Cells>,
) -> impl Iterator<Item = Cell> + Clone {
    std::iter::successors(Some(from.step(facing)), move |cell| Some(cell.step(facing)))
        .take(sight.map_or(usize::MAX, |Cells(cells)| cells as usize))
        .take_while(|&cell| map.get(cell).is_some_and(|tile| !tile.stops_shells()))
}
