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
    map::Tile,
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

/// For a tower of the first level on each cell of ground. With no exit, all are nil.
pub fn prospects(setup: &Setup, kind: TowerKind) -> Grid<Prospect> {
    match Road::new(&setup.map) {
        Some(road) => prospects_beside(&road, &setup.rules(), kind),
        None => Grid::filled(setup.map.size(), Prospect::default()),
    }
}

pub(super) fn prospects_beside(road: &Road, rules: &Rules, kind: TowerKind) -> Grid<Prospect> {
    let (map, figures) = (&road.map, Figures::of(kind, 1, rules));
    let mut prospects = Grid::filled(map.size(), Prospect::default());
    let entries = road.entries.iter().filter(|&&entry| road.steps_from(entry).is_some());
    for &entry in entries.take(MOST_WALKS) {
        let walk = walk(entry, road, rules);
        for start in (0..walk.len()).step_by(SAMPLE_PERIOD.0 as usize) {
            let sites = cells_in_reach(walk[start].cell(), figures.range, map).filter(|&cell| {
                map[cell] == Tile::Ground
                    && (walk[start] - Spot::centre_of(cell)).is_within(figures.range)
            });
            for cell in sites {
                let prospect = &mut prospects[cell];
                prospect.in_range = prospect.in_range + SAMPLE_PERIOD;
                if would_hit(kind, &figures, cell, &walk[start..], rules) {
                    prospect.hitting = prospect.hitting + SAMPLE_PERIOD;
                }
            }
        }
    }
    prospects
}

/// Where a Walker is in each step.
fn walk(entry: Cell, road: &Road, rules: &Rules) -> Vec<Spot> {
    let group = Group {
        kind: MonsterKind::Walker,
        count: 1,
        spacing: Ticks(0),
        health: Percent(100),
        entry: None,
    };
    let mut ways = Ways { road, rules, chance: &mut Chance::new(0) };
    let mut walker = Monster::new(&group, 1, entry, &mut ways);
    let step = |time: u32| {
        let spot = Some(walker.spot).filter(|_| !walker.has_escaped())?;
        walker.live(Ticks(time), &mut ways);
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
