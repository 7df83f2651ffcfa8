use crate::{
    game::{Game, Outcome},
    games::towers::{Event, Group, Monster, MonsterKind, Setup, Tower, Wave, World},
    map::Map,
    units::{Percent, Ticks},
};

/// A straight road along the top, with ground below it.
pub(super) const STRAIGHT: &[&str] = &[
    "E++++++++++++++++++++++++++++F",
    "..............................",
    "..............................",
    "..............................",
];

pub(super) const RICH: (&str, f64) = ("start_points", 100_000.0);
/// Walkers that no test kills.
pub(super) const TOUGH: (&str, f64) = ("walker_health", 100_000.0);
/// Walkers that stay where they came in for as long as a test lasts.
pub(super) const CRAWLING: (&str, f64) = ("walker_speed", 0.1);

pub(super) fn group(kind: MonsterKind, count: u32, spacing: f64) -> Group {
    Group { kind, count, spacing: Ticks::from_seconds(spacing), health: Percent(100), entry: None }
}

pub(super) fn walkers(count: u32) -> Wave {
    Wave(vec![group(MonsterKind::Walker, count, 1.0)])
}

pub(super) fn setup(rows: &[&str], waves: &[Wave], rules: &[(&str, f64)]) -> Setup {
    let mut setup = Setup::new(Map::from_rows(rows).unwrap(), waves.to_vec());
    for &(name, number) in rules {
        setup.overrides.set_named(name, number).unwrap();
    }
    setup
}

pub(super) fn scene(rows: &[&str], waves: &[Wave], rules: &[(&str, f64)]) -> Scene {
    Scene::new(&setup(rows, waves, rules), 0)
}

pub(super) type Scene = crate::games::scene::Scene<World>;

impl Scene {
    /// Gives each of some orders in a step of its own.
    pub(super) fn order(&mut self, orders: &str) -> &mut Self {
        for order in orders.split(' ') {
            self.play(&format!("{order}:0.01,wait:0.01"));
        }
        self
    }

    pub(super) fn finish(&mut self) -> &mut Self {
        self.wait_at_most(600, |game| game.world.outcome() != Outcome::Playing)
    }

    pub(super) fn points(&self) -> u64 {
        self.world.economy().points()
    }

    pub(super) fn tower(&self) -> &Tower {
        &self.world.economy().towers()[0]
    }

    pub(super) fn monster(&self) -> &Monster {
        &self.world.monsters()[0]
    }

    /// What the first monster has lost.
    pub(super) fn damage(&self) -> f64 {
        self.monster().full_health.points() - self.monster().health.points()
    }

    pub(super) fn shots(&self) -> Vec<f64> {
        self.times_of(|event| matches!(event, Event::Fired { .. }))
    }

    pub(super) fn hits(&self) -> Vec<f64> {
        self.times_of(|event| matches!(event, Event::Hit { .. }))
    }
}

/// Whether two times or distances agree as far as whole steps let them.
pub(super) fn is_near(found: f64, expected: f64) -> bool {
    (found - expected).abs() < 0.06
}
