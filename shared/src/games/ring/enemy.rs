use serde::{Deserialize, Serialize};

use super::{
    crew::{Crew, Trait},
    geometry::Point,
    rules::Rules,
};
use crate::units::Ticks;

/// Where an enemy has come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Make {
    Tank,
    /// A tank that has been destroyed once, and has paid to come back.
    SecondAttempt,
    Fortress,
    /// A tank that the fortress with this serial has made.
    Offspring(u32),
}

/// What a tank is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Course {
    Approach,
    Circle,
    Retreat,
    Roam,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    /// Tells it from every other enemy of its game.
    pub serial: u32,
    pub make: Make,
    pub crew: Crew,
    pub at: Point,
    /// In metres a second.
    pub velocity: Point,
    pub health: f64,
    pub armour: f64,
    /// How much more damage to it will be paid for.
    pub(super) worth: f64,
    /// A fortress made it, or its points bought it.
    pub(super) is_unpaid: bool,
    pub(super) points: f64,
    /// When its shield stops showing on the radars.
    pub(super) glows_until: Ticks,
    pub(super) course: Course,
    pub(super) turns_at: Ticks,
    pub(super) is_attacking: bool,
    pub(super) fires_at: Ticks,
    /// Of the burst under way.
    pub(super) shells_fired: u32,
    /// When a fortress makes its next tank.
    pub(super) makes_at: Ticks,
}

impl Enemy {
    pub(super) fn new(
        serial: u32,
        make: Make,
        crew: Crew,
        at: Point,
        now: Ticks,
        rules: &Rules,
    ) -> Self {
        let (health, armour) = match make {
            Make::Fortress => (rules.fortress_health.into(), rules.fortress_armour.into()),
            Make::Tank | Make::SecondAttempt | Make::Offspring(_) => {
                (rules.enemy_health.into(), 0.0)
            }
        };
        Self {
            serial,
            make,
            crew,
            at,
            velocity: Point::default(),
            health,
            armour,
            worth: health + armour,
            is_unpaid: matches!(make, Make::Offspring(_)),
            points: 0.0,
            glows_until: now,
            course: Course::Roam,
            turns_at: now,
            is_attacking: false,
            fires_at: now,
            shells_fired: 0,
            makes_at: now + rules.fortress_period,
        }
    }

    pub fn is_fortress(&self) -> bool {
        self.make == Make::Fortress
    }

    /// A collision sends it along `way`. A shield takes no harm from it.
    pub(super) fn bounce(&mut self, way: Point, damage: f64) {
        self.velocity = way.stretched_to(self.velocity.length());
        if !self.crew.has(Trait::Shield) {
            self.health -= damage;
        }
    }

    pub(super) fn shows_on_radar(&self, now: Ticks) -> bool {
        !self.crew.has(Trait::AntiRadar) || now < self.glows_until
    }
}
