//! One game of a bot's.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::{
    cause::Cause,
    playtestable::{Bot, Hit, LONGEST_GAME, Playtestable},
    skill::Skill,
};
use crate::{chance::Chance, game::Outcome, grid::Cell, units::Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost,
    /// A bot has run out of time, or a person has given up.
    TimedOut,
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::Won, Self::Lost, Self::TimedOut];
}

/// How one game went. Its level, its trial and its seed are enough to play it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub seed: u64,
    pub ending: Ending,
    pub length: Ticks,
    pub hits: u32,
}

/// A game's result, and where on the map it went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub result: GameResult,
    /// Each cell as the player drove into it.
    pub(crate) visits: Vec<Cell>,
    pub(crate) hits: Vec<Hit>,
    pub(crate) causes: Vec<Cause>,
    /// The cells of the placed enemies that were hit.
    pub(crate) fought: Vec<Cell>,
}

/// A world with a bot in each seat.
pub(super) struct BotGame<G: Playtestable> {
    pub(super) world: G,
    bots: Vec<G::Bot>,
    time_limit: Ticks,
}

impl<G: Playtestable> BotGame<G> {
    pub(super) fn new(world: G, skill: Skill, seed: u64, time_limit: Option<Ticks>) -> Self {
        let time_limit = time_limit.unwrap_or_else(|| world.time_limit()).min(LONGEST_GAME);
        let bots = (0..world.seats()).map(|seat| bot_for(&world, seat, skill, seed)).collect();
        Self { world, bots, time_limit }
    }

    pub(super) fn blindfold(&mut self) {
        self.bots.iter_mut().for_each(Bot::blindfold);
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        match self.world.outcome() {
            Outcome::Won => Some(Ending::Won),
            Outcome::Lost => Some(Ending::Lost),
            Outcome::Playing => (self.world.time() >= self.time_limit).then_some(Ending::TimedOut),
        }
    }

    pub(super) fn next_inputs(&mut self) -> [G::Input; 2] {
        let mut inputs = self.bots.iter_mut().map(|bot| bot.input(&self.world));
        std::array::from_fn(|_| inputs.next().unwrap_or_default())
    }
}

/// The one that has this seat in the game of a trial that has this seed.
pub(crate) fn bot_for<G: Playtestable>(world: &G, seat: usize, skill: Skill, seed: u64) -> G::Bot {
    // With the world's own seed, the bot's slips would be in step with the enemies' moves.
    let mut seeds = Chance::new(seed);
    let own = (0..=seat).fold(seed, |_, _| seeds.seed());
    G::Bot::new(world, seat, skill, Chance::new(own))
}
