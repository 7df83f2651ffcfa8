pub(super) use crate::games::scene::place;
use crate::{
    games::{
        Constraints, Mix,
        tanchiki::{Pace, SPEC, Setup, Tuning, World, generate::randomise},
    },
    grid::{Direction, Edges, Size},
    level::Level,
    map::{Map, Tile},
    text::Message,
};

pub(super) type Scene = crate::games::scene::Scene<World>;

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

/// A level at the Arcade pace, with `objects` and any `more` fields as a file has them. It has no random enemies.
pub(super) fn level(rows: &[&str], objects: &str, more: &str) -> Setup {
    let text = format!(
        "Level(version: 2, name: \"\", game: Tanchiki(map: {rows:?}, objects: [{objects}], {more}))"
    );
    let mut setup = arcade(text.parse::<Level>().unwrap().tanchiki().unwrap().clone());
    setup.tuning.overrides.set_named("random_enemies", 0.0).unwrap();
    setup
}

pub(super) fn scene_of(rows: &[&str], objects: &str) -> Scene {
    Scene::new(&level(rows, objects, ""), 0)
}

pub(super) fn usual_mix() -> Mix {
    Mix::of(SPEC.mix)
}

pub(super) fn mix_of([concrete, metal, grey_bushes, green_bushes]: [f64; 4]) -> Mix {
    Mix::of(&[
        (Tile::Concrete, concrete),
        (Tile::Metal, metal),
        (Tile::GreyBush, grey_bushes),
        (Tile::GreenBush, green_bushes),
    ])
}

pub(super) fn generated(size: Size, mix: &Mix, seed: u64) -> Result<Setup, Message> {
    let map = randomise(&Map::filled(size, Tile::Ground), mix, Constraints::default(), seed)?;
    Ok(Setup::new(map, Tuning::default()))
}

pub(super) fn counts(mix: &Mix, cells: usize) -> [(Tile, u32); 4] {
    [Tile::Concrete, Tile::Metal, Tile::GreyBush, Tile::GreenBush]
        .map(|tile| (tile, mix.count(tile, cells)))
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

impl Scene {
    /// The column and the row of the player's middle.
    pub(super) fn cell(&self) -> (i32, i32) {
        let cell = self.player().centre().cell();
        (cell.column, cell.row)
    }

    pub(super) fn enemies_facing(mut self, direction: Direction) -> Self {
        let field = self.world.field_mut();
        for id in field.ids().skip(field.players().len()) {
            field[id].facing = direction;
        }
        self
    }

    pub(super) fn with_open_edges(mut self) -> Self {
        self.world.field_mut().edges = Edges::Open;
        self
    }
}
