pub(super) use crate::games::scene::place;
use crate::{
    game::Game,
    games::{
        battlefield::{Event, TankKind},
        flag::{Cheats, Setup, World},
    },
    level::Level,
    map::Map,
};

pub(super) type Scene = crate::games::scene::Scene<World>;

/// Enemies that crawl, so that for as long as a test lasts they are all but where they came in.
pub(super) const CRAWLING: (&str, f64) = ("enemy_speed", 1.0);
/// Enemies that head for the flag whenever they choose, after the first tenth of a second.
pub(super) const CHARGING: (&str, f64) = ("game_pressure_time", 0.1);
pub(super) const ONE_AT_A_TIME: (&str, f64) = ("enemies_at_once", 1.0);

/// The enemies are behind hedgehogs, out of the base's column and row, with no way to the flag.
pub(super) const QUIET: &[&str] = &["......XE", "......XX", "........", "B......P"];

pub(super) fn setup(rows: &[&str], rules: &[(&str, f64)]) -> Setup {
    let mut setup = Setup::new(Map::from_rows(rows).unwrap());
    for &(name, number) in rules {
        setup.overrides.set_named(name, number).unwrap();
    }
    setup
}

/// With these `fields` beside its map, as a file has them.
pub(super) fn level(rows: &[&str], fields: &str) -> Setup {
    let text = format!("Level(version: 2, name: \"\", game: Flag(map: {rows:?}, {fields}))");
    text.parse::<Level>().unwrap().flag().unwrap().clone()
}

pub(super) fn scene_of(rows: &[&str], fields: &str) -> Scene {
    Scene::new(&level(rows, fields), 0)
}

pub(super) fn scene(rows: &[&str], rules: &[(&str, f64)]) -> Scene {
    Scene::new(&setup(rows, rules), 0)
}

impl Scene {
    pub(super) fn cheat(&mut self, switch: impl FnOnce(&mut Cheats) -> &mut bool) -> &mut Self {
        let mut cheats = Cheats::default();
        *switch(&mut cheats) = true;
        self.world.execute(cheats);
        self
    }

    pub(super) fn play_fair(&mut self) -> &mut Self {
        self.world.execute(Cheats::default());
        self
    }

    pub(super) fn shells(&self) -> u32 {
        self.world.defenders()[0].shells()
    }

    pub(super) fn arrivals(&self) -> Vec<(i32, i32)> {
        let cells = self.log.iter().filter_map(|(_, event)| match event {
            Event::TankArrived { kind: TankKind::Yellow, cell } => Some((cell.column, cell.row)),
            _ => None,
        });
        cells.collect()
    }

    pub(super) fn enemy_shots(&self) -> Vec<f64> {
        self.times_of(|event| matches!(event, Event::Fired { by: TankKind::Yellow, .. }))
    }
}
