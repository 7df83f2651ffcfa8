//! A level made ready, for the check and for a round alike.

use super::{
    deploy,
    level::{SPEC, Setup},
    orders::Orders,
    rules::Rules,
};
use crate::{
    games::{
        battlefield::{
            Ground, Players, TankKind,
            solver::{Layout, Puzzle, Strays},
            starts,
        },
        objects::{Colour, Fixtures, ObjectCheck},
        survey::{MOST_ENEMIES, tile_problems},
    },
    grid::{Cell, Edges, Grid},
    map::{Census, Map, Tile},
    message,
    problem::Problem,
};

pub(super) struct Groundwork<'a> {
    pub(super) setup: &'a Setup,
    pub(super) rules: Rules,
    pub(super) census: Census,
    /// Those that take no search to find.
    pub(super) problems: Vec<Problem>,
    /// With no tanks, and with doors and switches as metal.
    pub(super) terrain: Map,
    pub(super) fixtures: Fixtures,
    /// Of the painted and the placed tanks.
    pub(super) orders: Vec<Orders>,
    /// Where a random tank could stand.
    pub(super) vacancies: Grid<bool>,
    /// In the first round.
    pub(super) enemies: u32,
}

impl<'a> Groundwork<'a> {
    pub(super) fn new(setup: &'a Setup) -> Self {
        let (map, rules) = (&setup.map, setup.tuning.rules());
        let census = map.census();
        let ObjectCheck { problems: of_objects, sound, terrain, fixtures } =
            ObjectCheck::new(map, &setup.objects, SPEC.takes);
        let mut vacancies = map.map(Tile::is_vacant);
        vacancies.fill_cells(sound.iter().map(|object| object.at), false);

        let painted = Colour::ALL.into_iter().flat_map(|colour| {
            map.find(colour.tile()).map(move |cell| Orders::usual(cell, colour, &rules))
        });
        let placed = sound.iter().filter_map(|object| {
            Some(Orders::of(object.at, object.thing.tank()?, &rules, (&terrain, &fixtures)))
        });
        let orders: Vec<Orders> = painted.chain(placed).collect();

        let mut problems = tile_problems(map, &census, &SPEC);
        problems.extend(of_objects);
        let (wanted, room) = (rules.random_enemies, vacancies.cells_where(|it| it).count() as u32);
        let enemies = orders.len() as u32 + wanted.min(room);
        if enemies > MOST_ENEMIES {
            let cause = message!("too-many-enemies", count = enemies, most = MOST_ENEMIES);
            problems.push(Problem::error(cause, None));
        }
        if wanted > room {
            let cause = message!("no-room-for-enemies", wanted = wanted, room = room);
            problems.push(Problem::warning(cause, None));
        }
        Self { setup, rules, census, problems, terrain, fixtures, orders, vacancies, enemies }
    }

    pub(super) fn finish(&self) -> Option<Cell> {
        self.terrain.find(Tile::Finish).next()
    }

    /// Each player's tank and first cell, if there is a base.
    pub(super) fn starts(&self, players: Players) -> Option<Vec<(TankKind, Cell)>> {
        let base = self.terrain.find(Tile::Base).next()?;
        Some(starts(&self.terrain, base, players, |cell| !self.vacancies[cell]))
    }

    /// Puts a question to the solver, if there is a base.
    pub(super) fn ask<T>(&self, question: impl FnOnce(&Layout<'_>) -> T) -> Option<T> {
        let starts: Vec<Cell> = self.starts(self.setup.players)?.iter().map(|it| it.1).collect();
        let places = || deploy::possible_places(self, &starts);
        let random = deploy::random_colours(self.enemies - self.orders.len() as u32, &self.rules);
        let lives = random.map(|colour| Orders::usual(Cell::default(), colour, &self.rules).lives);
        let puzzle = Puzzle {
            ground: Ground::new(&self.terrain, &self.fixtures, Edges::Closed),
            starts: starts.clone(),
            finish: self.finish(),
            quarries: self.orders.iter().map(Orders::quarry).collect(),
            strays: lives.min().map(|fewest_lives| Strays { places: &places, fewest_lives }),
            needs_all_destroyed: self.setup.goals.destroy_all,
        };
        Some(question(&Layout::new(&puzzle)))
    }
}
