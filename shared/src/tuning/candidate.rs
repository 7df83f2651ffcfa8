//! A change that is being tried, at whichever strength suits the target.

use std::collections::BTreeMap;

use super::change::{Change, ChangeKind};
use crate::playtest::{Ending, Report, Tally};

/// Which way a win rate is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Easier,
    Harder,
}

/// What the games of one design have shown.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub(super) tally: Tally,
    timeouts: u32,
    hits: u64,
    ticks: u64,
}

impl Sample {
    pub(super) fn add(&mut self, report: &Report) {
        self.tally += report.tally();
        self.timeouts += report.count(Ending::TimedOut);
        (self.hits, self.ticks) = (self.hits + report.hits, self.ticks + report.ticks);
    }

    fn per_game(self, sum: u64) -> f64 {
        sum as f64 / f64::from(self.tally.games.max(1))
    }

    /// Where every game ends alike, the hits tell a step towards losing, and the length one towards winning.
    fn gain_on(self, base: Self, way: Way) -> f64 {
        let measure =
            |it: Self| it.per_game(if way == Way::Harder { it.hits } else { it.ticks }) + 0.1;
        (measure(self) / measure(base) - 1.0).clamp(0.0, 1.0)
    }
}

/// What candidates are judged by.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// From 0 to 1.
    pub(super) target: f64,
    /// Of the level as it is.
    pub(super) base: Sample,
    /// Of the level as it came, so that small harms cannot add up.
    pub(super) original: Sample,
}

impl Aim {
    pub(super) fn way(self) -> Way {
        if self.base.tally.win_rate() < self.target { Way::Easier } else { Way::Harder }
    }

    /// How far a rate still has to go. Beyond the target it is negative.
    fn shortfall(self, rate: f64) -> f64 {
        if self.way() == Way::Easier { self.target - rate } else { rate - self.target }
    }

    pub(super) fn gap(self) -> f64 {
        self.shortfall(self.base.tally.win_rate())
    }
}

pub(super) struct Candidate {
    pub(super) kind: ChangeKind,
    /// The same change ever stronger. The first is notch 1, since the level as it is counts as notch 0.
    notches: Vec<Change>,
    samples: BTreeMap<usize, Sample>,
}

/// The notches on either side of the target, each with its shortfall.
struct Bracket {
    short: (usize, f64),
    beyond: Option<(usize, f64)>,
}

impl Candidate {
    /// A level that times out this much more often would owe its figure to that.
    const MOST_NEW_TIMEOUTS: f64 = 0.03;
    /// Beyond this a level would be harder only by being longer.
    const MOST_LENGTHENING: f64 = 1.5;

    pub(super) fn new(kind: ChangeKind, notches: Vec<Change>) -> Option<Self> {
        (!notches.is_empty()).then(|| Self { kind, notches, samples: BTreeMap::new() })
    }

    pub(super) fn change(&self, notch: usize) -> &Change {
        &self.notches[notch - 1]
    }

    pub(super) fn sample(&self, notch: usize) -> Sample {
        self.samples.get(&notch).copied().unwrap_or_default()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.notches.is_empty()
    }

    /// Drops a notch and all that are stronger.
    pub(super) fn stop_before(&mut self, notch: usize) {
        self.notches.truncate(notch - 1);
        self.samples.retain(|&tried, _| tried < notch);
    }

    pub(super) fn note(&mut self, notch: usize, report: &Report, aim: Aim) {
        let sample = self.samples.entry(notch).or_default();
        sample.add(report);
        let timeouts = |it: Sample| it.per_game(it.timeouts.into());
        let times_out = sample.timeouts > 1
            && timeouts(*sample) > timeouts(aim.original) + Self::MOST_NEW_TIMEOUTS;
        let length = |it: Sample| it.per_game(it.ticks);
        let drags = aim.way() == Way::Harder
            && length(*sample) > Self::MOST_LENGTHENING * length(aim.original);
        if times_out || drags {
            self.stop_before(notch);
        }
    }

