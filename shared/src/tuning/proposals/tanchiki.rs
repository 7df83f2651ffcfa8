use super::{
    Family, MOST_OF_A_FAMILY, Workbench, around,
    dial::{
        self,
        Turn::{Down, Up},
    },
    hottest, is_ground, is_wall, mirrored,
};
use crate::{
    games::{
        objects::{PlacedTank, Thing},
        tanchiki::Setup,
    },
    grid::{Cell, Grid},
    map::Tile,
    message,
    playtest::Cause,
    rules::Unit,
    tuning::{
        candidate::{Candidate, Way},
        change::{Change, ChangeKind, Edit},
    },
    units::Ticks,
};

impl Workbench<'_> {
    pub(super) fn for_tanchiki(&self, setup: &Setup) -> Vec<Family> {
        let mut rules = self
            .rules(&[("white_fire_period", Down), ("red_reload", Down), ("red_speed", Up)], false);
        rules.extend(self.rules(&[("player_speed", Down), ("lives", Down)], false));
        let has_random_enemies = setup.tuning.rules().random_enemies > 0;
        // A designer who has placed every tank would sooner be given one more of those.
        let counts = self.rules(&[("random_enemies", Up)], has_random_enemies);
        let on_the_map =
            if self.way == Way::Easier { self.ease(setup) } else { self.stiffen(setup) };
        [counts].into_iter().chain(on_the_map).chain([rules]).collect()
    }

    fn ease(&self, setup: &Setup) -> Vec<Family> {
        let (hot, visits) = (hottest(&self.report.hit_places), &self.report.visits);
        let home = |cause| match cause {
            Cause::Shell(by) | Cause::Sighting(by) => by.home,
            _ => None,
        };
        let culprits: Vec<Cell> = self.causes().filter_map(home).take(MOST_OF_A_FAMILY).collect();
        let games = self.report.tally().games;
        let is_off_the_way = |cell: &Cell| visits.get(*cell).is_some_and(|count| 4 * count < games);
        vec![
            self.paint(culprits.iter().copied(), Tile::is_tank, Tile::Ground),
            culprits.iter().filter_map(|&cell| self.remove_object(cell)).collect(),
            culprits.iter().filter_map(|&cell| self.refit(setup, cell)).collect(),
            self.paint(culprits.iter().copied(), |tile| tile == Tile::RedTank, Tile::WhiteTank),
            self.clear_mines(),
            self.paint(around(&hot, 1).filter(is_off_the_way), is_ground, Tile::Metal),
            self.paint(around(&culprits, 1).filter(is_off_the_way), is_ground, Tile::Metal),
            self.paint(hot.iter().copied(), is_ground, Tile::GreenBush),
            self.paint(hottest(visits), is_wall, Tile::Ground),
            self.paint(self.walls_in_the_way(setup), is_wall, Tile::Ground),
        ]
    }

    fn stiffen(&self, setup: &Setup) -> Vec<Family> {
        let (least, bases) =
            (setup.tuning.rules().enemy_distance.0, setup.map.find(Tile::Base).collect::<Vec<_>>());
        let is_afar = |cell: &Cell| bases.iter().all(|base| base.rings_to(*cell) >= least);
        let busy = hottest(&self.report.visits);
        let posts: Vec<Cell> = around(&busy, 2).step_by(3).filter(is_afar).collect();
        let placed = setup.objects.iter().filter_map(|object| self.refit(setup, object.at));
        vec![
            self.paint(posts.iter().copied(), is_ground, Tile::RedTank),
            self.paint(posts.iter().copied(), is_ground, Tile::WhiteTank),
            self.paint(setup.map.find(Tile::WhiteTank), Tile::is_tank, Tile::RedTank),
            placed.take(MOST_OF_A_FAMILY).collect(),
            self.paint(busy.iter().copied(), Tile::is_vacant, Tile::Hedgehog),
            self.paint(busy.iter().copied(), |tile| tile == Tile::Concrete, Tile::Metal),
            self.paint(around(&busy, 1), Tile::stops_shells, Tile::Hedgehog),
            self.paint(setup.map.find(Tile::GreenBush), Tile::is_bush, Tile::GreyBush),
        ]
    }

    /// Those that have the bots' way on two opposite sides, so that a gap there is a short cut.
    fn walls_in_the_way(&self, setup: &Setup) -> Vec<Cell> {
        let visits = |cell: Cell| self.report.visits.get(cell).unwrap_or(0);
        let saving = |cell: Cell| {
            let across = [Cell::new(1, 0), Cell::new(0, 1)]
                .map(|it| visits(cell + it).min(visits(cell - it)));
            if is_wall(setup.map[cell]) { across[0].max(across[1]) } else { 0 }
        };
        hottest(&Grid::from_fn(setup.map.size(), saving))
    }

    /// Changes the reload of the placed tank in `cell`.
    fn refit(&self, setup: &Setup, cell: Cell) -> Option<Candidate> {
        let images = self.images(cell)?;
        let tanks = || {
            setup
                .objects
                .iter()
                .filter(|it| images.contains(&it.at))
                .filter_map(|it| Some((it.at, it.thing.tank()?)))
        };
        let (_, own) = tanks().find(|&(at, _)| at == cell)?;
        let from = own.reload.unwrap_or(setup.tuning.rules().of_colour(own.colour).2).seconds();
        let what =
            message!("change-reload", tank = own.colour.tile().label(), place = cell.to_string());
        let change = |to| {
            let reload = Some(Ticks::from_seconds(to));
            let refitted = tanks()
                .map(|(at, tank)| (at, Some(Thing::Tank(PlacedTank { reload, ..tank.clone() }))));
            let description =
                mirrored(dial::description(what.clone(), (from, to), Unit::Seconds), &images);
            Change { description, edit: Edit::Objects(refitted.collect()) }
        };
        let numbers =
            dial::numbers(from, Down.towards(self.way), &PlacedTank::RELOADS, Unit::Seconds);
        Candidate::new(ChangeKind::Enemies, numbers.into_iter().map(change).collect())
    }
}
