use crate::games::ring::{
    BonusKind, Crew, Degrees, Enemy, Event, Metres, Object, Point, Refusal, Setup, Supply, Thing,
    Trait, World, world::Shell,
};

/// Enemies that neither drive nor fire.
pub(super) const CALM: &[(&str, f64)] =
    &[("student_speed", 0.0), ("most_attackers", 0.0), ("repair", 0.0)];

/// Where a scene's player stands, facing north: well clear of the zone and of the wall.
pub(super) const FIELD: Point = Point { x: 4000.0, y: 3000.0 };

/// This far to the right of [`FIELD`], and this far ahead.
pub(super) fn off(right: f64, ahead: f64) -> Point {
    FIELD + Point { x: right, y: ahead }
}

pub(super) fn tank(at: Point, traits: &[Trait]) -> Object {
    Object {
        thing: Thing::Tank(Crew { traits: traits.iter().copied().collect(), ..Crew::default() }),
        at,
    }
}

pub(super) fn bonus(at: Point, kind: BonusKind) -> Object {
    Object { thing: Thing::Bonus(kind), at }
}

pub(super) fn setup(objects: &[Object], rules: &[(&str, f64)]) -> Setup {
    let mut setup = Setup::numbered(10).unwrap();
    setup.objects = objects.to_vec();
    setup.bonuses.clear();
    for &(name, number) in rules {
        setup.overrides.set_named(name, number).unwrap();
    }
    setup
}

/// With calm enemies, and one more far away so that the game goes on.
pub(super) fn scene(objects: &[Object], rules: &[(&str, f64)]) -> Scene {
    let objects = [objects, &[tank(Point { x: 800.0, y: 3000.0 }, &[])]].concat();
    let mut scene = Scene::new(&setup(&objects, &[CALM, rules].concat()), 0);
    scene.world.player.at = FIELD;
    scene
}

pub(super) type Scene = crate::games::scene::Scene<World>;

impl Scene {
    /// Taps each of some keys.
    pub(super) fn tap(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').fold(self, |scene, key| scene.play(&format!("{key}:0.01,wait:0.01")))
    }

    pub(super) fn put(&mut self, at: Point, heading: f64) -> &mut Self {
        (self.world.player.at, self.world.player.heading) = (at, Degrees(heading));
        self
    }

    /// Has a shell of the enemy with this serial burst at a place.
    pub(super) fn burst(&mut self, at: Point, serial: u32) -> &mut Self {
        let now = self.world.time;
        self.world.shells.push(Shell {
            from: at,
            to: at,
            fired_at: now,
            lands_at: now,
            enemy: Some(serial),
            power: 10_000.0,
        });
        self.play("wait:0.01")
    }

    /// Serials count from 1, in the order of the objects.
    pub(super) fn enemy(&mut self, serial: u32) -> &mut Enemy {
        self.world.enemies.iter_mut().find(|enemy| enemy.serial == serial).unwrap()
    }

    pub(super) fn distance_to(&mut self, serial: u32) -> f64 {
        let Metres(distance) = self.enemy(serial).at.distance_to(self.world.player.at);
        distance
    }

    pub(super) fn stock(&self, supply: Supply) -> f64 {
        self.world.equipment.stock(supply)
    }

    pub(super) fn health(&self) -> f64 {
        self.world.player.health
    }

    pub(super) fn points(&self) -> i64 {
        self.world.equipment.points
    }

    pub(super) fn count(&self, wanted: &Event) -> usize {
        self.times_of(|event| event == wanted).len()
    }

    /// What a tap on a key is refused with.
    pub(super) fn refusal(&mut self, key: &str) -> Option<Refusal> {
        let before = self.log.len();
        self.tap(key).log[before..].iter().find_map(|(_, event)| match event {
            Event::Refused(_, refusal) => Some(*refusal),
            _ => None,
        })
    }
}

#[track_caller]
pub(super) fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not {expected}");
}
