use std::ops::RangeInclusive;

use tanchiki_shared::{
    games::{GameKind, Mix},
    grid::Symmetry,
    map::Tile,
    units::Percent,
};

use super::{
    arena::ArenaToolSettings,
    shape::Figure,
    stamp::Stamp,
    tool::{Role, Tool, ToolOption},
};

/// The settings of Randomise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GeneratorSettings {
    /// In the order of [`GameKind::ALL`].
    pub mixes: [Mix; GameKind::ALL.len()],
    pub seed: u64,
    pub keeps_placed: bool,
    /// Whether the enemies are set so that the regular bot has this `win_rate`.
    pub aims: bool,
    pub win_rate: Percent,
}

/// The tool in hand and its settings. All tabs share it.
#[derive(Clone, Debug)]
pub struct ToolSettings {
    pub tool: Tool,
    pub tile: Tile,
    pub arena: ArenaToolSettings,
    /// The game that it was last suited to.
    game: GameKind,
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
    pub generator: GeneratorSettings,
}

impl ToolSettings {
    pub const SIZES: RangeInclusive<i32> = 1..=16;

    pub fn new(seed: u64) -> Self {
        Self {
            tool: Tool::BRUSH,
            tile: Tile::Concrete,
            arena: ArenaToolSettings::default(),
            game: GameKind::default(),
            size: 1,
            spray_size: 5,
            density: 25,
            figure: Figure::Rectangle,
            symmetry: Symmetry::Off,
            stamp: None,
            generator: GeneratorSettings {
                mixes: GameKind::ALL.map(GameKind::usual_mix),
                seed,
                keeps_placed: true,
                aims: false,
                win_rate: Percent(70),
            },
        }
    }

    pub fn take_tool(&mut self, tool: Tool) {
        (self.tool, self.stamp) = (tool, None);
    }

    /// Chooses a tile, and the brush too if the tool in hand would not paint it.
    pub fn take_tile(&mut self, tile: Tile) {
        self.tile = tile;
        self.take_tool(if self.tool.role == Role::Paints { self.tool } else { Tool::BRUSH });
    }

    /// Lets go of a tile that `game` does not have.
    pub fn suit(&mut self, game: GameKind) {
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
