//! All that a game of the Ring consists of, how it starts, and the order of one step.
//!
//! A career is saved in mid-level as these very types, and those that they hold. A field's name is
//! thus part of that format, and a new field needs a default.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{
    bonus::{Bonus, BonusKind},
    check::survey,
    controls::{Controls, Key},
    crew::{Crew, Gunner},
    enemy::{Enemy, Make},
    equipment::{Equipment, Supply},
    event::{Event, Refusal},
    geometry::{Degrees, Metres, Point},
    level::Setup,
    object::Thing,
    player::Player,
    report,
    rules::Rules,
};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::{
        Replay,
        survey::{MOST_ENEMIES, refuse_errors},
    },
    playtest::{Recordable, Recording},
    text::Message,
    units::Ticks,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shell {
    pub from: Point,
    pub to: Point,
    pub fired_at: Ticks,
    pub lands_at: Ticks,
    /// The serial of the enemy that fired it. The player's has none.
    pub enemy: Option<u32>,
    pub(super) power: f64,
}

/// A destroyed enemy, while it burns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Wreck {
    pub(super) at: Point,
    pub(super) burns_until: Ticks,
    /// It leaves no bonus, or a fortress could be farmed.
    #[serde(default)]
    pub(super) is_unpaid: bool,
}

/// The gunner, while he is out for the ammunition pack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GunnerTrip {
    pub(super) gunner: Point,
    /// Where the tank stood. He brings the pack here.
    pub(super) home: Point,
    pub(super) loading_left: Ticks,
    pub(super) is_left_behind: bool,
}

/// One level of Tanks on the Ring being played.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub(super) rules: Rules,
    pub(super) events: Vec<Event>,
    pub(super) number: u32,
    pub(super) chance: Chance,
    pub(super) time: Ticks,
    pub(super) held: Controls,

    pub(super) player: Player,
    pub(super) equipment: Equipment,
    /// The fraction of a point that the player is owed.
    pub(super) small_change: f64,
    pub(super) pack: Option<Point>,
    pub(super) gunner_trip: Option<GunnerTrip>,
    pub(super) tanker_comes_at: Option<Ticks>,

    pub(super) enemies: Vec<Enemy>,
    /// How many enemies there have been, and how many of them are destroyed.
    pub(super) enlisted: u32,
    pub(super) destroyed: u32,
    /// Enemies have paid for so many more tanks in the next level.
    pub(super) tanks_owed: u32,
    pub(super) shells: Vec<Shell>,
    pub(super) wrecks: Vec<Wreck>,
    pub(super) bonuses: Vec<Bonus>,
    pub(super) stray_kinds: Vec<BonusKind>,
    /// How many more bonuses will turn up at random.
    pub(super) strays_left: u32,
    /// What multipliers have added to the points, and will not multiply again.
    pub(super) windfall: i64,
}

impl World {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The level's.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    pub fn destroyed(&self) -> u32 {
        self.destroyed
    }

    pub fn shells(&self) -> &[Shell] {
        &self.shells
    }

    pub fn pack(&self) -> Option<Point> {
        self.pack
    }

    /// Where he is, unless he is aboard.
    pub fn gunner(&self) -> Option<Point> {
        self.gunner_trip.map(|gunner_trip| gunner_trip.gunner)
    }

    /// Until the tanker arrives, if it has been called.
    pub fn tanker_wait(&self) -> Option<Ticks> {
        self.tanker_comes_at.map(|then| then - self.time)
    }

    pub fn is_in_zone(&self) -> bool {
        self.rules.is_in_zone(self.player.at)
    }

    pub fn is_at_transformer(&self) -> bool {
        self.player.at.distance_to(Point::CENTRE) <= self.rules.charging_diameter * 0.5
    }
}

impl World {
    /// Gives the new enemy, if the ring had room for it.
    pub(super) fn enlist(&mut self, make: Make, crew: Crew, at: Point) -> Option<&mut Enemy> {
        if self.enemies.len() >= MOST_ENEMIES as usize {
            return None;
        }
        self.enlisted = self.enlisted.wrapping_add(1);
        self.enemies.push(Enemy::new(self.enlisted, make, crew, at, self.time, &self.rules));
        self.enemies.last_mut()
    }

    /// A place at about this distance from the player, inside the ring and clear of the safe zone.
    pub(super) fn place_around_player(&mut self, nearest: Metres, furthest: Metres) -> Point {
        let (heading, distance) =
            (self.chance.between(0.0, 360.0), self.chance.between(nearest.0, furthest.0));
        let way = Point::towards(Degrees(heading), Metres(distance));
        let inward = (Point::CENTRE - self.player.at).stretched_to(Metres(distance));
        let is_inside = (self.player.at + way).distance_to(Point::CENTRE) < self.rules.reach();
        self.open_ground_nearest(self.player.at + if is_inside { way } else { inward })
    }

    /// The nearest place where an enemy may be.
    pub(super) fn open_ground_nearest(&self, point: Point) -> Point {
        let (way, rules) = (point - Point::CENTRE, &self.rules);
        let allowed = (rules.zone_radius() + rules.tank_length).0..=rules.reach().0;
        let distance = way.length().0;
        if allowed.contains(&distance) {
            return point;
        }
        Point::CENTRE + way.stretched_to(Metres(distance.clamp(*allowed.start(), *allowed.end())))
    }

