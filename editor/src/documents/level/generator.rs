//! What Randomise is asked for.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use tanchiki_platform::job::{self, Link, Task};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Constraints, Design, GameKind, Mix, TileGame, battlefield::Layout},
        grid::Symmetry,
        playtest::PlayedGame,
        tuning::{Advice, Tuner},
        units::Percent,
    },
};

/// A map of more cells takes long enough to generate that a slider would feel it.
const MOST_CELLS_WITHIN_A_FRAME: usize = 64 * 64;
use crate::documents::{BotObserver, tile_map::tools::Area};

/// The settings of Randomise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GeneratorSettings {
    pub(crate) mixes: EnumMap<TileGame, Mix>,
    pub(crate) layout: Layout,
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
            layout: Layout::default(),
            seed,
            keeps_placed: true,
            aims: false,
            win_rate: Percent(70),
        }
    }
}

/// The part of a map that is made anew. By default it is all of it, with no symmetry.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Scope {
    pub(crate) area: Option<Area>,
    pub(crate) symmetry: Symmetry,
}

/// All that one use of Randomise depends on, besides the level.
#[derive(Clone, Serialize, Deserialize)]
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
                let constraints = Constraints {
                    area,
                    symmetry: self.scope.symmetry,
                    keep_placed,
                    layout: self.settings.layout,
                };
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

/// What the generator has made.
#[derive(Serialize, Deserialize)]
pub(crate) enum Proposal {
    Plain(Design),
    /// With the changes that tuned it.
    Aimed(Design, Advice),
}

/// A request that is not quick.
#[derive(Serialize, Deserialize)]
pub(crate) struct Randomising {
    pub(super) request: GeneratorRequest,
    pub(super) design: Design,
    /// The level's own seed.
    pub(super) start: Option<u64>,
}

impl Task for Randomising {
    type Output = Result<Proposal, Message>;
    /// That one more game has been played.
    type News = ();

    fn run(self, link: &Link<'_, ()>) -> Self::Output {
        let GeneratorSettings { seed, aims, win_rate, .. } = self.request.settings;
        let observer = BotObserver(link.cancel.clone(), |_: &PlayedGame| link.tell(()));
        job::on_every_core(|| {
            let design = self.request.design(&self.design, seed)?;
            if !aims {
                return Ok(Proposal::Plain(design));
            }
            let tuner = Tuner { seed, start: self.start, ..Tuner::of_rules(win_rate) };
            let advice = tuner.run(&design, &observer, |_| {})?;
            Ok(Proposal::Aimed(advice.applied_to(&design), advice))
        })
    }
}
