//! All that the player takes from one level to the next.

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::{
    message,
    text::Message,
    units::{Percent, Ticks},
};

/// Something that the tank runs out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Supply {
    Shells,
    /// In litres.
    Fuel,
    /// In percent.
    Battery,
    Armour,
}

impl Supply {
    pub const ALL: [Self; 4] = [Self::Shells, Self::Fuel, Self::Battery, Self::Armour];
}

/// What experience is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Improvement {
    Magazine,
    FuelTank,
    Battery,
    Repair,
    ArmourLimit,
}

impl Improvement {
    pub const ALL: [Self; 5] =
        [Self::Magazine, Self::FuelTank, Self::Battery, Self::Repair, Self::ArmourLimit];

    /// Its figure after this many points of experience.
    pub fn figure(self, points: u32, rules: &Rules) -> u32 {
        let (base, step) = match self {
            Self::Magazine => (rules.magazine, rules.supply_step),
            Self::FuelTank => (rules.fuel_tank, rules.supply_step),
            Self::Battery => (rules.battery, rules.supply_step),
            Self::Repair => (rules.repair, rules.repair_step),
            Self::ArmourLimit => (rules.most_armour, rules.armour_step),
        };
        base.saturating_add(step.saturating_mul(points))
    }

    pub fn label(self) -> Message {
        match self {
            Self::Magazine => message!("rule-magazine"),
            Self::FuelTank => message!("rule-fuel_tank"),
            Self::Battery => message!("rule-battery"),
            Self::Repair => message!("rule-repair"),
            Self::ArmourLimit => message!("rule-most_armour"),
        }
    }
}

/// The next shells are stronger.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amplifier {
    pub shells: u32,
    pub boost: Percent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equipment {
    pub attempts: u32,
    /// Below zero they are a debt, which later points repay.
    pub points: i64,
    /// Not yet spent.
    pub experience: u32,
    /// In the order of [`Improvement::ALL`].
    pub(super) improvements: [u32; 5],
    /// In the order of [`Supply::ALL`].
    pub(super) stock: [f64; 4],
    pub cards: u32,
    pub amplifier: Amplifier,
    pub invisibility: Ticks,
    /// How many enemy shells will do nothing.
    pub patron: u32,
    pub(super) extra_health: u32,
    /// Towards the next point of experience.
    pub(super) tanks_destroyed: u32,
}

/// What a purchase came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Purchase {
    pub(super) amount: u32,
    pub(super) cost: u32,
    pub(super) is_on_credit: bool,
}

impl Equipment {
    pub fn new(rules: &Rules) -> Self {
        let mut equipment = Self {
            attempts: rules.attempts,
            points: rules.start_points.into(),
            experience: 0,
            improvements: [0; 5],
            stock: [0.0; 4],
            cards: rules.start_cards,
            amplifier: Amplifier { shells: 0, boost: Percent(0) },
            invisibility: Ticks(0),
            patron: 0,
            extra_health: 0,
            tanks_destroyed: 0,
        };
        let shares =
            [rules.start_shells, rules.start_fuel, rules.start_battery, rules.start_armour];
        for (supply, share) in Supply::ALL.into_iter().zip(shares) {
            equipment.add(supply, (equipment.limit(supply, rules) * share.factor()).ceil(), rules);
        }
        equipment
    }

    pub fn stock(&self, supply: Supply) -> f64 {
        self.stock[supply as usize]
    }

    pub fn limit(&self, supply: Supply, rules: &Rules) -> f64 {
        let improvement = match supply {
            Supply::Shells => Improvement::Magazine,
            Supply::Fuel => Improvement::FuelTank,
            Supply::Battery => Improvement::Battery,
            Supply::Armour => Improvement::ArmourLimit,
        };
        self.figure(improvement, 0, rules).into()
    }

    /// What an improvement's figure would be with `more` points in it.
    pub fn figure(&self, improvement: Improvement, more: u32, rules: &Rules) -> u32 {
        improvement.figure(self.improvements[improvement as usize].saturating_add(more), rules)
    }

    pub fn full_health(&self, rules: &Rules) -> f64 {
        f64::from(rules.player_health) + f64::from(self.extra_health)
    }

    /// Spends experience, as far as it goes. `points` are in the order of [`Improvement::ALL`].
    pub fn improve(&mut self, points: [u32; 5]) {
        for (spent, points) in self.improvements.iter_mut().zip(points) {
            let points = points.min(self.experience);
            self.experience -= points;
            *spent = spent.saturating_add(points);
        }
    }

    /// Gives how much fitted.
    pub(super) fn add(&mut self, supply: Supply, amount: f64, rules: &Rules) -> f64 {
        let added = amount.min(self.limit(supply, rules) - self.stock(supply)).max(0.0);
        self.stock[supply as usize] += added;
        added
    }

    /// Gives how much there was to take.
    pub(super) fn take(&mut self, supply: Supply, amount: f64) -> f64 {
        let taken = amount.min(self.stock(supply));
        self.stock[supply as usize] -= taken;
        taken
    }

    /// For a new level or attempt.
    pub(super) fn top_up(&mut self, rules: &Rules) {
        for supply in [Supply::Shells, Supply::Fuel, Supply::Battery] {
            let least = (self.limit(supply, rules) * rules.least_supply.factor()).ceil();
            self.add(supply, least - self.stock(supply), rules);
        }
    }

    /// Whether there is any to be had: for points, or on credit once the supply has run out.
    pub(super) fn can_buy(&self, supply: Supply, price: u32) -> bool {
        self.affordable(price) > 0 || self.stock(supply) <= 0.0
    }

    fn affordable(&self, price: u32) -> i64 {
        self.points.max(0).checked_div(price.into()).unwrap_or(i64::MAX)
    }

    /// Buys as much as fits and as the points pay for, up to `most`, or else a little on credit.
    pub(super) fn buy(
        &mut self,
        supply: Supply,
        price: u32,
        most: u32,
        rules: &Rules,
    ) -> Option<Purchase> {
        if !self.can_buy(supply, price) {
            return None;
        }
        let room = ((self.limit(supply, rules) - self.stock(supply)).round() as u32).min(most);
        let affordable = self.affordable(price);
        let is_on_credit = affordable == 0;
        let amount =
            if is_on_credit { room.min(rules.credit) } else { affordable.min(room.into()) as u32 };
        self.add(supply, amount.into(), rules);
        self.points -= i64::from(amount) * i64::from(price);
        Some(Purchase { amount, cost: amount.saturating_mul(price), is_on_credit })
    }

    /// Each costs more than the last, and takes more points than its price. Gives how many it bought.
    pub(super) fn buy_attempts(&mut self, rules: &Rules) -> u32 {
        let before = self.attempts;
        loop {
            let price = i64::from(rules.attempt_price) * i64::from(self.attempts.max(1));
            if self.points <= price {
                return self.attempts - before;
            }
            self.points -= price;
            self.attempts += 1;
        }
    }
}
