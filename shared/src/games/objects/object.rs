use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    signal::Signal,
    tank::{Colour, Duty, PlacedTank},
};
use crate::{
    grid::{Cell, Direction},
    message,
    text::Message,
};

/// In a level.
pub const MOST_OBJECTS: usize = 4000;
pub const MOST_SIGN_CHARS: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub at: Cell,
    pub thing: Thing,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr, Serialize, Deserialize)]
pub enum Thing {
    Key { gives: Signal },
    Switch { gives: Signal },
    Door { opens_on: Signal },
    Teleport { to: Cell },
    Mine,
    Star,
    Pickup { kind: PickupKind },
    Sign { text: String },
    Tank(PlacedTank),
}

impl Thing {
    /// One of each kind.
    pub fn kinds() -> [Self; 9] {
        let signal = Signal::default();
        [
            Self::Key { gives: signal },
            Self::Switch { gives: signal },
            Self::Door { opens_on: signal },
            Self::Teleport { to: Cell::default() },
            Self::Mine,
            Self::Star,
            Self::Pickup { kind: PickupKind::default() },
            Self::Sign { text: String::new() },
            Self::Tank(PlacedTank::new(Colour::White)),
        ]
    }

    /// Its name in a level file.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// What it is, with its signal or its kind.
    pub fn label(&self) -> Message {
        let id = format!("object-{}", self.name().to_lowercase());
        match self {
            Self::Key { gives: signal }
            | Self::Switch { gives: signal }
            | Self::Door { opens_on: signal } => message!(id, signal = signal.name()),
            Self::Pickup { kind } => kind.label(),
            Self::Tank(tank) => tank.colour.tile().label(),
            Self::Teleport { .. } | Self::Mine | Self::Star | Self::Sign { .. } => message!(id),
        }
    }

    pub fn gives(&self) -> Option<Signal> {
        match self {
            Self::Key { gives } | Self::Switch { gives } => Some(*gives),
            Self::Tank(tank) => tank.gives,
            _ => None,
        }
    }

    pub fn waits_for(&self) -> Option<Signal> {
        match self {
            Self::Door { opens_on } => Some(*opens_on),
            Self::Tank(tank) => tank.wakes_on,
            _ => None,
        }
    }

    /// Of a key, a switch or a door.
    pub fn signal_mut(&mut self) -> Option<&mut Signal> {
        match self {
            Self::Key { gives: it } | Self::Switch { gives: it } | Self::Door { opens_on: it } => {
                Some(it)
            }
            _ => None,
        }
    }

    pub fn tank_mut(&mut self) -> Option<&mut PlacedTank> {
        if let Self::Tank(tank) = self { Some(tank) } else { None }
    }

    pub fn tank(&self) -> Option<&PlacedTank> {
        if let Self::Tank(tank) = self { Some(tank) } else { None }
    }

    /// Whether it stops tanks and shells, as metal does.
    pub fn is_solid(&self) -> bool {
        matches!(self, Self::Switch { .. } | Self::Door { .. })
    }

    /// The cells that it names.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Teleport { to } => std::slice::from_ref(to),
            Self::Tank(PlacedTank { duty: Duty::Patrol(cells), .. }) => cells,
            _ => &[],
        }
    }

    pub fn cells_mut(&mut self) -> &mut [Cell] {
        match self {
            Self::Teleport { to } => std::slice::from_mut(to),
            Self::Tank(PlacedTank { duty: Duty::Patrol(cells), .. }) => cells,
            _ => &mut [],
        }
    }
}

impl Object {
    /// Further out than this, a column or a row is a slip of the finger, and sums with it could overflow.
    pub const FURTHEST: i32 = 9999;

    /// Its own cell, and then those that it names.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.at).chain(self.thing.cells().iter().copied())
    }

    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        std::iter::once(&mut self.at).chain(self.thing.cells_mut())
    }

    /// The same object where a shift, a flip or a turn of the whole plane takes it.
    pub fn moved(&self, moved: impl Fn(Cell) -> Cell) -> Self {
        let mut object = self.clone();
        object.cells_mut().for_each(|cell| *cell = moved(*cell));
        if let Thing::Tank(tank) = &mut object.thing {
            let turn = |way: Direction| object.at.way_to(moved(self.at.step(way))).unwrap_or(way);
            tank.turn(turn);
        }
        object
    }

    /// How a message names the object that is `nth` in its level, counting from 0.
    pub fn mention(&self, nth: usize) -> Message {
        let (label, cell) = (self.thing.label(), self.at.to_string());
        message!("object-mention", number = nth + 1, object = label, cell = cell)
    }
}

/// What a tank gains by driving over a pickup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PickupKind {
    #[default]
    Shield,
    /// The enemies freeze for a time.
    Clock,
    /// It hits each enemy on the field.
    Grenade,
    /// Faster shells and a quicker reload.
    Gun,
    /// Walls round the flag for a time.
    Shovel,
}

impl PickupKind {
    pub const ALL: [Self; 5] = [Self::Shield, Self::Clock, Self::Grenade, Self::Gun, Self::Shovel];

    /// Its name in a level file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[doc(hidden)]
    pub fn label(self) -> Message {
        message!(format!("pickup-{}", self.name().to_lowercase()))
    }
}
