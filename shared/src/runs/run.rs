use serde::{Deserialize, Serialize};

use super::keys;
use crate::{
    game::Outcome,
    games::{Design, GameKind, flag::Limits},
    grid::Cell,
    playtest::{
        Ending, GameResult, Hit, MatchOptions, PlayedGame, Position, Recordable, Recording, Skill,
        Spelt,
    },
    units::Ticks,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PlayedBy {
    Person,
    Script,
    Bot(Skill),
}

/// One recorded game of any kind, without its level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub by: PlayedBy,
    /// Which of its player's games on the level it was, counting from 1.
    pub attempt: u32,
    pub options: MatchOptions,
    /// For each player.
    pub(crate) keys: Vec<String>,
    pub(crate) commands: Vec<(Ticks, String)>,
    pub result: RunResult,
}

/// What came of a game. It can be shown even if the game no longer plays out so.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunResult {
    /// A game that was given up is still playing.
    pub outcome: Outcome,
    pub length: Ticks,
    /// Each cell as the first player drove into it, or built on it.
    pub way: Vec<Cell>,
    pub hits: Vec<(Ticks, Hit)>,
    pub(crate) luck: u32,
}

/// Whether a game can be set beside the bots', and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Plain,
    /// On a level that is made for one.
    TwoPlayers,
    /// On a level for two, with a bot as the partner.
    WithBot,
    /// With a cheat, or with other numbers of tanks than the level's.
    Helped,
    LaterRound,
}

impl Run {
    pub fn of<G: Recordable>(recording: &Recording<G>, by: PlayedBy, attempt: u32) -> Self {
        let options = recording.options();
        let seats = 0..options.players.count();
        let commands = recording.commands().iter();
        Self {
            by,
            attempt,
            options,
            keys: seats.map(|seat| keys::spell(recording.holds(seat))).collect(),
            commands: commands.map(|(time, command)| (*time, command.spelling())).collect(),
            result: RunResult::of(recording),
        }
    }

    pub fn standing(&self, design: &Design) -> Standing {
        let game = design.kind();
        let MatchOptions { players, bot_partner, limits, round, .. } = self.options.in_game(game);
        let has_cheated =
            game == GameKind::Flag && self.commands.iter().any(|(_, cheats)| !cheats.is_empty());
        if round.is_some() {
            Standing::LaterRound
        } else if has_cheated || limits != Limits::default() {
            Standing::Helped
        } else if bot_partner {
            Standing::WithBot
        } else if players > design.players() {
            Standing::TwoPlayers
        } else {
            Standing::Plain
        }
    }

    /// No less than it takes in a file.
    pub fn bytes(&self) -> usize {
        const FIELDS: usize = 700;
        const ITEM: usize = 80;
        const CELL: usize = 9;
        let keys: usize = self.keys.iter().map(String::len).sum();
        let commands: usize = self.commands.iter().map(|(_, text)| text.len()).sum();
        let RunResult { way, hits, .. } = &self.result;
        FIELDS + keys + commands + ITEM * (self.commands.len() + hits.len()) + CELL * way.len()
    }

    pub fn game_result(&self) -> GameResult {
        let ending = match self.result.outcome {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            Outcome::Playing => Ending::TimedOut,
        };
        let (length, hits) = (self.result.length, self.result.hits.len() as u32);
        GameResult { seed: self.options.seed, ending, length, hits }
    }

    /// As a report takes it.
    pub fn played_game(&self) -> PlayedGame {
        PlayedGame {
            causes: Vec::new(),
            fought: Vec::new(),
            result: self.game_result(),
            visits: self.result.way.clone(),
            hits: self.result.hits.iter().map(|&(_, hit)| hit).collect(),
        }
    }
}

impl RunResult {
    pub(super) fn of<G: Recordable>(recording: &Recording<G>) -> Self {
        let mut way: Vec<_> = recording.places().map(Position::cell).collect();
        way.dedup();
        Self {
            outcome: recording.outcome(),
            length: recording.length(),
            way,
            hits: recording.hits().to_vec(),
            luck: recording.luck(),
        }
    }
}
