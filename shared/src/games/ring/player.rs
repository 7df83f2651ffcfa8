//! The player's own tank.

use serde::{Deserialize, Serialize};

use super::{
    equipment::{Equipment, Supply},
    geometry::{Degrees, Metres, MetresPerSecond, Point},
    rules::Rules,
};
use crate::units::Ticks;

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
