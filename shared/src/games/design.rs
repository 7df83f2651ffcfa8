//! A level of any game.

use serde::{Deserialize, Serialize};

use super::{
    battlefield::Players,
    flag,
    kind::GameKind,
    objects::Object,
    ring,
    survey::Survey,
    tanchiki,
    tile_design::TileDesign::{self, Flag, Tanchiki, Towers},
    towers,
};
use crate::{
    grid::Size,
    map::{Tile, USUAL_SIZE},
    message,
    playtest::{Observer, Recordable, Recording, Report, Trial},
    rules::RuleBook,
    text::Message,
};

/// The part of a level that depends on its game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Design {
    Tiles(TileDesign),
    Arena(ring::Setup),
}

/// The same expression for whichever game a design is of, with its setup and the type of its world.
#[doc(hidden)]
#[macro_export]
macro_rules! with_game {
    ($design:expr, |$setup:ident, $world:ident| $expression:expr) => {{
        use $crate::internal::games::{self, Design, TileDesign};
        match $design {
            Design::Tiles(TileDesign::Tanchiki($setup)) => {
                type $world = games::tanchiki::World;
                $expression
            }
            Design::Tiles(TileDesign::Flag($setup)) => {
                type $world = games::flag::World;
                $expression
            }
            Design::Tiles(TileDesign::Towers($setup)) => {
                type $world = games::towers::World;
                $expression
            }
            Design::Arena($setup) => {
                type $world = games::ring::World;
                $expression
            }
        }
    }};
}

