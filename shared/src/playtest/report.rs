use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    ops::{AddAssign, RangeInclusive},
};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{
    cause::Cause,
    game_result::{Ending, GameResult, PlayedGame},
};
use crate::{
    games::Design,
    grid::{Cell, Grid, Size},
    units::Ticks,
};

/// How many games of each ending a report lists.
const EXAMPLES: usize = 100;

/// Standard deviations, for 95 % confidence.
const Z: f64 = 1.96;

/// Games and wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
}

impl Tally {
    /// From 0 to 1.
    pub fn win_rate(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }

    /// Rounded, but to 0 only with no win and to 100 only with nothing else.
    pub fn percent(self) -> u32 {
        let rounded = (self.win_rate() * 100.0).round() as u32;
        rounded.clamp(self.wins.min(1), if self.wins < self.games { 99 } else { 100 })
    }

    /// Where the rate of endless games lies, with 95 % confidence. This is Wilson's interval, which
    /// also holds near 0 and 1.
    pub fn interval(self) -> RangeInclusive<f64> {
        let (games, wins) = (f64::from(self.games), f64::from(self.wins));
        let middle = wins + Z * Z / 2.0;
        let spread = Z * (wins * (1.0 - self.win_rate()) + Z * Z / 4.0).sqrt();
        let share = |count: f64| (count / (games + Z * Z)).clamp(0.0, 1.0);
        share(middle - spread)..=share(middle + spread)
    }

    /// Whether the two rates differ by more than chance would make them, 19 times in 20.
    pub fn differs_from(self, other: Self) -> bool {
        let mut both = self;
        both += other;
        let spread =
            |it: Self| both.win_rate() * (1.0 - both.win_rate()) / f64::from(it.games.max(1));
        (self.win_rate() - other.win_rate()).abs() > Z * (spread(self) + spread(other)).sqrt()
    }

    /// The interval's ends, rounded outwards.
    pub fn interval_in_percent(self) -> (u32, u32) {
        let (least, most) = self.interval().into_inner();
        ((least * 100.0).floor() as u32, (most * 100.0).ceil() as u32)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        (self.games, self.wins) = (self.games + other.games, self.wins + other.wins);
    }
}

/// The won game with the least driving.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortestWin {
    pub steps: usize,
    pub seed: u64,
    pub way: Vec<Cell>,
}

/// What one bot's games came to. Neither its size nor its contents depend on the order of the games,
/// and its size does not grow with their number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// All games together.
    pub ticks: u64,
    /// On the player, in all games together.
    pub hits: u64,
    /// How often the player drove into each cell.
    pub visits: Grid<u32>,
    /// How often the player was hit in each cell.
    pub hit_places: Grid<u32>,
    /// By each wave, as far as the last that dealt any.
    pub hits_by_wave: Vec<u64>,
    causes: BTreeMap<Cause, u64>,
    /// The cells of the placed enemies that were ever hit.
    pub fought: BTreeSet<Cell>,
    pub shortest_win: Option<ShortestWin>,
    /// For each ending, how many games came to it in each whole second.
    lengths: EnumMap<Ending, Vec<u32>>,
    /// For each ending, the games with the lowest seeds.
    examples: EnumMap<Ending, Vec<GameResult>>,
}

impl Report {
    pub fn new(extent: Size) -> Self {
        Self {
            ticks: 0,
            hits: 0,
            visits: Grid::filled(extent, 0),
            hit_places: Grid::filled(extent, 0),
            hits_by_wave: Vec::new(),
            causes: BTreeMap::new(),
            fought: BTreeSet::new(),
            shortest_win: None,
            lengths: EnumMap::default(),
            examples: EnumMap::default(),
        }
    }

    pub fn add(&mut self, game: &PlayedGame) {
        let PlayedGame { result: game_result, ref visits, ref hits, ref causes, ref fought } =
            *game;
        for &cause in causes {
            *self.causes.entry(cause).or_default() += 1;
        }
        self.fought.extend(fought);
        let (steps, seed) = (visits.len().saturating_sub(1), game_result.seed);
        let is_shorter = |than: &ShortestWin| (steps, seed) < (than.steps, than.seed);
        if game_result.ending == Ending::Won && self.shortest_win.as_ref().is_none_or(is_shorter) {
            self.shortest_win = Some(ShortestWin { steps, seed, way: visits.clone() });
        }
        self.ticks += u64::from(game_result.length.0);
        self.hits += u64::from(game_result.hits);
        let count = |counts: &mut Grid<u32>, cell| counts[cell] = counts[cell].saturating_add(1);
        for &cell in visits {
            count(&mut self.visits, cell);
        }
        for hit in hits {
            count(&mut self.hit_places, hit.place.cell());
            if let Some(wave) = hit.wave.map(|wave| wave as usize) {
                self.hits_by_wave.resize(self.hits_by_wave.len().max(wave), 0);
                self.hits_by_wave[wave - 1] += 1;
            }
        }
        let (lengths, second) = (
            &mut self.lengths[game_result.ending],
            (game_result.length.0 / Ticks::PER_SECOND) as usize,
        );
        lengths.resize(lengths.len().max(second + 1), 0);
        lengths[second] += 1;

        let examples = &mut self.examples[game_result.ending];
        examples
            .insert(examples.partition_point(|other| other.seed < game_result.seed), game_result);
        examples.truncate(EXAMPLES);
    }

    /// Each with its share of them all, the largest first. `design` is the level that was played.
    pub fn causes(&self, design: &Design) -> Vec<(Cause, f64)> {
        let mut counts = BTreeMap::<Cause, u64>::new();
        for (cause, count) in &self.causes {
            *counts.entry(cause.in_design(design)).or_default() += count;
        }
        let (all, mut counts) = (counts.values().sum::<u64>(), Vec::from_iter(counts));
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts.into_iter().map(|(cause, count)| (cause, count as f64 / all as f64)).collect()
    }

    pub fn count(&self, ending: Ending) -> u32 {
        self.lengths(ending).iter().sum()
    }

    pub fn tally(&self) -> Tally {
        let games = Ending::ALL.into_iter().map(|ending| self.count(ending)).sum();
        Tally { games, wins: self.count(Ending::Won) }
    }

    /// How many games came to this ending in the first second, in the next, and so on.
    pub fn lengths(&self, ending: Ending) -> &[u32] {
        &self.lengths[ending]
    }

    /// The first hundred games with this ending.
    pub fn examples(&self, ending: Ending) -> &[GameResult] {
        &self.examples[ending]
    }

    /// The whole seconds that the middle one of the won games took.
    pub fn median_win_seconds(&self) -> Option<usize> {
        let (wins, mut so_far) = (self.count(Ending::Won), 0);
        self.lengths(Ending::Won).iter().position(|count| {
            so_far += count;
            2 * so_far >= wins
        })
    }

    /// For the wave at this place, counting from 0.
    pub fn hits_per_game_by(&self, wave: usize) -> f64 {
        self.hits_by_wave.get(wave).map_or(0.0, |&hits| hits as f64 / f64::from(self.tally().games))
    }

    pub fn hits_per_game(&self) -> f64 {
        self.hits as f64 / f64::from(self.tally().games.max(1))
    }
}
