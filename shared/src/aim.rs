//! Making a level as hard as it is asked to be.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{
    chance::Chance,
    games::Design,
    message,
    playtest::{Observer, Tally, Trial},
    rules::RuleLine,
    text::Message,
    units::Percent,
};

/// How far from the target a level may be.
const TOLERANCE: Percent = Percent(10);
/// A measurement this near to the target ends the search.
const BULLSEYE: f64 = 0.03;
/// A measurement this near leaves room within the tolerance for its own error.
const NEAR_ENOUGH: f64 = 0.05;
/// A level is played in batches of these sizes, until it is clear which way to go.
const BATCHES: [u32; 5] = [24, 26, 50, 150, 350];
/// Far from the seeds that people use, so that they check the result on fresh ones.
const FIRST_SEED: u64 = 1 << 40;
const MOST_MAPS: usize = 4;

/// The level that came nearest to a win rate of the regular bot's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aimed {
    pub design: Design,
    pub target: Percent,
    pub tally: Tally,
    /// The level's own seed.
    start: Option<u64>,
}

impl Aimed {
    /// Tries the maps that `make` gives for `seed` and a few others, each against more and fewer
    /// enemies. `start` is the level's own seed. What it gives after it is cancelled means nothing.
    pub fn search(
        target: Percent,
        seed: u64,
        start: Option<u64>,
        make: impl Fn(u64) -> Result<Design, Message>,
        observer: &dyn Observer,
    ) -> Result<Self, Message> {
        let mut seeds = Chance::new(seed);
        let mut best = Self::on_map(target, start, &make(seed)?, observer)?;
        for _ in 1..MOST_MAPS {
            if best.is_met() || observer.has_cancelled() {
                break;
            }
            best = best.or_nearer(Self::on_map(target, start, &make(seeds.seed())?, observer)?);
        }
        Ok(best)
    }

    /// Whether the level is within the tolerance, as surely as its games can tell.
    pub fn is_met(&self) -> bool {
        self.miss() <= NEAR_ENOUGH
    }

    pub fn verdict(&self) -> Message {
        let (rate, games) = (self.tally.percent(), self.tally.games);
        if self.is_met() {
            message!("aim-met", rate = rate, games = games)
        } else {
            let (target, tolerance) = (self.target.0, TOLERANCE.0);
            message!("aim-missed", target = target, tolerance = tolerance, rate = rate)
        }
    }

    /// The rules that the search has set.
    pub fn searched_rules(&self) -> impl Iterator<Item = RuleLine> {
        let searched = (self.design.ladder().rules_at)(0);
        let lines = self.design.rules().lines().into_iter();
        lines.filter(move |line| searched.iter().any(|&(name, _)| name == line.name))
    }

    /// Starts from the usual pressure, doubles it until that is too much, then halves the gap.
    fn on_map(
        target: Percent,
        start: Option<u64>,
        design: &Design,
        observer: &dyn Observer,
    ) -> Result<Self, Message> {
        let ladder = design.ladder();
        let (mut untried, mut notch) = (0..ladder.top + 1, ladder.usual.min(ladder.top));
        let mut best: Option<Self> = None;
        loop {
            let tried = Self::measure(target, start, design.under_pressure(notch)?, observer)?;
            match tried.side() {
                Ordering::Equal => return Ok(tried),
                Ordering::Greater => untried.start = notch + 1,
                Ordering::Less => untried.end = notch,
            }
            let nearest = best.into_iter().fold(tried, Self::or_nearer);
            if untried.is_empty() || observer.has_cancelled() {
                return nearest.measured_further(|_| false, observer);
            }
            best = Some(nearest);
            notch = untried.start.midpoint(untried.end - 1).min(2 * untried.start);
        }
    }

    fn measure(
        target: Percent,
        start: Option<u64>,
        design: Design,
        observer: &dyn Observer,
    ) -> Result<Self, Message> {
        let is_clear = |aimed: &Self| {
            let interval = aimed.tally.interval();
            !(interval.start() - BULLSEYE..=interval.end() + BULLSEYE).contains(&aimed.goal())
        };
        Self { design, target, tally: Tally::default(), start }.measured_further(is_clear, observer)
    }

    /// Plays the batches that it has not yet played, until it `is_done`.
    fn measured_further(
        mut self,
        is_done: impl Fn(&Self) -> bool,
        observer: &dyn Observer,
    ) -> Result<Self, Message> {
        let mut earlier = 0;
        for games in BATCHES {
            if earlier == self.tally.games && !is_done(&self) {
                let first_seed = FIRST_SEED + u64::from(earlier);
                let trial = Trial { first_seed, games, start: self.start, ..Trial::USUAL };
                self.tally += self.design.playtest(&trial, observer)?.tally();
            }
            earlier += games;
        }
        Ok(self)
    }

    /// Whether it is won more often than it should be, less often, or as often.
    fn side(&self) -> Ordering {
        if self.miss() <= BULLSEYE {
            Ordering::Equal
        } else {
            self.tally.win_rate().total_cmp(&self.goal())
        }
    }

    fn or_nearer(self, other: Self) -> Self {
        if other.miss() < self.miss() { other } else { self }
    }

    fn miss(&self) -> f64 {
        (self.tally.win_rate() - self.goal()).abs()
    }

    fn goal(&self) -> f64 {
        f64::from(self.target.0) / 100.0
    }
}
