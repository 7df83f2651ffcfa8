//! What a game provides so that it can be written down and played again.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{playtestable::Playtestable, recording::Recording};
use crate::{
    chance::Chance,
    games::{GameKind, Replay, battlefield::Players, flag::Limits, tanchiki::LaterRound},
    message,
    text::{Message, excerpt},
};

/// All that a game starts from besides its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchOptions {
    pub seed: u64,
    pub players: Players,
    /// A bot has the second player's keys.
    pub bot_partner: bool,
    pub limits: Limits,
    pub round: Option<LaterRound>,
}

impl MatchOptions {
    /// One player, on the level as it was designed.
    pub fn plain(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// On a level that is made for two, a bot joins someone who is alone.
    pub fn on_level_for(self, made_for: Players) -> Self {
        Self { players: self.players.max(made_for), bot_partner: self.players < made_for, ..self }
    }

    /// How many of the players are people.
    pub fn people(self) -> Players {
        if self.bot_partner { Players::One } else { self.players }
    }

    /// Without those that mean nothing in this game.
    pub fn in_game(self, game: GameKind) -> Self {
        Self {
            seed: self.seed,
            players: if game.is_for_two() { self.players } else { Players::One },
            bot_partner: self.bot_partner && game.is_for_two(),
            limits: if game == GameKind::Flag { self.limits } else { Limits::default() },
            round: self.round.filter(|_| game == GameKind::Tanchiki),
        }
    }
}

pub trait Recordable:
    Playtestable<Setup: Send, Input: HeldNames, Command: Spelt> + Send + 'static
{
    /// Whether a key can put a sharp corner in the player's way, which a trail must not cut.
    const HAS_CORNERS: bool = true;

    fn start_on(setup: &Self::Setup, options: MatchOptions) -> Result<Self, Message> {
        Self::start(setup, options.seed)
    }

    /// Its generator, whose next number tells apart two games that only look alike.
    fn chance(&self) -> &Chance;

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
