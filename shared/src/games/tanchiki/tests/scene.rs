use crate::{
    game::Game,
    games::{
        battlefield::{Event, Tank},
        tanchiki::{Pace, Setup, Tuning, World},
    },
    grid::{Direction, Edges},
    map::Map,
    script::Script,
};

/// Enemies that stand where they are painted and, for as long as a test lasts, hold their fire.
pub(super) const TARGETS: &[(&str, f64)] = &[
    ("white_speed", 0.0),
    ("white_fire_period", 600.0),
    ("white_turn_period", 600.0),
    ("red_speed", 0.0),
];

/// A level with only its painted enemies, whose star gives nothing.
pub(super) fn setup(rows: &[&str], rules: &[(&str, f64)]) -> Setup {
    let mut tuning = Tuning::default();
    for (name, number) in [("random_enemies", 0.0), ("star_lives", 0.0)].iter().chain(rules) {
        tuning.overrides.set_named(name, *number).unwrap();
    }
    Setup::new(Map::from_rows(rows).unwrap(), tuning)
}

pub(super) fn arcade(mut setup: Setup) -> Setup {
    setup.tuning.pace = Pace::Arcade;
    setup
}

pub(super) fn scene(rows: &[&str]) -> Scene {
    scene_with(rows, &[])
}

pub(super) fn scene_with(rows: &[&str], rules: &[(&str, f64)]) -> Scene {
    Scene::new(&setup(rows, rules), 0)
}

pub(super) struct Scene {
    pub(super) world: World,
    /// Everything that has happened, with its time in seconds.
    pub(super) log: Vec<(f64, Event)>,
}

impl Scene {
    pub(super) fn new(setup: &Setup, seed: u64) -> Self {
        Self { world: World::start(setup, seed).unwrap(), log: Vec::new() }
    }

    pub(super) fn enemies_facing(mut self, direction: Direction) -> Self {
        let field = self.world.field_mut();
        for id in field.ids().skip(1) {
            field[id].facing = direction;
        }
        self
    }

    pub(super) fn with_open_edges(mut self) -> Self {
        self.world.field_mut().edges = Edges::Open;
        self
    }

    pub(super) fn play(&mut self, script: &str) -> &mut Self {
        for input in script.parse::<Script<World>>().unwrap().inputs() {
            let events = self.world.step(input).to_vec();
            let now = self.world.time().seconds();
            self.log.extend(events.into_iter().map(|event| (now, event)));
        }
        self
    }

    pub(super) fn tick(&mut self) -> &mut Self {
        self.play("wait:0.01")
    }

    pub(super) fn player(&self) -> &Tank {
        self.world.player()
    }

    pub(super) fn enemy(&self) -> &Tank {
        self.world.field().enemies().next().unwrap()
    }

    pub(super) fn enemies_left(&self) -> usize {
        self.world.field().enemies().count()
    }

    pub(super) fn column(&self, column: usize) -> String {
        self.world.field().map().rows().map(|row| row[column].symbol()).collect()
    }

    pub(super) fn times_of(&self, wanted: impl Fn(&Event) -> bool) -> Vec<f64> {
        self.log.iter().filter(|(_, event)| wanted(event)).map(|&(time, _)| time).collect()
    }
}

/// A tank's top left corner in pixels.
pub(super) fn place(tank: &Tank) -> (f64, f64) {
    (tank.corner.x.pixels(), tank.corner.y.pixels())
}