impl Design {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Tiles(design) => design.game().kind(),
            Self::Arena(_) => GameKind::Ring,
        }
    }

    /// Those on its map.
    pub fn objects(&self) -> &[Object] {
        match self {
            Self::Tiles(design) => design.objects(),
            Self::Arena(_) => &[],
        }
    }

    /// Whether its survey is sure to take less than a frame. Each thing that may or may not have been done can
    /// double that.
    pub fn is_quick_to_survey(&self) -> bool {
        const MOST_CELLS: usize = 64 * 64;
        const MOST_DEEDS: usize = 6;
        let Self::Tiles(design) = self else { return true };
        let (map, objects) = (design.map(), design.objects());
        let deeds = || {
            let brakes = map.find(Tile::Concrete).filter(|&cell| map.is_beside_ice(cell)).count();
            let destroys_all = matches!(design, Tanchiki(setup) if setup.goals.destroy_all);
            let tanks = map.cells_where(Tile::is_tank).count() * usize::from(destroys_all);
            let matters = |it: &&Object| {
                it.thing.gives().is_some() || (destroys_all && it.thing.tank().is_some())
            };
            brakes + tanks + objects.iter().filter(matters).count()
        };
        let ice = || map.find(Tile::Ice).count();
        map.size().area() <= MOST_CELLS
            && deeds() <= MOST_DEEDS
            && ice() * self.players().count().pow(3) <= MOST_CELLS / 16
    }

    /// How many it is made for.
    pub fn players(&self) -> Players {
        match self {
            Self::Tiles(Tanchiki(setup)) => setup.players,
            Self::Tiles(Flag(setup)) => setup.players,
            Self::Tiles(Towers(_)) | Self::Arena(_) => Players::One,
        }
    }

    /// Missing in a game that two cannot play.
    pub fn players_mut(&mut self) -> Option<&mut Players> {
        match self {
            Self::Tiles(Tanchiki(setup)) => Some(&mut setup.players),
            Self::Tiles(Flag(setup)) => Some(&mut setup.players),
            Self::Tiles(Towers(_)) | Self::Arena(_) => None,
        }
    }

    /// The size of its map, or of the grid that is laid over an arena.
    pub fn extent(&self) -> Size {
        match self {
            Self::Tiles(design) => design.map().size(),
            Self::Arena(_) => ring::Point::GRID,
        }
    }

    pub fn survey(&self) -> Survey {
        match self {
            Self::Tiles(Tanchiki(setup)) => tanchiki::survey(setup),
            Self::Tiles(Flag(setup)) => flag::survey(setup),
            Self::Tiles(Towers(setup)) => towers::survey(setup),
            Self::Arena(setup) => ring::survey(setup),
        }
    }

    /// Has a bot play the level many times, or says why it cannot be played.
    pub fn playtest(&self, trial: &Trial, observer: &dyn Observer) -> Result<Report, Message> {
        with_game!(self, |setup, World| trial.run::<World>(setup, observer))
    }

    /// The same, for an observer that keeps the games itself.
    pub fn play(&self, trial: &Trial, observer: &dyn Observer) -> Result<(), Message> {
        with_game!(self, |setup, World| trial.play_all::<World>(setup, observer))
    }

    /// Plays one game of a trial again, to be watched.
    pub fn replay(
        &self,
        trial: &Trial,
        seed: u64,
        observer: &dyn Observer,
    ) -> Result<Replay, Message> {
        with_game!(self, |setup, World| {
            Ok(World::replay(setup.clone(), trial.record(setup, seed, observer)?))
        })
    }

    /// The numbers of the rules, whichever game's they are.
    pub fn rules(&self) -> &dyn RuleBook {
        match self {
            Self::Tiles(Tanchiki(setup)) => &setup.tuning,
            Self::Tiles(Flag(setup)) => &setup.overrides,
            Self::Tiles(Towers(setup)) => &setup.overrides,
            Self::Arena(setup) => &setup.overrides,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn RuleBook {
        match self {
            Self::Tiles(Tanchiki(setup)) => &mut setup.tuning,
            Self::Tiles(Flag(setup)) => &mut setup.overrides,
            Self::Tiles(Towers(setup)) => &mut setup.overrides,
            Self::Arena(setup) => &mut setup.overrides,
        }
    }

    /// The same map for another game, with the objects and rules that both games have.
    /// Also gives what no longer fits: tiles, which stay on the map, and all else, which is dropped.
    pub fn for_game(&self, game: GameKind) -> Result<(Self, Vec<Message>), Message> {
        let (Self::Tiles(own), Some(game)) = (self, game.tile_game()) else {
            return Ok((game.blank(USUAL_SIZE)?, vec![message!("misfit-arena")]));
        };
        let (mut tiles, census) = (game.with_map(own.map().clone()), own.map().census());
        let (kept, dropped): (Vec<_>, Vec<_>) =
            own.objects().iter().cloned().partition(|object| game.takes(&object.thing));
        if let Some(objects) = tiles.objects_mut() {
            *objects = kept;
        }
        let mut design = Self::Tiles(tiles);
        if let Some(players) = design.players_mut() {
            *players = self.players();
        }
        let foreign = Tile::ALL
            .into_iter()
            .filter(|tile| census.of(*tile) > 0 && !game.tiles().contains(tile));
        let mut misfits: Vec<_> = foreign
            .map(|tile| message!("misfit-tile", tile = tile.label(), count = census.of(tile)))
            .collect();
        if matches!(own, Tanchiki(setup) if setup.tuning.pace != tanchiki::Pace::default()) {
            misfits.push(message!("misfit-pace"));
        }
        if !dropped.is_empty() {
            misfits.push(message!("misfit-objects", count = dropped.len()));
        }
        if matches!(own, Tanchiki(setup) if setup.goals != tanchiki::Goals::default()) {
            misfits.push(message!("misfit-goals"));
        }
        if design.players() != self.players() {
            misfits.push(message!("misfit-players"));
        }
        if matches!(own, Towers(_)) || matches!(own, Flag(setup) if !setup.waves.is_empty()) {
            misfits.push(message!("misfit-waves"));
        }
        for rule in self.rules().lines() {
            if rule.own.is_some_and(|own| design.rules_mut().put(rule.name, Some(own)).is_err()) {
                misfits.push(message!("misfit-rule", rule = rule.label));
            }
        }
        Ok((design, misfits))
    }
}

/// A game that was played, with the level as it was then.
#[derive(Clone)]
pub enum Replay {
    Tanchiki(tanchiki::Setup, Recording<tanchiki::World>),
    Flag(flag::Setup, Recording<flag::World>),
    Towers(towers::Setup, Recording<towers::World>),
    Ring(ring::Setup, Recording<ring::World>),
}
