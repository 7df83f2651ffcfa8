//! How well a tower would hit from each cell, found by firing its shots at a lone Walker.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    geometry::Spot,
    kinds::{MonsterKind, TowerKind},
    level::Setup,
    monster::{Monster, Ways},
    road::Road,
    rules::Rules,
    shot::{Shot, passes_within},
    tower::{Figures, cells_in_reach},
    waves::{Group, Wave},
};
use crate::{
    chance::Chance,
    grid::{Cell, Grid},
    map::{Map, Tile},
    units::{Percent, Span, Ticks},
};

/// Few entries are walked from again, for the sake of forks. A map can also have thousands.
const WALKS: RangeInclusive<usize> = 8..=32;
/// A walk is followed for at most this long.
const LONGEST_WALK: Ticks = Ticks::from_seconds(3600.0);
/// A shot is tried this often, or less often where a whole map would take more than so many steps
/// of flight.
const SAMPLE_PERIOD: Ticks = Ticks(20);
const MOST_FLIGHT_STEPS: i64 = 100_000_000;

/// How long a Walker is in range of a cell, over the walks from all entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    pub in_range: Ticks,
    /// The part of that time in which a shot would hit it.
    pub hitting: Ticks,
}

impl Prospect {
    /// The share of its shots that would hit, if it would fire at all.
    pub fn hit_rate(self) -> Option<Percent> {
        Percent::between(self.hitting.0, self.in_range.0)
    }
}

/// Where a lone Walker is in each step, on some of a level's ways.
pub struct Walks {
    map: Map,
    rules: Rules,
    tracks: Vec<Vec<Spot>>,
}

impl Walks {
    /// With no exit there are none.
    pub fn of(setup: &Setup) -> Self {
        match Road::new(&setup.map) {
            Some(road) => Self::along(&road, &setup.waves, &setup.rules()),
            None => Self { map: setup.map.clone(), rules: setup.rules(), tracks: Vec::new() },
        }
    }

    pub(super) fn along(road: &Road, waves: &[Wave], rules: &Rules) -> Self {
        let groups = || waves.iter().flat_map(|wave| &wave.0);
        let mut entries: Vec<Cell> = groups().filter_map(|group| group.entry).collect();
        if groups().any(|group| group.entry.is_none()) {
            entries.clone_from(&road.entries);
        }
        entries.sort_by_key(|cell| (cell.row, cell.column));
        entries.dedup();
        entries.retain(|&entry| {
            road.map.get(entry) == Some(Tile::Entry) && road.steps_from(entry).is_some()
        });
        let (mut chance, mut walks) = (Chance::new(0), Vec::new());
        for &entry in entries.iter().cycle().take(entries.len().clamp(*WALKS.start(), *WALKS.end()))
        {
            let walk = walk(entry, &mut Ways { road, rules, chance: &mut chance });
            if !walks.contains(&walk) {
                walks.push(walk);
            }
        }
        Self { map: road.map.clone(), rules: *rules, tracks: walks }
    }

    /// For a tower of the first level on this cell.
    pub fn prospect(&self, kind: TowerKind, cell: Cell) -> Prospect {
        let (sampler, mut prospect) = (Sampler::new(self, kind), Prospect::default());
        for rest in sampler.moments() {
            sampler.try_shot(cell, rest, &mut prospect);
        }
        prospect
    }

    /// For each cell of ground, how many of a new tower's shots would hit a lone Walker on its way.
    pub fn hit_map(&self, kind: TowerKind) -> Grid<f32> {
        let reload = Figures::of(kind, 1, &self.rules).reload.0 as f32;
        self.prospects(kind)
            .map(|it| it.hitting.0 as f32 / reload / self.tracks.len().max(1) as f32)
    }

    /// The same as [`Self::prospect`], for each cell of ground.
    pub fn prospects(&self, kind: TowerKind) -> Grid<Prospect> {
        let (map, sampler) = (&self.map, Sampler::new(self, kind));
        let mut prospects = Grid::filled(map.size(), Prospect::default());
        for rest in sampler.moments() {
            let near = cells_in_reach(rest[0].cell(), sampler.figures.range, map);
            for cell in near.filter(|&cell| map[cell] == Tile::Ground) {
                sampler.try_shot(cell, rest, &mut prospects[cell]);
            }
        }
        prospects
    }
}

/// Tries the shots of one kind of tower.
struct Sampler<'a> {
    walks: &'a Walks,
    kind: TowerKind,
    figures: Figures,
    period: Ticks,
}

impl<'a> Sampler<'a> {
    fn new(walks: &'a Walks, kind: TowerKind) -> Self {
        let figures = Figures::of(kind, 1, &walks.rules);
        let steps: usize = walks.tracks.iter().map(Vec::len).sum();
        let sites = (2 * figures.range.0 / Span::CELL.0 + 1).pow(2);
        let flight = figures.range.0 / figures.shot_speed.per_tick().0 + 1;
        let period = Ticks((steps as i64 * sites * flight / MOST_FLIGHT_STEPS) as u32);
        Self { walks, kind, figures, period: period.max(SAMPLE_PERIOD) }
    }

    /// For each moment at which a shot is tried, the rest of its walk.
    fn moments(&self) -> impl Iterator<Item = &'a [Spot]> {
        self.walks.tracks.iter().flat_map(|walk| {
            (0..walk.len()).step_by(self.period.0 as usize).map(|start| &walk[start..])
        })
    }

    fn try_shot(&self, from: Cell, walk: &[Spot], prospect: &mut Prospect) {
        if (walk[0] - Spot::centre_of(from)).is_within(self.figures.range) {
            prospect.in_range = prospect.in_range + self.period;
            if would_hit(self.kind, &self.figures, from, walk, &self.walks.rules) {
                prospect.hitting = prospect.hitting + self.period;
            }
        }
    }
}

fn walk(entry: Cell, ways: &mut Ways<'_>) -> Vec<Spot> {
    let mut walker = Monster::new(&Group::new(MonsterKind::Walker, 1), 1, entry, ways);
    let step = |time: u32| {
        let spot = Some(walker.spot).filter(|_| !walker.has_escaped())?;
        walker.live(Ticks(time), ways);
        Some(spot)
    };
    (1..LONGEST_WALK.0).map_while(step).collect()
}

fn would_hit(kind: TowerKind, figures: &Figures, from: Cell, walk: &[Spot], rules: &Rules) -> bool {
    let mut shot = Shot::new(kind, figures, from, walk[0], rules);
    let mut spots = walk.iter().skip(1);
    while let Some(&spot) = spots.next().filter(|_| !shot.has_faded()) {
        let (start, path) = shot.advance();
        if passes_within(path, spot - start, rules.small_radius) {
            return true;
        }
        if (spot - start).dot(path) < 0 {
            break;
        }
    }
    false
}
