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

/// How much work a game may take beyond what is usual for its length, since a few bytes can describe hours of the
/// largest level. Work is counted in things moved, not by a clock, so that every machine comes to the same verdict.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Allowance(u64);

impl Allowance {
    /// About ten seconds.
    const MOST_FOR_A_GAME: u64 = 100_000_000;
    const USUAL_FOR_A_STEP: u64 = 100;
    /// For a game that is played by itself.
    pub const WHOLE: Self = Self(3 * Self::MOST_FOR_A_GAME);

    /// The games of a file share one.
    pub fn for_each_of(runs: &Runs) -> Self {
        Self(Self::WHOLE.0 / runs.games().count().max(1) as u64)
    }

    fn for_run(self, run: &Run) -> u64 {
        let usual = Self::USUAL_FOR_A_STEP * u64::from(run.result.length.0);
        (self.0 + usual).min(Self::MOST_FOR_A_GAME)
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
        let mut work_left = allowance.for_run(self);
        let mut spend = |work: usize| {
            let left = work_left.checked_sub(work as u64).filter(|_| !observer.has_cancelled());
            left.map(|left| work_left = left).ok_or_else(|| message!("too-long-to-check"))
        };
        // A start goes over the whole map, and a command or a new cell may make the enemies search it.
        let cells = design.extent().area();
        let search = cells / 16;
        spend(if self.options.round.is_some() { 5 * cells } else { cells })?;

        let mut world = G::start_on(setup, self.options)?;
        let mut recording = Recording::new(&world, self.options);
        let mut commands = self.commands.iter().peekable();
        let [mut first, mut second] =
            [0, 1].map(|seat| KeyReader::<G>::new(self.keys.get(seat).map_or("", String::as_str)));
        let (mut way, mut cell) = (self.result.way.iter().copied(), None);
        let differs = || message!("plays-out-otherwise");
        loop {
            if let Some(now) =
                world.player_place().map(Position::cell).filter(|&now| Some(now) != cell)
            {
                cell = Some(way.next().filter(|&stored| stored == now).ok_or_else(differs)?);
                spend(search)?;
            }
            while let Some((_, text)) = commands.next_if(|(time, _)| *time == world.time()) {
                spend(search + world.load())?;
                let command = G::Command::from_spelling(text)?;
                world.execute(command);
                recording.add_command(command);
            }
            if world.time() >= self.result.length || world.outcome() != Outcome::Playing {
                break;
            }
            spend(world.load())?;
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
            let verdict = run.verify(&self.level.design, allowance, observer);
            observer.note(&run.played_game());
            verdict
        };
        self.games.par_iter().map(verify).collect()
    }
}
