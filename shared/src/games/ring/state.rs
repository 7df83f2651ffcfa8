//! All that a game of the Ring consists of.
//!
//! A career is saved in mid-level as these very types, and those that they hold. A field's name is
//! thus part of that format, and a new field needs a default.

use serde::{Deserialize, Serialize};

use super::{
    bonus::{Bonus, BonusKind},
    controls::Controls,
    crew::Crew,
    enemy::{Enemy, Make},
    equipment::{Equipment, Supply},
    event::Event,
    geometry::{Degrees, Metres, MetresPerSecond, Point},
    rules::Rules,
};
use crate::{chance::Chance, games::survey::MOST_ENEMIES, units::Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Gear {
    Reverse,
    Stop,
    First,
    Second,
    Third,
}

impl Gear {
    pub(super) const ALL: [Self; 5] =
        [Self::Reverse, Self::Stop, Self::First, Self::Second, Self::Third];

    pub fn speed(self, rules: &Rules) -> MetresPerSecond {
        match self {
            Self::Reverse => rules.reverse_gear * -1.0,
            Self::Stop => MetresPerSecond(0.0),
            Self::First => rules.first_gear,
            Self::Second => rules.second_gear,
            Self::Third => rules.third_gear,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub at: Point,
    pub heading: Degrees,
    pub gear: Gear,
    pub health: f64,
    pub range: Metres,
    pub radars_are_on: bool,
    pub loaded_at: Ticks,
    /// How long a key that turns has been held.
    pub(super) turning_for: Ticks,
    /// How much more damage to it enemies will be paid for.
    pub(super) worth: f64,
}

impl Player {
    pub(super) fn at_station(equipment: &Equipment, rules: &Rules) -> Self {
        let health = equipment.full_health(rules);
        Self {
            at: Point::CENTRE,
            heading: Degrees(0.0),
            gear: Gear::Stop,
            health,
            range: rules.range_nearest((rules.least_range + rules.most_range) * 0.5),
            radars_are_on: true,
            loaded_at: Ticks(0),
            turning_for: Ticks(0),
            worth: health + equipment.stock(Supply::Armour),
        }
    }

    /// In metres a second.
    pub fn velocity(&self, rules: &Rules) -> Point {
        Point::towards(self.heading, Metres(self.gear.speed(rules).0))
    }
}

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

#[doc(hidden)]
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
