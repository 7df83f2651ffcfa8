//! How well a tower would hit from each cell, found by firing its shots at a lone Walker.

use super::{
    geometry::Spot,
    kinds::{MonsterKind, TowerKind},
    level::Setup,
    monster::{Monster, Ways},
    road::Road,
    rules::Rules,
    shot::{Shot, passes_within},
    tower::{Figures, cells_in_reach},
    waves::Group,
};
use crate::{
    chance::Chance,
    grid::{Cell, Grid},
    map::{Map, Tile},
    units::{Percent, Ticks},
};

/// More walks than this say little more, and a map can have thousands of entries.
const MOST_WALKS: usize = 8;
/// A walk is followed for at most this long.
const LONGEST_WALK: Ticks = Ticks::from_seconds(3600.0);
/// A shot is tried this often.
const SAMPLE_PERIOD: Ticks = Ticks(20);

/// How long a Walker is in range of a cell, over the walks from all entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
            Some(road) => Self::along(&road, &setup.rules()),
            None => Self { map: setup.map.clone(), rules: setup.rules(), tracks: Vec::new() },
        }
    }

    pub(super) fn along(road: &Road, rules: &Rules) -> Self {
        let entries = road.entries.iter().filter(|&&entry| road.steps_from(entry).is_some());
        let (mut chance, mut walks) = (Chance::new(0), Vec::new());
        // An entry is walked from again for the sake of forks.
        for &entry in entries.cycle().take(MOST_WALKS) {
            let walk = walk(entry, &mut Ways { road, rules, chance: &mut chance });
            if !walks.contains(&walk) {
                walks.push(walk);
            }
        }
        Self { map: road.map.clone(), rules: *rules, tracks: walks }
    }

    /// For a tower of the first level on this cell.
    pub fn prospect(&self, kind: TowerKind, cell: Cell) -> Prospect {
        let (figures, mut prospect) = (Figures::of(kind, 1, &self.rules), Prospect::default());
        for rest in self.moments() {
            self.try_shot(kind, &figures, cell, rest, &mut prospect);
        }
        prospect
    }

    /// The same for each cell of ground.
    pub fn prospects(&self, kind: TowerKind) -> Grid<Prospect> {
        let (map, figures) = (&self.map, Figures::of(kind, 1, &self.rules));
        let mut prospects = Grid::filled(map.size(), Prospect::default());
        for rest in self.moments() {
            let near = cells_in_reach(rest[0].cell(), figures.range, map);
            for cell in near.filter(|&cell| map[cell] == Tile::Ground) {
                self.try_shot(kind, &figures, cell, rest, &mut prospects[cell]);
            }
        }
        prospects
    }

    /// For each moment at which a shot is tried, the rest of its walk.
    fn moments(&self) -> impl Iterator<Item = &[Spot]> {
        self.tracks.iter().flat_map(|walk| {
            (0..walk.len()).step_by(SAMPLE_PERIOD.0 as usize).map(|start| &walk[start..])
        })
    }

    fn try_shot(
        &self,
        kind: TowerKind,
        figures: &Figures,
        from: Cell,
        walk: &[Spot],
        prospect: &mut Prospect,
    ) {
        if (walk[0] - Spot::centre_of(from)).is_within(figures.range) {
            prospect.in_range = prospect.in_range + SAMPLE_PERIOD;
            if would_hit(kind, figures, from, walk, &self.rules) {
                prospect.hitting = prospect.hitting + SAMPLE_PERIOD;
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
