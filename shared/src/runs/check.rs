//! A recorded game is believed once it has played out again as it says.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    keys::KeyReader,
    log::{GameLog, Runs},
    run::{Run, RunResult},
};
use crate::{
    game::Outcome,
    games::{Design, Replay},
    message,
    playtest::{Observer, Position, Recordable, Recording, Spelt},
    text::Message,
    with_game,
};

/// An error says why a game is not verified.
pub type Verdict = Result<(), Message>;

/// How much work a file's games may take, since a few bytes can describe hours of the largest level. Work is counted
/// in things moved, not by a clock, so that every machine comes to the same verdict.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Allowance {
    /// Of all the games that share it.
    weight: u64,
}

impl Allowance {
    /// For a game that is played by itself.
    pub const WHOLE: Self = Self { weight: 0 };

    pub fn for_each_of(runs: &Runs) -> Self {
        Self { weight: runs.games().map(|(level, run)| weight(&level.design, run)).sum() }
    }

    fn for_run(self, design: &Design, run: &Run) -> Budget {
        let own = weight(design, run);
        let share =
            u128::from(Budget::FOR_A_FILE) * u128::from(own) / u128::from(self.weight.max(own));
        Budget { spent: 0, earned: Budget::FOR_A_START + share as u64 }
    }
}

/// A long game on a large level gets more of a file's allowance.
fn weight(design: &Design, run: &Run) -> u64 {
    const START: u64 = 3600;
    design.extent().area() as u64 * (START + u64::from(run.result.length.0))
}

/// One game's work. Ten million take about a second.
struct Budget {
    spent: u64,
    earned: u64,
}

impl Budget {
    const FOR_A_FILE: u64 = 200_000_000;
    const MOST_FOR_A_GAME: u64 = 100_000_000;
    /// These two are enough for any game on a level of the usual size, however many its file has.
    const FOR_A_START: u64 = 10_000;
    const FOR_A_STEP: u64 = 100;

    fn spend(&mut self, work: usize) -> Result<(), Message> {
        self.spent += work as u64;
        let is_within = self.spent <= self.earned.min(Self::MOST_FOR_A_GAME);
        is_within.then_some(()).ok_or_else(|| message!("too-long-to-check"))
    }
}

impl Run {
    /// Plays it again, or says why it is not verified.
    pub fn recording<G: Recordable>(
        &self,
        design: &Design,
        setup: &G::Setup,
        allowance: Allowance,
        observer: &dyn Observer,
    ) -> Result<Recording<G>, Message> {
        let differs = || message!("plays-out-otherwise");
        if self.options != self.options.in_game(design.kind()) {
            return Err(differs());
        }
        let mut budget = allowance.for_run(design, self);
        // A start goes over the whole map, and a command or a new cell may make the enemies search it.
        let cells = design.extent().area();
        let search = cells / 6;
        budget.spend(if self.options.round.is_some() { 6 * cells } else { 2 * cells })?;

        let mut world = G::start_on(setup, self.options)?;
        let mut recording = Recording::new(&world, self.options);
        let mut commands = self.commands.iter().peekable();
        let [mut first, mut second] =
            [0, 1].map(|seat| KeyReader::<G>::new(self.keys.get(seat).map_or("", String::as_str)));
        let (mut way, mut cell) = (self.result.way.iter().copied(), None);
        while !observer.has_cancelled() {
            if let Some(now) =
                world.player_place().map(Position::cell).filter(|&now| Some(now) != cell)
            {
                cell = Some(way.next().filter(|&stored| stored == now).ok_or_else(differs)?);
                budget.spend(search)?;
            }
            while let Some((_, text)) = commands.next_if(|(time, _)| *time == world.time()) {
                budget.spend(search + world.load())?;
                let command = G::Command::from_spelling(text)?;
                world.execute(command);
                recording.add_command(command);
            }
            if world.time() >= self.result.length || world.outcome() != Outcome::Playing {
                break;
            }
            budget.earned += Budget::FOR_A_STEP;
            budget.spend(world.load())?;
            recording.play([first.next_input()?, second.next_input()?], &mut world);
        }
        let is_alike = commands.next().is_none() && RunResult::of(&recording) == self.result;
        if is_alike { Ok(recording) } else { Err(differs()) }
    }

    pub fn verify(
        &self,
        design: &Design,
        allowance: Allowance,
        observer: &dyn Observer,
    ) -> Verdict {
        with_game!(design, |setup, World| {
            self.recording::<World>(design, setup, allowance, observer).map(drop)
        })
    }

    /// The same, to be watched.
    pub fn replay(&self, design: &Design, observer: &dyn Observer) -> Result<Replay, Message> {
        with_game!(design, |setup, World| {
            let recording = self.recording(design, setup, Allowance::WHOLE, observer)?;
            Ok(World::replay(setup.clone(), recording))
        })
    }
}

impl GameLog {
    /// A verdict on each game, reached on the current pool's threads. `observer` is told of each.
    pub fn verify(&self, allowance: Allowance, observer: &dyn Observer) -> Vec<Verdict> {
        let verify = |run: &Run| {
            if observer.has_cancelled() {
                return Err(message!("too-long-to-check"));
            }
            let verdict = run.verify(&self.level.design, allowance, observer);
            observer.note(&run.played_game());
            verdict
        };
        self.games.par_iter().map(verify).collect()
    }
}
