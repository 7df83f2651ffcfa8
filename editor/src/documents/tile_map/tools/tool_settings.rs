use std::ops::RangeInclusive;

use tanchiki_shared::internal::{games::TileGame, grid::Symmetry, map::Tile};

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
        }
    }
}

impl ToolSettings {
    pub const SIZES: RangeInclusive<i32> = 1..=16;

    pub fn take_tool(&mut self, tool: Tool) {
        (self.tool, self.stamp) = (tool, None);
    }

    /// Chooses a tile, and the brush too if the tool in hand would not paint it.
    pub fn take_tile(&mut self, tile: Tile) {
        self.tile = tile;
        self.take_tool(if self.tool.role == Role::Paints { self.tool } else { Tool::BRUSH });
    }

    /// Lets go of a tile that `game` does not have.
    pub fn suit(&mut self, game: TileGame) {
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