    /// Takes from a supply, and tells when that runs low or out.
    pub(super) fn consume(&mut self, supply: Supply, amount: f64) {
        const LOW_SHARE: f64 = 0.1;
        let (before, low) =
            (self.equipment.stock(supply), LOW_SHARE * self.equipment.limit(supply, &self.rules));
        let after = before - self.equipment.take(supply, amount);
        if before > 0.0 && after <= 0.0 {
            self.events.push(Event::RanOut(supply));
        } else if before > low && after <= low {
            self.events.push(Event::RunningLow(supply));
        }
    }
}

impl Game for World {
    type Setup = Setup;
    type Key = Key;
    type Input = Controls;
    type Event = Event;
    type Command = Infallible;

    fn start(setup: &Setup, seed: u64) -> Result<Self, Message> {
        Self::start_with(setup, Equipment::new(&setup.rules()), 0, seed)
    }

    fn step_together(&mut self, inputs: &[Controls]) -> &[Event] {
        if self.outcome() != Outcome::Playing {
            return &[];
        }
        self.events.clear();
        let controls = inputs.first().copied().unwrap_or_default();
        let held = std::mem::replace(&mut self.held, controls);
        for (key, _) in
            Key::ALL.into_iter().filter(|&(key, _)| controls.holds(key) && !held.holds(key))
        {
            if let Err(refusal) = self.press(key) {
                self.events.push(Event::Refused(key, refusal));
            }
        }
        self.time = self.time + Ticks(1);
        self.drive(controls);
        self.move_enemies();
        self.collide();
        self.fire_enemy_guns();
        self.load_gun();
        self.land_shells();
        self.find_bonuses();
        self.serve();
        self.clear_away_enemies();
        self.lose_attempt_if_destroyed();
        &self.events
    }

    fn execute(&mut self, command: Infallible) -> &[Event] {
        match command {}
    }

    /// The last attempt can be lost together with the last enemy, and that is a defeat.
    #[inline]
    fn outcome(&self) -> Outcome {
        if self.equipment.attempts == 0 {
            Outcome::Lost
        } else if self.enemies.is_empty() {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }

    #[inline]
    fn time(&self) -> Ticks {
        self.time
    }

    fn complaint(event: &Event) -> Option<Message> {
        match event {
            Event::Refused(_, refusal) => Some(refusal.message()),
            _ => None,
        }
    }

    fn report(&self) -> impl Serialize {
        report::of(self)
    }
}

impl Recordable for World {
    const HAS_CORNERS: bool = false;

    #[inline]
    fn chance(&self) -> &Chance {
        &self.chance
    }

    fn replay(setup: Setup, recording: Recording<Self>) -> Replay {
        Replay::Ring(setup, recording)
    }
}

impl World {
    pub(super) fn start_with(
        setup: &Setup,
        equipment: Equipment,
        extra_tanks: u32,
        seed: u64,
    ) -> Result<Self, Message> {
        refuse_errors(survey(setup).problems)?;
        let rules = setup.rules();
        let mut world = Self {
            rules,
            events: Vec::new(),
            number: setup.number,
            chance: Chance::new(seed),
            time: Ticks(0),
            held: Controls::default(),
            player: Player::at_station(&equipment, &rules),
            equipment,
            small_change: 0.0,
            pack: None,
            gunner_trip: None,
            tanker_comes_at: None,
            enemies: Vec::new(),
            enlisted: 0,
            destroyed: 0,
            tanks_owed: 0,
            shells: Vec::new(),
            wrecks: Vec::new(),
            bonuses: Vec::new(),
            stray_kinds: setup.bonuses.iter().copied().collect(),
            strays_left: rules.stray_bonuses,
            windfall: 0,
        };
        for object in setup.starting_objects(extra_tanks, &mut world.chance) {
            match object.thing {
                Thing::Tank(crew) => _ = world.enlist(Make::Tank, crew, object.at),
                Thing::Fortress => {
                    let gunner =
                        if setup.number > 10 { Gunner::Professional } else { Gunner::Student };
                    world.enlist(Make::Fortress, Crew { gunner, ..Crew::default() }, object.at);
                }
                Thing::Bonus(kind) => {
                    world.bonuses.push(Bonus { kind, at: object.at, is_stray: false });
                }
            }
        }
        world.strays_left += world.enlisted * rules.strays_per_enemy.0 / 100;
        Ok(world)
    }

    fn press(&mut self, key: Key) -> Result<(), Refusal> {
        match key {
            Key::Left => self.nudge(-1.0),
            Key::Right => self.nudge(1.0),
            Key::Faster | Key::Slower | Key::Stop => return self.change_gear(key),
            Key::Further => self.change_range(1.0),
            Key::Nearer => self.change_range(-1.0),
            Key::Fire => return self.fire(),
            Key::Radar => return self.switch_radars(),
            Key::Refuel => return self.refuel(),
            Key::Charge => return self.charge(),
            Key::Fetch => return self.send_gunner(),
            Key::Info => return self.read_card(),
        }
        Ok(())
    }

    fn lose_attempt_if_destroyed(&mut self) {
        if self.player.health > 0.0 {
            return;
        }
        self.events.push(Event::AttemptLost { at: self.player.at });
        self.equipment.attempts -= 1;
        self.player.health = 0.0;
        if self.equipment.attempts > 0 {
            self.equipment.top_up(&self.rules);
            self.player = Player::at_station(&self.equipment, &self.rules);
            (self.pack, self.gunner_trip, self.tanker_comes_at) = (None, None, None);
        }
    }
}
