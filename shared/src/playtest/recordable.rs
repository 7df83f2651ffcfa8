//! What a game provides so that it can be written down and played again.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{playtestable::Playtestable, recording::Recording};
use crate::{
    games::{GameKind, Replay, battlefield::Players, flag::Limits, tanchiki::LaterRound},
    message,
    text::{Message, excerpt},
};

/// All that a game starts from besides its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchOptions {
    pub seed: u64,
    pub players: Players,
    pub limits: Limits,
    pub round: Option<LaterRound>,
}

impl MatchOptions {
    /// One player, on the level as it was designed.
    pub fn plain(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Without those that mean nothing in this game.
    pub fn in_game(self, game: GameKind) -> Self {
        Self {
            seed: self.seed,
            players: if game.is_for_two() { self.players } else { Players::One },
            limits: if game == GameKind::Flag { self.limits } else { Limits::default() },
            round: self.round.filter(|_| game == GameKind::Tanchiki),
        }
    }
}

pub trait Recordable:
    Playtestable<Setup: Send, Input: HeldNames, Command: Spelt> + Send + 'static
{
    fn start_on(setup: &Self::Setup, options: MatchOptions) -> Result<Self, Message> {
        Self::start(setup, options.seed)
    }

    /// The next number that its generator would give. It tells apart two games that only look alike.
    fn luck(&self) -> u32;

    fn replay(setup: Self::Setup, recording: Recording<Self>) -> Replay;
}

/// An input that can be written as keys.
pub trait HeldNames: PartialEq + Send {
    /// As a script has them. Parsed and collected, they give this input again.
    fn key_names(&self) -> Vec<String>;
}

/// A command that can be written as text.
pub trait Spelt: Sized + Send {
    fn spelling(&self) -> String;

    fn from_spelling(text: &str) -> Result<Self, Message>;
}

impl Spelt for Infallible {
    fn spelling(&self) -> String {
        match *self {}
    }

    fn from_spelling(text: &str) -> Result<Self, Message> {
        Err(message!("game-has-no-commands", found = excerpt(text)))
    }
}
