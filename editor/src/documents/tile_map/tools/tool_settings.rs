use std::ops::RangeInclusive;

use tanchiki_shared::internal::{
    games::{
        TileGame,
        objects::{Signal, Thing},
    },
    grid::Symmetry,
    map::Tile,
};

use super::{Figure, Role, Stamp, Tool, ToolOption};

/// The tool in hand and its settings. All tabs share it.
#[derive(Clone, Debug)]
pub struct ToolSettings {
    pub tool: Tool,
    pub tile: Tile,
    /// The game that it was last suited to.
    game: TileGame,
    /// The brush's side, in cells.
    pub size: i32,
    /// The spray has a size of its own, since at the brush's usual one it would barely show.
    pub spray_size: i32,
    /// The share of cells that the spray paints, in percent.
    pub density: u32,
    pub figure: Figure,
    pub symmetry: Symmetry,
    /// What was pasted. While there is one, it takes the tool's place.
    pub stamp: Option<Stamp>,
    /// The object in hand, which also takes the tool's place.
    pub thing: Option<Thing>,
    /// That of the next key, switch or door.
    pub signal: Signal,
}

impl Default for ToolSettings {
    fn default() -> Self {
        Self {
            tool: Tool::BRUSH,
            tile: Tile::Concrete,
            game: TileGame::default(),
            size: 1,
            spray_size: 5,
            density: 25,
            figure: Figure::Rectangle,
            symmetry: Symmetry::Off,
            stamp: None,
            thing: None,
            signal: Signal::default(),
        }
    }
}

impl ToolSettings {
    pub const SIZES: RangeInclusive<i32> = 1..=16;

    pub fn take_tool(&mut self, tool: Tool) {
        (self.tool, self.stamp, self.thing) = (tool, None, None);
    }

    /// Whether a click uses the tool, rather than a stamp or an object.
    pub fn is_tool_in_hand(&self) -> bool {
        self.stamp.is_none() && self.thing.is_none()
    }

    pub fn take_stamp(&mut self, stamp: Stamp) {
        (self.stamp, self.thing) = (Some(stamp), None);
    }

    pub fn take_thing(&mut self, thing: Thing) {
        self.signal = thing.gives().or(thing.waits_for()).unwrap_or(self.signal);
        (self.stamp, self.thing) = (None, Some(thing));
    }

    pub fn take_signal(&mut self, signal: Signal) {
        self.signal = signal;
        if let Some(own) = self.thing.as_mut().and_then(Thing::signal_mut) {
            *own = signal;
        }
    }

    /// Chooses a tile, and the brush too if the tool in hand would not paint it.
    pub fn take_tile(&mut self, tile: Tile) {
        self.tile = tile;
        self.take_tool(if self.tool.role == Role::Paints { self.tool } else { Tool::BRUSH });
    }

    /// Lets go of what `game` does not have.
    pub fn suit(&mut self, game: TileGame) {
        self.thing.take_if(|thing| !game.takes(thing));
        if !self.tool.suits(game) {
            self.tool = Tool::BRUSH;
        }
        if std::mem::replace(&mut self.game, game) != game || !game.tiles().contains(&self.tile) {
            self.tile = game.tiles().first().copied().unwrap_or(self.tile);
        }
    }

    /// The size of the tool in hand.
    pub fn size_mut(&mut self) -> &mut i32 {
        if self.tool.options.contains(&ToolOption::SpraySize) {
            &mut self.spray_size
        } else {
            &mut self.size
        }
    }

    pub fn grow(&mut self, cells: i32) {
        let size = self.size_mut();
        *size = (*size + cells).clamp(*Self::SIZES.start(), *Self::SIZES.end());
    }
}
