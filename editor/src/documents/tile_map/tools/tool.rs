use egui::Key;
use tanchiki_shared::{Message, internal::games::TileGame, message};

use super::{
    Item, Press,
    gesture::{Gesture, Scene},
};
use crate::icons::Icon;

/// One way to work on a map. Each is declared in a file of its own.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    /// Its name and its hint are the messages `tool-ID` and `hint-ID`.
    pub(super) id: &'static str,
    pub(crate) icon: Icon,
    pub(crate) key: Key,
    pub(crate) role: Role,
    /// What the toolbox offers while it is in hand.
    pub(crate) options: &'static [ToolOption],
    pub(super) start: fn(Press, &Scene<'_>) -> Box<dyn Gesture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// With the chosen tile.
    Paints,
    Erases,
    Picks,
    Selects,
    /// Objects, rather than cells.
    Chooses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolOption {
    Figure,
    Size,
    SpraySize,
    Density,
}

impl Tool {
    /// In the order of the toolbox.
    pub const ALL: [Self; 11] = [
        Self::BRUSH,
        Self::ERASER,
        Self::FILL,
        Self::LINE,
        Self::SHAPE,
        Self::SPRAY,
        Self::PICK,
        Self::SELECT_RECTANGLE,
        Self::SELECT_REGION,
        Self::SELECT_TILE,
        Self::CHOOSE,
    ];

    pub fn suits(self, game: TileGame) -> bool {
        self.role != Role::Chooses || Item::all_of(game).next().is_some()
    }

    pub fn label(self) -> Message {
        message!(format!("tool-{}", self.id))
    }

    /// A line on how it is used.
    pub fn hint(self) -> Message {
        message!(format!("hint-{}", self.id))
    }
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
