//! The player's gun, what any shell does where it bursts, and what becomes of the destroyed.

use super::{
    crew::{Crew, Trait},
    enemy::{Enemy, Make},
    equipment::Supply,
    event::{Event, Refusal},
    generate::recruit,
    geometry::{Metres, Point},
    world::{Shell, World, Wreck},
};
use crate::{games::survey::MOST_ENEMIES, units::Ticks};

/// Less damage than this is not worth telling of.
const LEAST_TOLD: f64 = 5.0;
const NEAREST_BURST: Metres = Metres(1.0);

/// What a burst does to something.
#[derive(Clone, Copy)]
struct Blast {
    damage: f64,
    is_direct: bool,
}

impl World {
    /// `steps` is 1 for further and -1 for nearer.
    pub(super) fn change_range(&mut self, steps: f64) {
        self.player.range =
            self.rules.range_nearest(self.player.range + self.rules.range_step * steps);
        self.events.push(Event::RangeChanged);
    }

    /// Where a shell that was fired now would burst.
    pub fn aim(&self) -> Point {
        self.player.at + Point::towards(self.player.heading, self.player.range)
    }

    pub(super) fn fire(&mut self) -> Result<(), Refusal> {
        let obstacles = [
            (self.gunner_trip.is_some(), Refusal::NoGunner),
            (self.equipment.stock(Supply::Shells) < 1.0, Refusal::NoShells),
            (self.is_in_zone(), Refusal::InTheZone),
            (self.player.loaded_at > self.time, Refusal::Reloading),
        ];
        obstacles
            .into_iter()
            .try_for_each(|(holds, refusal)| if holds { Err(refusal) } else { Ok(()) })?;
        let amplifier = &mut self.equipment.amplifier;
        let boost = if amplifier.shells > 0 { amplifier.boost.0 } else { 0 };
        amplifier.shells = amplifier.shells.saturating_sub(1);
        self.shells.push(Shell {
            from: self.player.at,
            to: self.aim(),
            fired_at: self.time,
            lands_at: self.time + self.rules.flight_time(self.player.range),
            enemy: None,
            power: f64::from(self.rules.shell_power) * (100.0 + f64::from(boost)) / 100.0,
        });
        self.player.loaded_at = self.time + self.rules.player_reload;
        self.events.push(Event::Fired);
        self.consume(Supply::Shells, 1.0);
        Ok(())
    }

    /// Whoever ducks into the zone must stand the enemies' fire before their own next shot.
    pub(super) fn unload(&mut self) {
        self.player.loaded_at = self.player.loaded_at.max(self.time + self.rules.zone_reload);
    }

    pub(super) fn load_gun(&mut self) {
        if self.player.loaded_at == self.time {
            self.events.push(Event::Reloaded);
        } else if self.player.loaded_at > self.time && self.is_in_zone() {
            self.player.loaded_at = self.player.loaded_at + Ticks(1);
        }
    }

    pub(super) fn land_shells(&mut self) {
        while let Some(nth) = self.shells.iter().position(|shell| shell.lands_at <= self.time) {
            let shell = self.shells.remove(nth);
            self.events.push(Event::Burst { at: shell.to, is_own: shell.enemy.is_none() });
            self.hurt_enemies(shell);
            self.hurt_player(shell);
        }
    }

    /// The distance counts as at least `nearest`.
    fn blast(&self, shell: Shell, at: Point, nearest: Metres) -> Blast {
        let distance = shell.to.distance_to(at);
        let counted = distance.0.max(nearest.0);
        Blast {
            damage: shell.power / (counted * counted),
            is_direct: distance <= self.rules.direct_hit,
        }
    }

    fn hurt_enemies(&mut self, shell: Shell) {
        let (mut taken, mut paid_for, mut is_direct, mut has_shield_held) =
            (0.0, 0.0, false, false);
        for nth in 0..self.enemies.len() {
            let enemy = &self.enemies[nth];
            let nearest =
                if enemy.is_fortress() { self.rules.fortress_wall } else { NEAREST_BURST };
            let blast = self.blast(shell, enemy.at, nearest);
            let enemy = &mut self.enemies[nth];
            if enemy.crew.has(Trait::Shield) && !blast.is_direct {
                if blast.damage >= LEAST_TOLD && shell.enemy.is_none() {
                    (has_shield_held, enemy.glows_until) =
                        (true, self.time + self.rules.shield_glow);
                }
                continue;
            }
            let absorbed = blast.damage.min(enemy.armour);
            let is_fatal = blast.is_direct && !enemy.is_fortress();
            let lost =
                if is_fatal { enemy.health } else { enemy.health.min(blast.damage - absorbed) }
                    .max(0.0);
            enemy.armour -= absorbed;
            enemy.health -= lost;
            let paid = if enemy.is_unpaid { 0.0 } else { (absorbed + lost).min(enemy.worth) };
            enemy.worth -= paid;
            paid_for += if shell.enemy == Some(enemy.serial) { 0.0 } else { paid };
            taken += absorbed + lost;
            is_direct |= blast.is_direct;
        }
        if let Some(serial) = shell.enemy {
            return self.pay_enemy(serial, paid_for * self.rules.friendly_earnings.factor());
        }
        self.pay_player(paid_for * self.rules.earnings.factor());
        if taken >= LEAST_TOLD {
            self.events.push(Event::Hit { damage: taken.round() as u32, is_direct });
        } else if has_shield_held {
            self.events.push(Event::ShieldHeld);
        }
    }

