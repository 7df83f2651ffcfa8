use super::{
    Family, MOST_OF_A_FAMILY, Workbench,
    dial::{
        self,
        Turn::{Down, Up},
    },
    hottest, is_ground,
};
use crate::{
    games::towers::{Group, Setup, is_road},
    grid::{Cell, Grid},
    map::Tile,
    message,
    rules::Unit,
    tuning::{
        candidate::{Candidate, Way},
        change::{Change, ChangeKind, Edit, GroupPlace},
    },
    units::Percent,
};

impl Workbench<'_> {
    pub(super) fn for_towers(&self, setup: &Setup) -> Vec<Family> {
        let map = &setup.map;
        let sites = if self.way == Way::Easier {
            let is_scenery = |tile| !is_ground(tile) && !is_road(tile);
            let road_near = |cell: Cell| {
                let near = map.size().cells_between(cell - Cell::new(2, 2), cell + Cell::new(2, 2));
                if is_scenery(map[cell]) {
                    near.filter(|&it| is_road(map[it])).count() as u32
                } else {
                    0
                }
            };
            self.paint(hottest(&Grid::from_fn(map.size(), road_near)), is_scenery, Tile::Ground)
        } else {
            self.paint(hottest(&self.report.visits), is_ground, Tile::GreyBush)
        };
        let rules =
            self.rules(&[("monster_health", Up), ("start_points", Down), ("lives", Down)], false);
        vec![self.monsters(setup), sites, rules]
    }

    /// Changes a group's health. The waves that leak most come first, and then the later ones.
    fn monsters(&self, setup: &Setup) -> Family {
        let mut waves: Vec<_> = setup.waves.iter().enumerate().collect();
        waves.sort_by_key(|&(wave, _)| self.report.hits_by_wave.get(wave).copied().unwrap_or(0));
        let groups = waves.into_iter().rev().flat_map(|(wave, it)| {
            it.0.iter().enumerate().map(move |(group, it)| (GroupPlace { wave, group }, it))
        });
        let candidate = |(at, group): (GroupPlace, &Group)| {
            let (from, what) = (
                group.health.0.into(),
                message!("change-health", wave = at.wave + 1, kind = group.kind.label()),
            );
            let change = |to| Change {
                description: dial::description(what.clone(), (from, to), Unit::Percent),
                edit: Edit::Health(at, Percent(to as u32)),
            };
            let range = 100.0 * Group::HEALTHS.start()..=100.0 * Group::HEALTHS.end();
            let numbers = dial::numbers(from, Up.towards(self.way), &range, Unit::Percent);
            Candidate::new(ChangeKind::Enemies, numbers.into_iter().map(change).collect())
        };
        groups.filter_map(candidate).take(MOST_OF_A_FAMILY / 2).collect()
    }
}
