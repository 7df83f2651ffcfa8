use tanchiki_shared::{
    Message,
    aim::Aimed,
    games::{Constraints, Design, GameKind, Mix},
    grid::Symmetry,
    units::Percent,
};

use super::{area::Area, tool_settings::ToolSettings};

/// All that one use of Randomise depends on, besides the level.
#[derive(Clone)]
pub(crate) struct GeneratorRequest {
    pub(crate) seed: u64,
    mix: Mix,
    area: Option<Area>,
    symmetry: Symmetry,
    keep_placed: bool,
}

impl GeneratorRequest {
    pub(super) fn new(tool_settings: &ToolSettings, game: GameKind, area: Option<&Area>) -> Self {
        Self {
            seed: tool_settings.generator.seed,
            mix: tool_settings.generator.mixes[game as usize],
            area: area.cloned(),
            symmetry: tool_settings.symmetry,
            keep_placed: tool_settings.generator.keeps_placed,
        }
    }

    /// What it makes of `design` with this seed.
    pub(crate) fn design(&self, design: &Design, seed: u64) -> Result<Design, Message> {
        let area = self.area.as_ref().filter(|area| area.size() == design.map().size());
        let constraints =
            Constraints { area, symmetry: self.symmetry, keep_placed: self.keep_placed };
        design.randomised(&self.mix, constraints, seed)
    }
}

/// Where Randomise has got to with a win rate.
pub(super) enum Aim {
    Wanted(GeneratorRequest, Percent),
    /// The draft has its map.
    Found(Aimed),
}