    /// Fractions are kept, or far misses would wear a tank's worth down for nothing.
    fn pay_player(&mut self, points: f64) {
        const ROUNDING: f64 = 1e-6;
        self.small_change += points;
        let whole = (self.small_change + ROUNDING).floor();
        self.small_change -= whole;
        self.equipment.points = self.equipment.points.saturating_add(whole as i64);
    }

    fn hurt_player(&mut self, shell: Shell) {
        let blast = self.blast(shell, self.player.at, NEAREST_BURST);
        if self.is_in_zone() {
            return;
        }
        if shell.enemy.is_some() && self.equipment.patron > 0 {
            if blast.damage > self.rules.patron_threshold.into() {
                self.equipment.patron -= 1;
                self.events.push(Event::PatronHeld);
            }
            return;
        }
        let is_fatal = blast.is_direct && self.equipment.stock(Supply::Armour) <= 0.0;
        let absorbed = self.equipment.take(Supply::Armour, blast.damage);
        let health = self.player.health.max(0.0);
        let lost = if is_fatal { health } else { health.min(blast.damage - absorbed) };
        self.player.health -= lost;
        if absorbed + lost >= LEAST_TOLD {
            self.events.push(Event::Hurt {
                damage: (absorbed + lost).round() as u32,
                at: self.player.at,
                by: shell.enemy,
            });
        }
        let paid = (absorbed + lost).min(self.player.worth);
        self.player.worth -= paid;
        if let Some(serial) = shell.enemy {
            self.pay_enemy(serial, paid * self.rules.earnings.factor());
        }
    }

    /// A fortress passes its points on to one of its tanks, or keeps them for its next. A tank on its
    /// second attempt spends them on more tanks.
    fn pay_enemy(&mut self, serial: u32, points: f64) {
        let Some(mut nth) = self.enemies.iter().position(|enemy| enemy.serial == serial) else {
            return;
        };
        if self.enemies[nth].is_fortress() {
            let is_own = |&nth: &usize| self.enemies[nth].make == Make::Offspring(serial);
            let own: Vec<usize> = (0..self.enemies.len()).filter(is_own).collect();
            nth = self.chance.pick(&own).unwrap_or(nth);
        }
        let (enemy, price) = (&mut self.enemies[nth], f64::from(self.rules.second_attempt_price));
        enemy.points += points;
        if enemy.make == Make::SecondAttempt {
            let tanks = (enemy.points / price) as u32;
            enemy.points -= f64::from(tanks) * price;
            let is_unpaid = enemy.is_unpaid;
            for _ in 0..tanks.min(MOST_ENEMIES) {
                let crew = recruit(self.number, &mut self.chance);
                self.bring_in(Make::Tank, crew, is_unpaid);
            }
        }
    }

    fn bring_in(&mut self, make: Make, crew: Crew, is_unpaid: bool) {
        let at = self
            .place_around_player(self.rules.most_range + Metres(100.0), self.rules.engine_earshot);
        if let Some(enemy) = self.enlist(make, crew, at) {
            enemy.is_unpaid = is_unpaid;
            self.events.push(if make == Make::SecondAttempt {
                Event::EnemyReturned
            } else {
                Event::TankAdded
            });
        }
    }

    pub(super) fn clear_away_enemies(&mut self) {
        while let Some(nth) = self.enemies.iter().position(|enemy| enemy.health <= 0.0) {
            let enemy = self.enemies.remove(nth);
            let (at, is_fortress, is_healer) =
                (enemy.at, enemy.is_fortress(), enemy.crew.has(Trait::Healer));
            self.events.push(Event::EnemyDestroyed { at, is_fortress, is_healer });
            let burns_until = self.time + self.rules.burning_time.max(Ticks(1));
            self.wrecks.push(Wreck { at, burns_until, is_unpaid: enemy.is_unpaid });
            self.earn_experience(&enemy);
            self.destroyed = self.destroyed.saturating_add(1);
            self.spend_savings(enemy);
        }
    }

    fn earn_experience(&mut self, enemy: &Enemy) {
        let (rules, equipment) = (&self.rules, &mut self.equipment);
        let earned = match enemy.make {
            Make::Fortress => rules.fortress_experience,
            _ if enemy.is_unpaid => 0,
            _ => {
                equipment.tanks_destroyed =
                    equipment.tanks_destroyed.wrapping_add(1) % rules.tanks_per_experience;
                let is_healer_first = self.destroyed == 0 && enemy.crew.has(Trait::Healer);
                u32::from(equipment.tanks_destroyed == 0)
                    + if is_healer_first { rules.healer_experience } else { 0 }
            }
        };
        equipment.experience = equipment.experience.saturating_add(earned);
    }

    fn spend_savings(&mut self, enemy: Enemy) {
        let lives = (enemy.points / f64::from(self.rules.second_attempt_price)) as u32;
        if lives > 0 && !enemy.is_fortress() {
            self.tanks_owed = self.tanks_owed.saturating_add(lives - 1);
            let crew = Crew { traits: enemy.crew.traits, ..recruit(self.number, &mut self.chance) };
            self.bring_in(Make::SecondAttempt, crew, enemy.is_unpaid);
        }
    }
}
