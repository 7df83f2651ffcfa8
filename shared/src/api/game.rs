use std::{fmt::Debug, str::FromStr};

use crate::{
    ErrorKind, Message, Outcome, Skill, Ticks, game,
    playtest::{self, Bot as _, Playtestable},
    script,
};

pub(super) mod sealed {
    /// A stable world, and the crate's own that it wraps.
    pub trait Wrapper {
        type Inner: super::Playtestable;

        fn inner(&self) -> &Self::Inner;
    }
}

/// A game in progress. The same setup, seed and inputs always give the same game.
pub trait Game: Clone + sealed::Wrapper<Inner: game::Game<Input = Self::Input>> {
    /// This game's part of a level.
    type Setup;
    /// One of the game's keys, parsed from its name in a script.
    type Key: Copy + PartialEq + Debug + FromStr<Err = Message>;
    /// What the player does during one step. It collects from held keys, the oldest first.
    type Input: Copy + Default + FromIterator<Self::Key>;
    /// Something that happened during a step.
    type Event: Clone;

    /// Starts a game, or says why the level cannot be played.
    fn start(setup: &Self::Setup, seed: u64) -> Result<Self, Message>;

    /// Plays 1/60 s and reports what happened. A finished game no longer changes.
    fn step(&mut self, input: Self::Input) -> &[Self::Event];

    /// Whether the game is won, lost or still going.
    fn outcome(&self) -> Outcome {
        game::Game::outcome(self.inner())
    }

    /// How long the game has been played.
    fn time(&self) -> Ticks {
        game::Game::time(self.inner())
    }
}

/// Steps of held keys and seconds, such as `up:2,up+fire:0.5,wait:1`.
#[derive(Clone)]
pub struct Script<G: Game>(script::Script<G::Inner>);

impl<G: Game> Script<G> {
    /// Plays until the script or the game ends.
    pub fn play(&self, game: &mut G) {
        for input in self.inputs() {
            if game.outcome() != Outcome::Playing {
                break;
            }
            game.step(input);
        }
    }

    /// The input for each step of the game in turn.
    pub fn inputs(&self) -> impl Iterator<Item = G::Input> {
        self.0.inputs()
    }
}

impl<G: Game> Debug for Script<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Script").field(&self.0.steps).finish()
    }
}

impl<G: Game> FromStr for Script<G> {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        text.parse().map(Self).map_err(|cause| cause.or_kind(ErrorKind::Malformed))
    }
}

/// Plays through the same inputs as a person, and knows only what a person could see or hear. A later
/// release may have better bots.
pub struct Bot<G: Game>(<G::Inner as Playtestable>::Bot);

impl<G: Game> Bot<G> {
    /// `seed` decides its slips. With the seed that started `world`, it plays that game of `tanchiki-level playtest`.
    pub fn new(world: &G, skill: Skill, seed: u64) -> Self {
        Self(playtest::bot_for(world.inner(), 0, skill, seed))
    }

    /// What it does in the next step. Call it once for each step, on the world that it was made for.
    pub fn input(&mut self, world: &G) -> G::Input {
        self.0.input(world.inner())
    }
}
