//! What a game provides so that it can be play-tested.

use serde::{Deserialize, Serialize};

use super::{cause::Cause, skill::Skill};
use crate::{
    chance::Chance,
    game::Game,
    grid::{Cell, Size},
    text::Message,
    units::Ticks,
};

/// No bot plays one game for longer.
pub const LONGEST_GAME: Ticks = Ticks::from_seconds(43_200.0);

/// A game that has a bot, and can say where its player is and what befalls them.
pub trait Playtestable: Game<Setup: Clone + Sync> {
    type Bot: Bot<Self>;

    /// Starts games from their seeds. It may do once what is the same for them all.
    fn starter(setup: &Self::Setup) -> impl Fn(u64) -> Result<Self, Message> + Sync {
        move |seed| Self::start(setup, seed)
    }

    /// How long a game that has just started may last before it counts as going nowhere.
    fn time_limit(&self) -> Ticks;

    /// How many play it.
    fn seats(&self) -> usize {
        1
    }

    /// How many things a step moves, which is about what it costs.
    fn load(&self) -> usize;

    /// The size of its heat maps.
    fn extent(&self) -> Size;

    /// Where the first player is, if anywhere.
    fn player_place(&self) -> Option<Position>;

    /// What an event did to the first player, if anything.
    fn hit(event: &Self::Event) -> Option<Hit>;

    /// What has harmed any player in the last step.
    fn causes(&self) -> impl Iterator<Item = Cause>;

    /// The cells of the placed enemies that have been hit, in a game where they can be left alone.
    fn fought(&self) -> Vec<Cell> {
        Vec::new()
    }
}

/// Plays through the same inputs as a person, and knows only what a person could see or hear.
pub trait Bot<G: Game> {
    /// It is the player in `seat`, counting from 0. `chance` is the source of all its slips and whims.
    fn new(world: &G, seat: usize, skill: Skill, chance: Chance) -> Self;

    /// What it does in the next step.
    fn input(&mut self, world: &G) -> G::Input;

    /// From now on it takes no notice of enemies, in a game that can be won so.
    fn blindfold(&mut self) {}
}

/// A point of a level, measured in cells from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub x: f32,
    pub y: f32,
}

impl Position {
    pub fn middle_of(cell: Cell) -> Self {
        Self { x: cell.column as f32 + 0.5, y: cell.row as f32 + 0.5 }
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.x as i32, self.y as i32)
    }
}

/// A hit on the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub place: Position,
    /// Whether it destroyed their tank.
    pub is_fatal: bool,
    /// The wave that dealt it, counting from 1, in a game that has waves.
    pub wave: Option<u32>,
}
