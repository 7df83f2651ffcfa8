use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    game_result::{BotGame, GameResult, PlayedGame},
    playtestable::{Playtestable, Position},
    recordable::{MatchOptions, Recordable},
    recording::Recording,
    report::Report,
    skill::Skill,
};
use crate::{games::battlefield::Players, text::Message, units::Ticks};

/// The most games of one trial.
pub const MOST_GAMES: u32 = 1_000_000;

/// Follows a trial from outside. It is called from every thread that plays.
pub trait Observer: Sync {
    fn note(&self, _game: &PlayedGame) {}

    /// Asked before each step, so it must be cheap.
    fn has_cancelled(&self) -> bool {
        false
    }
}

/// Nobody watches.
impl Observer for () {}

/// One bot's games on one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub skill: Skill,
    /// Each further game has the next seed.
    pub first_seed: u64,
    pub games: u32,
    /// The level's own seed. With one, every game has that start and only the bot's slips differ.
    pub start: Option<u64>,
    /// With none, the level decides.
    pub time_limit: Option<Ticks>,
    /// The bot only drives its route.
    pub is_blind: bool,
}

impl Trial {
    /// The regular bot's first games.
    pub const USUAL: Self = Self {
        skill: Skill::Regular,
        first_seed: 0,
        games: 200,
        start: None,
        time_limit: None,
        is_blind: false,
    };

    /// The same on a level that may have a seed, as its players get it.
    pub fn on_level_with(seed: Option<u64>) -> Self {
        Self { first_seed: seed.unwrap_or(0), start: seed, ..Self::USUAL }
    }

    fn start_game<G: Playtestable>(
        &self,
        start: &impl Fn(u64) -> Result<G, Message>,
        seed: u64,
    ) -> Result<BotGame<G>, Message> {
        let world = start(self.start.unwrap_or(seed))?;
        let mut game = BotGame::new(world, self.skill, seed, self.time_limit);
        if self.is_blind {
            game.blindfold();
        }
        Ok(game)
    }

    /// The same games in at most `count` parts.
    pub fn split(self, count: u32) -> impl Iterator<Item = Self> {
        let share = self.games.div_ceil(count.max(1)).max(1);
        (0..self.games.max(1)).step_by(share as usize).map(move |first| Self {
            first_seed: self.first_seed.wrapping_add(first.into()),
            games: share.min(self.games - first),
            ..self
        })
    }

    /// Plays the games on the current pool's threads, and tells `observer` of each.
    pub fn play_all<G: Playtestable>(
        &self,
        setup: &G::Setup,
        observer: &dyn Observer,
    ) -> Result<(), Message> {
        let start = G::starter(setup);
        // A level that cannot be played is refused even if no game is.
        start(self.first_seed)?;
        self.play_from(&start, observer)
    }

    fn play_from<G: Playtestable>(
        &self,
        start: &(impl Fn(u64) -> Result<G, Message> + Sync),
        observer: &dyn Observer,
    ) -> Result<(), Message> {
        let seeds = (0..self.games).map(|game| self.first_seed.wrapping_add(game.into()));
        // The bridge hands out seeds in order, so a cancelled trial has the first games.
        seeds.take_while(|_| !observer.has_cancelled()).par_bridge().try_for_each(|seed| {
            play(self.start_game(start, seed)?, seed, observer).inspect(|game| observer.note(game));
            Ok(())
        })
    }

    /// The same, summed up. If cancelled, it reports the games that had ended.
    pub fn run<G: Playtestable>(
        &self,
        setup: &G::Setup,
        observer: &dyn Observer,
    ) -> Result<Report, Message> {
        let start = G::starter(setup);
        let report = Mutex::new(Report::new(start(self.first_seed)?.extent()));
        self.play_from(&start, &Reporter(&report, observer))?;
        Ok(report.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// Plays the game with this seed again, to be watched. If cancelled, it stops short.
    pub fn record<G: Recordable>(
        &self,
        setup: &G::Setup,
        seed: u64,
        observer: &dyn Observer,
    ) -> Result<Recording<G>, Message> {
        let mut game = self.start_game(&G::starter(setup), seed)?;
        let players = Players::ALL[game.world.seats() - 1];
        let options = MatchOptions { players, ..MatchOptions::plain(self.start.unwrap_or(seed)) };
        let mut recording = Recording::new(&game.world, options);
        while game.ending().is_none() && !observer.has_cancelled() {
            recording.play(game.next_inputs(), &mut game.world);
        }
        Ok(recording)
    }
}

/// To its end, unless it is cancelled.
fn play<G: Playtestable>(
    mut game: BotGame<G>,
    seed: u64,
    observer: &dyn Observer,
) -> Option<PlayedGame> {
    let (mut visits, mut hits, mut causes) = (Vec::new(), Vec::new(), Vec::new());
    while !observer.has_cancelled() {
        let cell = game.world.player_place().map(Position::cell);
        visits.extend(cell.filter(|cell| visits.last() != Some(cell)));
        if let Some(ending) = game.ending() {
            let result =
                GameResult { seed, ending, length: game.world.time(), hits: hits.len() as u32 };
            return Some(PlayedGame { result, visits, hits, causes, fought: game.world.fought() });
        }
        let inputs = game.next_inputs();
        hits.extend(game.world.step_together(&inputs).iter().filter_map(G::hit));
        causes.extend(game.world.causes());
    }
    None
}

/// Adds each game to a report, and passes it on.
struct Reporter<'a>(&'a Mutex<Report>, &'a dyn Observer);

impl Observer for Reporter<'_> {
    fn note(&self, game: &PlayedGame) {
        let mut report = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        report.add(game);
        self.1.note(game);
    }

    fn has_cancelled(&self) -> bool {
        self.1.has_cancelled()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_a_trial_have_each_of_its_games_once() {
        for (games, count) in (0..12).flat_map(|games| (1..6).map(move |count| (games, count))) {
            let trial = Trial { first_seed: u64::MAX - 3, games, ..Trial::USUAL };
            let seeds =
                |it: Trial| (0..it.games).map(move |nth| it.first_seed.wrapping_add(nth.into()));
            assert!(trial.split(count).flat_map(seeds).eq(seeds(trial)));
            assert!((1..=count as usize).contains(&trial.split(count).count()));
        }
    }
}
