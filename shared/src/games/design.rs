//! A level of any game.

use std::{str::FromStr, sync::LazyLock};

use super::{
    flag,
    mix::{Constraints, Mix},
    ring,
    spec::{Ladder, Spec},
    survey::Survey,
    tanchiki, towers,
};
use crate::{
    grid::{Cell, Size},
    map::{Map, Tile, USUAL_SIZE},
    message,
    playtest::{Observer, Recording, Report, Trial},
    rules::RuleBook,
    text::{Message, unknown_word},
};

/// A game by itself, without a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Tanchiki,
    Flag,
    Towers,
    Ring,
}

impl GameKind {
    pub const ALL: [Self; 4] = [Self::Tanchiki, Self::Flag, Self::Towers, Self::Ring];

    fn spec(self) -> &'static Spec {
        match self {
            Self::Tanchiki => &tanchiki::SPEC,
            Self::Flag => &flag::SPEC,
            Self::Towers => &towers::SPEC,
            Self::Ring => &ring::SPEC,
        }
    }

    /// A level of this game on `map`, with the default rules. The Ring has no use for the map.
    pub fn with_map(self, map: Map) -> Design {
        match self {
            Self::Tanchiki => {
                Design::Tanchiki(tanchiki::Setup::new(map, tanchiki::Tuning::default()))
            }
            Self::Flag => Design::Flag(flag::Setup::new(map)),
            Self::Towers => Design::Towers(towers::Setup::new(map, towers::Wave::growing(0))),
            Self::Ring => Design::Ring(ring::Setup::first()),
        }
    }

    /// Bare ground with only what a level must have.
    pub fn blank(self, size: Size) -> Result<Design, Message> {
        match self {
            Self::Tanchiki => tanchiki::Setup::blank(size).map(Design::Tanchiki),
            Self::Flag => self.generate(size, &Mix::default(), 0),
            Self::Towers => Ok(Design::Towers(towers::Setup::blank(size))),
            Self::Ring => Ok(Design::Ring(ring::Setup::first())),
        }
    }

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub fn label(self) -> Message {
        message!(format!("game-{}", self.name()))
    }

    /// Whether its levels are made of tiles.
    pub fn has_map(self) -> bool {
        !self.tiles().is_empty()
    }

    /// Whether two can play it together.
    pub fn is_for_two(self) -> bool {
        self.most_of(Tile::Base).is_some()
    }

    /// The tiles that its levels may hold.
    pub fn tiles(self) -> &'static [Tile] {
        self.spec().tiles
    }

    /// How many of `tile` a level has a use for, if that is limited.
    pub fn most_of(self, tile: Tile) -> Option<usize> {
        self.spec().most_of(tile)
    }

    /// The tiles that its generator takes an amount of.
    pub fn mixed_tiles(self) -> impl Iterator<Item = Tile> {
        self.spec().mix.iter().map(|&(tile, _)| tile)
    }

    pub fn usual_mix(self) -> Mix {
        Mix::of(self.spec().mix)
    }

    pub fn generate(self, size: Size, mix: &Mix, seed: u64) -> Result<Design, Message> {
        self.with_map(Map::filled(size, Tile::Ground)).randomised(mix, Constraints::default(), seed)
    }
}

impl FromStr for GameKind {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| unknown_word(name, &Self::ALL.map(Self::name)))
    }
}

/// The part of a level that depends on its game.
#[derive(Clone, Debug, PartialEq)]
pub enum Design {
    Tanchiki(tanchiki::Setup),
    Flag(flag::Setup),
    Towers(towers::Setup),
    Ring(ring::Setup),
}

