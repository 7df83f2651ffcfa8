//! What Randomise is asked for.

use enum_map::EnumMap;
use tanchiki_shared::{
    Message,
    internal::{
        games::{Constraints, Design, GameKind, Mix, TileGame},
        grid::Symmetry,
        units::Percent,
    },
};

use super::validator::MOST_CELLS_WITHIN_A_FRAME;
use crate::documents::tile_map::tools::Area;

/// The settings of Randomise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GeneratorSettings {
    pub(crate) mixes: EnumMap<TileGame, Mix>,
    pub(crate) seed: u64,
    pub(crate) keeps_placed: bool,
    /// Whether the enemies are set so that the regular bot has this `win_rate`.
    pub(crate) aims: bool,
    pub(crate) win_rate: Percent,
}

impl GeneratorSettings {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            mixes: EnumMap::from_fn(TileGame::usual_mix),
            seed,
            keeps_placed: true,
            aims: false,
            win_rate: Percent(70),
        }
    }
}

/// The part of a map that is made anew. By default it is all of it, with no symmetry.
#[derive(Clone, Default)]
pub(crate) struct Scope {
    pub(crate) area: Option<Area>,
    pub(crate) symmetry: Symmetry,
}

/// All that one use of Randomise depends on, besides the level.
#[derive(Clone)]
pub(crate) struct GeneratorRequest {
    pub(crate) settings: GeneratorSettings,
    pub(crate) scope: Scope,
}

impl GeneratorRequest {
    /// What it makes of `design` with this seed.
    pub(crate) fn design(&self, design: &Design, seed: u64) -> Result<Design, Message> {
        let keep_placed = self.settings.keeps_placed;
        match design {
            Design::Tiles(design) => {
                let area =
                    self.scope.area.as_ref().filter(|area| area.size() == design.map().size());
                let constraints = Constraints { area, symmetry: self.scope.symmetry, keep_placed };
                design
                    .randomised(&self.settings.mixes[design.game()], constraints, seed)
                    .map(Design::Tiles)
            }
            Design::Arena(setup) => {
                let mut setup = setup.clone();
                setup.objects.retain(|_| keep_placed);
                Ok(Design::Arena(setup.laid_out(seed)))
            }
        }
    }

    /// Whether it is done within a frame. To aim at a win rate, or to fit new waves, bots must play.
    pub(super) fn is_quick(&self, design: &Design) -> bool {
        let fits_waves = design.kind() == GameKind::Towers && !self.settings.keeps_placed;
        !self.settings.aims && !fits_waves && design.extent().area() <= MOST_CELLS_WITHIN_A_FRAME
    }
}
