use std::{cell::OnceCell, collections::BTreeMap, rc::Rc, sync::Arc};

use tanchiki_shared::{
    Cell, Outcome, Ticks,
    internal::{
        level::Level,
        playtest::{Report, Tally},
        runs::{FEWEST_GAMES_TO_COMPARE, PlayedBy, Run, Standing, Verdict},
    },
};

use crate::documents::level::Digest;

pub struct RecordedGame {
    pub run: Run,
    /// The same for all of one player's games on one level.
    pub(super) series: u32,
    /// Empty if they have given no name.
    pub player: String,
    pub verdict: Verdict,
}

/// Games that differ in any of this are counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupKind {
    pub is_unverified: bool,
    pub standing: Standing,
    pub by: PlayedBy,
}

impl GroupKind {
    /// The games that stand beside the bots'.
    pub const PEOPLE: Self =
        Self { is_unverified: false, standing: Standing::Plain, by: PlayedBy::Person };

    pub(super) fn of(game: &RecordedGame, level: &Level) -> Self {
        let is_unverified = game.verdict.is_err();
        let standing =
            if is_unverified { Standing::Plain } else { game.run.standing(&level.design) };
        Self { is_unverified, standing, by: game.run.by }
    }
}

/// The games of one kind on one version of a level.
pub struct Group {
    pub level: Arc<Level>,
    pub kind: GroupKind,
    pub games: Vec<Rc<RecordedGame>>,
    tally: Tally,
    /// Those of a large level take megabytes, so they are made when they are first looked at.
    digest: OnceCell<Digest>,
}

/// How long players took to win.
#[derive(Debug, PartialEq, Eq)]
pub struct FirstWins {
    pub players: usize,
    /// For each who has won, the attempt at which they first did, in order.
    pub attempts: Vec<u32>,
}

impl Group {
    /// `last_missing` has each series' latest attempt that is not here.
    pub(super) fn new(
        level: Arc<Level>,
        kind: GroupKind,
        games: Vec<Rc<RecordedGame>>,
        last_missing: &BTreeMap<u32, u32>,
    ) -> Self {
        let mut tally = Tally::default();
        for RecordedGame { run, series, .. } in games.iter().map(Rc::as_ref) {
            // A game that is older than a dropped one was spared for being a win, and would flatter the rate.
            if run.by != PlayedBy::Person
                || last_missing.get(series).is_none_or(|&last| last < run.attempt)
            {
                tally += Tally { games: 1, wins: (run.result.outcome == Outcome::Won).into() };
            }
        }
        Self { level, kind, games, tally, digest: OnceCell::new() }
    }

    pub fn digest(&self) -> &Digest {
        self.digest.get_or_init(|| {
            let mut report = Report::new(self.level.design.extent());
            for game in &self.games {
                report.add(&game.run.played_game());
            }
            Digest::of(report)
        })
    }

    pub fn tally(&self) -> Option<Tally> {
        Some(self.tally).filter(|tally| tally.games > 0)
    }

    /// Whether it has enough games to say which bot they are like.
    pub fn can_be_compared(&self) -> bool {
        self.tally.games >= FEWEST_GAMES_TO_COMPARE
    }

    /// How many of its games the tally leaves out.
    pub fn spared(&self) -> usize {
        self.games.len() - self.tally.games as usize
    }

    pub(super) fn ending_in(&self, outcome: Outcome) -> impl Iterator<Item = &Rc<RecordedGame>> {
        self.games.iter().filter(move |game| game.run.result.outcome == outcome)
    }

    pub fn first_wins(&self) -> FirstWins {
        let mut players = BTreeMap::<u32, Option<u32>>::new();
        for RecordedGame { run, series, .. } in self.games.iter().map(Rc::as_ref) {
            let first = players.entry(*series).or_default();
            if run.result.outcome == Outcome::Won && first.is_none_or(|first| run.attempt < first) {
                *first = Some(run.attempt);
            }
        }
        let mut attempts: Vec<_> = players.values().copied().flatten().collect();
        attempts.sort_unstable();
        FirstWins { players: players.len(), attempts }
    }

    /// When each game was given up, and where the tank then was.
    pub fn given_up(&self) -> impl Iterator<Item = (Ticks, Option<Cell>)> {
        let is_driven = self.level.design.kind().is_driven();
        let results = self.ending_in(Outcome::Playing).map(|game| &game.run.result);
        results.map(move |it| (it.length, it.way.last().copied().filter(|_| is_driven)))
    }
}