impl Design {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Tanchiki(_) => GameKind::Tanchiki,
            Self::Flag(_) => GameKind::Flag,
            Self::Towers(_) => GameKind::Towers,
            Self::Ring(_) => GameKind::Ring,
        }
    }

    /// An arena's has no cells.
    pub fn map(&self) -> &Map {
        static NO_MAP: LazyLock<Map> = LazyLock::new(|| Map::filled(Size::new(0, 0), Tile::Ground));
        match self {
            Self::Tanchiki(setup) => &setup.map,
            Self::Flag(setup) => &setup.map,
            Self::Towers(setup) => &setup.map,
            Self::Ring(_) => &NO_MAP,
        }
    }

    pub fn map_mut(&mut self) -> Option<&mut Map> {
        match self {
            Self::Tanchiki(setup) => Some(&mut setup.map),
            Self::Flag(setup) => Some(&mut setup.map),
            Self::Towers(setup) => Some(&mut setup.map),
            Self::Ring(_) => None,
        }
    }

    /// An arena is left as it is.
    pub fn set_map(&mut self, map: Map) {
        if let Some(own) = self.map_mut() {
            *own = map;
        }
    }

    /// The size of its map, or of the grid that is laid over an arena.
    pub fn extent(&self) -> Size {
        if self.kind().has_map() { self.map().size() } else { ring::Point::GRID }
    }

    /// Takes the waves or the objects of `other`, which is of the same game.
    pub fn take_cast_from(&mut self, other: &Self) {
        match (self, other) {
            (Self::Towers(own), Self::Towers(other)) => own.waves.clone_from(&other.waves),
            (Self::Ring(own), Self::Ring(other)) => own.objects.clone_from(&other.objects),
            _ => {}
        }
    }

    /// The level with its map made anew, or why `mix` cannot fit. Waves count as placed, and belong
    /// to the whole map.
    pub fn randomised(
        &self,
        mix: &Mix,
        constraints: Constraints<'_>,
        seed: u64,
    ) -> Result<Self, Message> {
        let mut made = self.clone();
        made.set_map((self.kind().spec().randomise)(self.map(), mix, constraints, seed)?);
        Ok(match made {
            Self::Towers(setup) if !constraints.keep_placed && !constraints.is_partial() => {
                Self::Towers(setup.with_generated_waves(seed))
            }
            Self::Ring(mut setup) => {
                setup.objects.retain(|_| constraints.keep_placed);
                Self::Ring(setup.laid_out(seed))
            }
            made => made,
        })
    }

    /// Its waves, if its game has any.
    pub fn waves(&self) -> Option<&[towers::Wave]> {
        match self {
            Self::Towers(setup) => Some(&setup.waves),
            _ => None,
        }
    }

    /// A game with no waves is left as it is.
    pub fn set_waves(&mut self, waves: Vec<towers::Wave>) {
        if let Self::Towers(setup) = self {
            setup.waves = waves;
        }
    }

    /// The cells that the level refers to, which must move when their tiles do.
    pub fn named_cells(&self) -> Vec<Cell> {
        let groups = self.waves().into_iter().flatten().flat_map(|wave| &wave.0);
        groups.filter_map(|group| group.entry).collect()
    }

    /// Takes `cells` in the order of [`Self::named_cells`].
    pub fn set_named_cells(&mut self, cells: &[Cell]) {
        let Self::Towers(setup) = self else { return };
        let groups = setup.waves.iter_mut().flat_map(|wave| &mut wave.0);
        for (entry, &cell) in groups.filter_map(|group| group.entry.as_mut()).zip(cells) {
            *entry = cell;
        }
    }

    pub fn survey(&self) -> Survey {
        match self {
            Self::Tanchiki(setup) => tanchiki::survey(setup),
            Self::Flag(setup) => flag::survey(setup),
            Self::Towers(setup) => towers::survey(setup),
            Self::Ring(setup) => ring::survey(setup),
        }
    }

    /// Has a bot play the level many times, or says why it cannot be played.
    pub fn playtest(&self, trial: &Trial, observer: &dyn Observer) -> Result<Report, Message> {
        match self {
            Self::Tanchiki(setup) => trial.run::<tanchiki::World>(setup, observer),
            Self::Flag(setup) => trial.run::<flag::World>(setup, observer),
            Self::Towers(setup) => trial.run::<towers::World>(setup, observer),
            Self::Ring(setup) => trial.run::<ring::World>(setup, observer),
        }
    }

    /// Plays one game of a trial again, to be watched.
    pub fn replay(
        &self,
        trial: &Trial,
        seed: u64,
        observer: &dyn Observer,
    ) -> Result<Replay, Message> {
        Ok(match self {
            Self::Tanchiki(setup) => {
                Replay::Tanchiki(setup.clone(), trial.record(setup, seed, observer)?)
            }
            Self::Ring(setup) => Replay::Ring(setup.clone(), trial.record(setup, seed, observer)?),
            Self::Flag(setup) => Replay::Flag(setup.clone(), trial.record(setup, seed, observer)?),
            Self::Towers(setup) => {
                Replay::Towers(setup.clone(), trial.record(setup, seed, observer)?)
            }
        })
    }

    pub(crate) fn ladder(&self) -> Ladder {
        (self.kind().spec().ladder)(self.map())
    }

    /// The same level with the rules of a notch of its ladder.
    pub(crate) fn under_pressure(&self, notch: u32) -> Result<Self, Message> {
        let (mut design, lines) = (self.clone(), self.rules().lines());
        for (name, number) in (self.ladder().rules_at)(notch) {
            let is_default = lines.iter().any(|line| (line.name, line.default) == (name, number));
            design.rules_mut().put(name, Some(number).filter(|_| !is_default))?;
        }
        Ok(design)
    }

    /// The numbers of the rules, whichever game's they are.
    pub fn rules(&self) -> &dyn RuleBook {
        match self {
            Self::Tanchiki(setup) => &setup.tuning,
            Self::Flag(setup) => &setup.overrides,
            Self::Towers(setup) => &setup.overrides,
            Self::Ring(setup) => &setup.overrides,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn RuleBook {
        match self {
            Self::Tanchiki(setup) => &mut setup.tuning,
            Self::Flag(setup) => &mut setup.overrides,
            Self::Towers(setup) => &mut setup.overrides,
            Self::Ring(setup) => &mut setup.overrides,
        }
    }

    /// The same map for another game, with the rules that both games have.
    /// Also gives what no longer fits: tiles, which stay on the map, and rules, which are dropped.
    pub fn for_game(&self, game: GameKind) -> (Self, Vec<Message>) {
        let mut design = game.with_map(self.map().clone());
        if game.has_map() != self.kind().has_map() {
            return (game.blank(USUAL_SIZE).unwrap_or(design), vec![message!("misfit-arena")]);
        }
        let census = self.map().census();
        let foreign = Tile::ALL
            .into_iter()
            .filter(|tile| census.of(*tile) > 0 && !game.tiles().contains(tile));
        let mut misfits: Vec<_> = foreign
            .map(|tile| message!("misfit-tile", tile = tile.label(), count = census.of(tile)))
            .collect();
        if matches!(self, Self::Tanchiki(setup) if setup.tuning.pace != tanchiki::Pace::default()) {
            misfits.push(message!("misfit-pace"));
        }
        if self.waves().is_some() {
            misfits.push(message!("misfit-waves"));
        }
        for rule in self.rules().lines() {
            if rule.own.is_some_and(|own| design.rules_mut().put(rule.name, Some(own)).is_err()) {
                misfits.push(message!("misfit-rule", rule = rule.label));
            }
        }
        (design, misfits)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ladders_usual_notch_is_the_default_rules_and_every_notch_can_be_played() {
        for game in GameKind::ALL {
            let design = game.generate(USUAL_SIZE, &game.usual_mix(), 1).unwrap();
            let Ladder { usual, top, .. } = design.ladder();
            assert_eq!(design.under_pressure(usual).unwrap(), design);
            for notch in 0..=top {
                assert_eq!(design.under_pressure(notch).unwrap().survey().problems, []);
            }
        }
    }
}
