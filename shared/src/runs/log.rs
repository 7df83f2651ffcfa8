use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::run::{PlayedBy, Run, Standing};
use crate::{
    game::Outcome,
    games::{GameKind, battlefield::Players, objects::Object},
    level::Level,
    playtest::Trial,
    text::Message,
    units::Ticks,
    with_game,
};

/// What a file of recorded games holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Runs {
    /// Empty unless the player has typed one.
    pub player: String,
    pub levels: Vec<GameLog>,
}

/// One player's games on one level, the oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameLog {
    pub level: Level,
    /// Drawn at random for the first game. It is how a later file is known for more of the same player's.
    pub series: u32,
    /// How many there have been, if the latest is no longer here.
    pub attempts: u32,
    pub games: Vec<Run>,
}

impl Runs {
    pub const MOST_BYTES: usize = 16 << 20;
    pub const MOST_LEVELS: usize = 1000;
    pub const MOST_GAMES: usize = 10_000;
    /// Of all its games together.
    pub const MOST_HOURS: u32 = 100;
    pub(crate) const MOST_TIME: Ticks = Ticks(Self::MOST_HOURS * 3600 * Ticks::PER_SECOND);

    pub fn games(&self) -> impl Iterator<Item = (&Level, &Run)> {
        self.levels.iter().flat_map(|log| log.games.iter().map(|run| (&log.level, run)))
    }

    pub(crate) fn time(&self) -> Ticks {
        self.games().fold(Ticks(0), |time, (_, run)| time + run.result.length)
    }

    /// Drops the latest attempts until it is within a file's limits.
    pub fn fit_into_a_file(&mut self) {
        let mut attempts: Vec<_> = self.games().map(|(_, run)| run.attempt).collect();
        attempts.sort_unstable();
        let fits_up_to = |&last: &u32| {
            let (mut games, mut bytes, mut time) = (0, 0, Ticks(0));
            for log in &self.levels {
                bytes += log.level_bytes();
                for run in log.games.iter().filter(|run| run.attempt <= last) {
                    (games, bytes, time) =
                        (games + 1, bytes + run.bytes(), time + run.result.length);
                }
            }
            games <= Self::MOST_GAMES && bytes <= Self::MOST_BYTES && time <= Self::MOST_TIME
        };
        // If not even the first attempts fit, writing says which limit they pass.
        let fitting = attempts.partition_point(fits_up_to).max(1);
        let last = attempts.get(fitting - 1).copied().unwrap_or_default();
        self.levels.iter_mut().for_each(|log| log.games.retain(|run| run.attempt <= last));
        self.levels.retain(|log| !log.games.is_empty());
    }
}

impl GameLog {
    pub fn new(level: Level, series: u32) -> Self {
        Self { level, series, attempts: 0, games: Vec::new() }
    }

    /// About what its level takes in a file.
    fn level_bytes(&self) -> usize {
        const FIELDS: usize = 1000;
        const ROW: usize = 32;
        let extent = self.level.design.extent();
        let text = |object: &Object| object.to_ron().map_or(0, |text| ROW + text.len());
        let objects: usize = self.level.design.objects().iter().map(text).sum();
        FIELDS
            + self.level.description.len()
            + objects
            + extent.area()
            + ROW * extent.height as usize
    }

    /// Adds the games of a trial, played on the current pool's threads.
    pub fn add_trial(&mut self, trial: &Trial) -> Result<(), Message> {
        let record = |nth: u32| {
            let seed = trial.first_seed.wrapping_add(nth.into());
            with_game!(&self.level.design, |setup, World| {
                let recording = trial.record::<World>(setup, seed, &())?;
                Ok(Run::of(&recording, PlayedBy::Bot(trial.skill), nth + 1))
            })
        };
        let games: Result<Vec<_>, Message> = (0..trial.games).into_par_iter().map(record).collect();
        self.games.extend(games?);
        Ok(())
    }

    pub fn next_attempt(&self) -> u32 {
        self.games.iter().map(|run| run.attempt).fold(self.attempts, u32::max).saturating_add(1)
    }

    pub fn best(&self, players: Players) -> Option<&Run> {
        self.best_first(players).first().copied()
    }

    /// The wins by the level's own rules, the quickest first. In Tower Defence, fewer monsters let through count before that.
    pub fn best_first(&self, players: Players) -> Vec<&Run> {
        let game = self.level.design.kind();
        let leaks = |run: &Run| if game == GameKind::Towers { run.result.hits.len() } else { 0 };
        let mut wins: Vec<_> = self.wins(players).collect();
        wins.sort_by_key(|run| (leaks(run), run.result.length));
        wins
    }

    fn wins(&self, players: Players) -> impl Iterator<Item = &Run> {
        let design = &self.level.design;
        self.games.iter().filter(move |run| {
            run.result.outcome == Outcome::Won
                && run.options.in_game(design.kind()).people() == players
                && !matches!(run.standing(design), Standing::Helped | Standing::LaterRound)
        })
    }

    /// Drops the oldest games until there are no more than this. The best and the first win stay in any case.
    pub fn thin_to(&mut self, most_games: usize, most_bytes: usize) {
        let dearest = Players::ALL.map(|players| [self.best(players), self.wins(players).next()]);
        let dearest: Vec<_> =
            dearest.into_iter().flatten().flatten().map(|run| run.attempt).collect();
        let (mut games, mut bytes) =
            (self.games.len(), self.games.iter().map(Run::bytes).sum::<usize>());
        let newest = self.next_attempt() - 1;
        self.games.retain(|run| {
            // However long the last game was, its player can still send it.
            let is_over = games > most_games || (bytes > most_bytes && run.attempt != newest);
            let goes = is_over && !dearest.contains(&run.attempt);
            if goes {
                (games, bytes) = (games - 1, bytes - run.bytes());
            }
            !goes
        });
        self.attempts = if self.games.iter().any(|run| run.attempt == newest) { 0 } else { newest };
    }
}
