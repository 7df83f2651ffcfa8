//! How bonuses turn up, and what each does.

use super::{
    bonus::{Bonus, BonusKind},
    equipment::{Amplifier, Supply},
    event::{CardReport, Event, Refusal},
    geometry::{Metres, MetresPerSecond, Point},
    world::{World, Wreck},
};
use crate::units::{Percent, Ticks};

/// With more, the oldest is gone.
const MOST_STRAYS: usize = 8;
/// How far from the player a stray bonus turns up.
const STRAY_DISTANCES: (Metres, Metres) = (Metres(150.0), Metres(600.0));
/// Of the strays that would be hidden ones, only so many are.
const HIDDEN_SHARE: Percent = Percent(30);
/// No multiplier takes an amplifier, invisibility or a patron past this many of the largest bonus.
const MOST_STACKED: u32 = 3;

impl World {
    pub(super) fn find_bonuses(&mut self) {
        if self.equipment.invisibility == Ticks(1) {
            self.events.push(Event::InvisibilityEnded);
        }
        self.equipment.invisibility = self.equipment.invisibility - Ticks(1);
        while let Some(nth) = self.wrecks.iter().position(|wreck| wreck.burns_until <= self.time) {
            let Wreck { at, is_unpaid, .. } = self.wrecks.remove(nth);
            if !is_unpaid
                && self.chance.happens(self.rules.wreck_bonus)
                && let Some(kind) = self.chance.pick(&BonusKind::SALVAGE)
            {
                self.leave_bonus(Bonus { kind, at, is_stray: false });
            }
        }
        if self.strays_left > 0 && self.time.0.is_multiple_of(self.rules.bonus_period.0) {
            self.drop_stray();
        }
        let (player, reach) = (self.player.at, self.rules.bonus_reach);
        while let Some(nth) =
            self.bonuses.iter().position(|bonus| bonus.at.distance_to(player) <= reach)
        {
            let kind = self.bonuses.remove(nth).kind;
            let amount = self.take_bonus(kind);
            self.events.push(Event::BonusTaken { kind, amount });
        }
    }

    fn drop_stray(&mut self) {
        let kind = self.chance.pick(&self.stray_kinds);
        let Some(kind) = kind.filter(|kind| !kind.is_hidden() || self.chance.happens(HIDDEN_SHARE))
        else {
            return;
        };
        if self.bonuses.iter().filter(|bonus| bonus.is_stray).count() >= MOST_STRAYS
            && let Some(oldest) = self.bonuses.iter().position(|bonus| bonus.is_stray)
        {
            self.bonuses.remove(oldest);
        }
        let at = self.place_around_player(STRAY_DISTANCES.0, STRAY_DISTANCES.1);
        self.strays_left -= 1;
        self.leave_bonus(Bonus { kind, at, is_stray: true });
    }

    fn leave_bonus(&mut self, bonus: Bonus) {
        self.bonuses.push(bonus);
        self.events.push(Event::BonusAppeared { at: bonus.at, kind: bonus.kind });
    }

    /// From a third of `most` up to all of it.
    fn roll(&mut self, most: u32) -> u32 {
        let least = most.div_ceil(3);
        least + self.chance.below(most - least + 1)
    }

