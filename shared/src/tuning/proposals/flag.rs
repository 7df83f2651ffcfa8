use super::{
    Family, MOST_OF_A_FAMILY, Workbench, around,
    dial::{
        self,
        Turn::{Down, Up},
    },
    hottest, is_ground, is_wall,
};
use crate::{
    games::{
        flag::{Group, Setup},
        towers,
    },
    grid::{Cell, Distances, Edges},
    map::Tile,
    message,
    rules::Unit,
    tuning::{
        candidate::{Candidate, Way},
        change::{Change, ChangeKind, Edit, GroupPlace},
    },
};

impl Workbench<'_> {
    pub(super) fn for_flag(&self, setup: &Setup) -> Vec<Family> {
        let mut counts = self.rules(&[("enemies_at_once", Up)], true);
        counts.extend(if setup.waves.is_empty() {
            self.rules(&[("enemies", Up)], true)
        } else {
            self.attackers(setup)
        });
        let rules = [
            ("enemy_speed", Up),
            ("tank_pressure_time", Down),
            ("entry_period", Down),
            ("magazine", Down),
        ];
        let (approaches, hot) = (approaches(setup), hottest(&self.report.hit_places));
        let on_the_map = if self.way == Way::Easier {
            vec![
                self.paint(approaches.iter().copied(), is_ground, Tile::Hedgehog),
                self.paint(
                    approaches.iter().copied(),
                    |tile| tile == Tile::Concrete,
                    Tile::RedWall,
                ),
                self.paint(around(&approaches, 1), Tile::stops_shells, Tile::Hedgehog),
                self.paint(hot, is_ground, Tile::GreenBush),
                self.clear_mines(),
            ]
        } else {
            vec![
                self.paint(around(&approaches, 1), is_wall, Tile::Ground),
                self.paint(hottest(&self.report.visits), is_ground, Tile::RedWall),
            ]
        };
        [counts, self.rules(&rules, false)].into_iter().chain(on_the_map).collect()
    }

    /// Changes how many a group has, from the last wave back.
    fn attackers(&self, setup: &Setup) -> Family {
        let waves = setup.waves.iter().enumerate().rev();
        let groups = waves.flat_map(|(wave, it)| {
            it.0.iter().enumerate().map(move |(group, it)| (GroupPlace { wave, group }, it))
        });
        let candidate = |(at, group): (GroupPlace, &Group)| {
            let (from, what) = (
                group.count.into(),
                message!("change-count", wave = at.wave + 1, kind = group.kind.label()),
            );
            let change = |to| Change {
                description: dial::description(what.clone(), (from, to), Unit::Count),
                edit: Edit::Count(at, to as u32),
            };
            let numbers =
                dial::numbers(from, Up.towards(self.way), &towers::Group::COUNTS, Unit::Count);
            Candidate::new(ChangeKind::Enemies, numbers.into_iter().map(change).collect())
        };
        groups.filter_map(candidate).take(MOST_OF_A_FAMILY).collect()
    }
}

/// The cells from which the flag can be driven to, the nearest first.
fn approaches(setup: &Setup) -> Vec<Cell> {
    let map = &setup.map;
    let routes = Distances::from_any(map.size(), map.find(Tile::Flag), Edges::Closed, |cell| {
        !map[cell].is_permanent()
    });
    let steps = |cell| routes.as_ref()?.steps(cell);
    let mut cells: Vec<Cell> = map.size().cells().filter(|&cell| steps(cell).is_some()).collect();
    cells.sort_by_key(|&cell| steps(cell));
    cells
}