    /// A stronger notch cannot do less, so neighbours that say otherwise are pooled. That is isotonic regression.
    fn bracket(&self, aim: Aim) -> Bracket {
        let mut pools: Vec<(usize, usize, Tally)> = Vec::new();
        for (&notch, sample) in &self.samples {
            let (mut first, mut tally) = (notch, sample.tally);
            let shortfall = |tally: Tally| aim.shortfall(tally.win_rate());
            while let Some((earlier, _, more)) =
                pools.pop_if(|pool| shortfall(pool.2) < shortfall(tally))
            {
                first = earlier;
                tally += more;
            }
            pools.push((first, notch, tally));
        }
        let pools =
            pools.into_iter().map(|(first, last, it)| (first, last, aim.shortfall(it.win_rate())));
        Bracket {
            short: pools
                .clone()
                .rfind(|pool| pool.2 > 0.0)
                .map_or((0, aim.gap()), |pool| (pool.1, pool.2)),
            beyond: pools.into_iter().find(|pool| pool.2 <= 0.0).map(|pool| (pool.0, pool.2)),
        }
    }

    /// The notch that is likeliest to meet the target, and by how much it may miss. It must not be spent.
    pub(super) fn best_guess(&self, aim: Aim) -> (usize, f64) {
        /// Closer than this to the target, more games of one notch tell more than another notch would.
        const NEAR: f64 = 0.025;
        let Bracket { short: (low, above), beyond } = self.bracket(aim);
        let Some((high, below)) = beyond else {
            let is_untried = low < self.notches.len();
            // Games at the very end of a long dial can be slow, so it goes half-way first.
            let next = if low == 0 { self.notches.len().div_ceil(2) } else { self.notches.len() };
            return if is_untried && above > NEAR {
                (next, above / 2.0)
            } else {
                (low.max(1), above)
            };
        };
        let nearer = if low > 0 && above < -below { (low, above) } else { (high, -below) };
        if high - low == 1 || nearer.1 <= NEAR {
            return nearer;
        }
        let share = (above / (above - below)).clamp(0.2, 0.8);
        ((low + (share * (high - low) as f64).round() as usize).clamp(low + 1, high - 1), 0.0)
    }

    /// The lower the better. Of two that do about as well, a designer would rather see the one that is on the map.
    pub(super) fn score(&self, aim: Aim) -> f64 {
        let (notch, miss) = self.best_guess(aim);
        let remoteness = if self.kind == ChangeKind::Rules { 0.03 } else { 0.0 };
        miss + remoteness - 0.01 * self.sample(notch).gain_on(aim.base, aim.way())
    }

    /// Of the notches that have had so many `games`, the nearest to the target, if it brings that nearer.
    pub(super) fn proven_notch(&self, games: u32, aim: Aim) -> Option<usize> {
        /// A smaller one is as likely to be chance.
        const LEAST_GAIN: f64 = 0.04;
        const LEAST_OTHER_GAIN: f64 = 0.25;
        let miss = |it: &Sample| aim.shortfall(it.tally.win_rate()).abs();
        let tried = self.samples.iter().filter(|(_, sample)| sample.tally.games >= games);
        let (&notch, sample) = tried.min_by(|one, other| miss(one.1).total_cmp(&miss(other.1)))?;
        let is_one_sided = !(0.03..0.97).contains(&aim.base.tally.win_rate());
        let helps = miss(sample) + LEAST_GAIN <= aim.gap()
            || (is_one_sided
                && miss(sample) <= aim.gap()
                && sample.gain_on(aim.base, aim.way()) >= LEAST_OTHER_GAIN);
        (helps && (sample.tally.wins > 0 || aim.base.tally.wins == 0)).then_some(notch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::GameKind,
        map::USUAL_SIZE,
        playtest::Trial,
        tuning::{Tuner, proposals::Workbench},
        units::{Percent, Ticks},
    };

    #[test]
    fn longer_games_and_timeouts_are_held_against_the_level_as_it_came() {
        let design = GameKind::Tanchiki.generate(USUAL_SIZE, 1).unwrap();
        let trial = Trial { games: 10, time_limit: Some(Ticks(60)), ..Trial::USUAL };
        let (report, scope) = (design.playtest(&trial, &()).unwrap(), Tuner::new(Percent(0)).scope);
        let mut base = Sample::default();
        base.add(&report);
        let is_turned_down = |original| {
            let mut candidate =
                Workbench::new(&design, &report, Way::Harder, &scope).candidates().remove(0);
            candidate.note(1, &report, Aim { target: 0.0, base, original });
            candidate.is_spent()
        };
        let originals =
            [base, Sample { timeouts: 0, ..base }, Sample { ticks: base.ticks / 2, ..base }];
        assert_eq!(originals.map(is_turned_down), [false, true, true]);
    }
}