    /// Gives its amount.
    fn take_bonus(&mut self, kind: BonusKind) -> u32 {
        let rules = self.rules;
        let amount = self.roll(match kind {
            BonusKind::Info | BonusKind::Surprise => 1,
            BonusKind::Points => rules.bonus_points,
            BonusKind::Shells | BonusKind::Fuel | BonusKind::Battery => rules.bonus_supply,
            BonusKind::Armour => rules.bonus_armour,
            BonusKind::Multiplier => rules.bonus_multiplier.0,
            BonusKind::Amplifier => rules.bonus_amplified,
            BonusKind::Invisibility => rules.bonus_invisibility.0 / Ticks::PER_SECOND,
            BonusKind::Patron => rules.bonus_patron,
            BonusKind::Destroyer => rules.bonus_destroyer,
            BonusKind::Health => rules.bonus_health,
        });
        let boost = Percent(self.roll(rules.bonus_amplifier.0));
        let (equipment, more) = (&mut self.equipment, |count: u32| count.saturating_add(amount));
        match kind {
            BonusKind::Info => equipment.cards = more(equipment.cards),
            BonusKind::Points => equipment.points = equipment.points.saturating_add(amount.into()),
            BonusKind::Shells => _ = equipment.add(Supply::Shells, amount.into(), &rules),
            BonusKind::Fuel => _ = equipment.add(Supply::Fuel, amount.into(), &rules),
            BonusKind::Battery => _ = equipment.add(Supply::Battery, amount.into(), &rules),
            BonusKind::Armour => _ = equipment.add(Supply::Armour, amount.into(), &rules),
            BonusKind::Multiplier => self.multiply(Percent(amount)),
            BonusKind::Amplifier => {
                let Amplifier { shells, boost: held } = equipment.amplifier;
                let boost = if shells > 0 { Percent(boost.0.max(held.0)) } else { boost };
                equipment.amplifier = Amplifier { shells: more(shells), boost };
            }
            BonusKind::Invisibility => {
                equipment.invisibility = equipment.invisibility + Ticks(amount) * Ticks::PER_SECOND;
            }
            BonusKind::Patron => equipment.patron = more(equipment.patron),
            BonusKind::Destroyer => return self.destroy_nearest(amount),
            BonusKind::Health => {
                equipment.extra_health = more(equipment.extra_health);
                self.player.health += f64::from(amount);
            }
            BonusKind::Surprise => equipment.attempts = more(equipment.attempts),
        }
        amount
    }

    /// A debt does not grow.
    fn multiply(&mut self, share: Percent) {
        let (equipment, rules) = (&mut self.equipment, &self.rules);
        let gain = |amount: f64| (amount * f64::from(share.0) / 100.0).floor();
        let raised = |count: u32, largest: u32| {
            count.max(((f64::from(count) + gain(count.into())) as u32).min(MOST_STACKED * largest))
        };
        for supply in Supply::ALL {
            equipment.add(supply, gain(equipment.stock(supply)), rules);
        }
        let points = gain((equipment.points - self.windfall).max(0) as f64) as i64;
        equipment.points = equipment.points.saturating_add(points);
        self.windfall = self.windfall.saturating_add(points);
        equipment.amplifier.shells = raised(equipment.amplifier.shells, rules.bonus_amplified);
        equipment.invisibility =
            Ticks(raised(equipment.invisibility.0, rules.bonus_invisibility.0));
        equipment.patron = raised(equipment.patron, rules.bonus_patron);
    }

    /// Gives how many tanks there were to destroy.
    fn destroy_nearest(&mut self, most: u32) -> u32 {
        let distance = |at: Point| at.distance_to(self.player.at).0;
        let mut tanks: Vec<_> = self
            .enemies
            .iter_mut()
            .filter(|enemy| !enemy.is_fortress() && enemy.health > 0.0)
            .collect();
        tanks.sort_by(|one, other| distance(one.at).total_cmp(&distance(other.at)));
        tanks.truncate(most as usize);
        for tank in &mut tanks {
            tank.health = 0.0;
        }
        tanks.len() as u32
    }

    pub(super) fn read_card(&mut self) -> Result<(), Refusal> {
        let number = self.equipment.cards;
        let enemy = self.nearest_enemy().filter(|_| number > 0).ok_or(Refusal::NoCards)?;
        self.events.push(Event::CardRead(Box::new(CardReport {
            at: enemy.at,
            direction: (enemy.at - self.player.at).heading(),
            heading: enemy.velocity.heading(),
            speed: MetresPerSecond(enemy.velocity.length().0),
            crew: (!enemy.is_fortress()).then(|| enemy.crew.clone()),
            number,
        })));
        self.equipment.cards -= 1;
        Ok(())
    }
}
