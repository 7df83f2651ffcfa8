//! The player's tank on the move, and everything that runs into something.

use super::{
    controls::{Controls, Key},
    equipment::Supply,
    event::{Event, Refusal},
    geometry::{Degrees, Metres, Point},
    player::Gear,
    world::World,
};
use crate::units::Ticks;

impl World {
    /// `side` is 1 for the right and -1 for the left.
    pub(super) fn nudge(&mut self, side: f64) {
        self.turn_by(self.rules.turn_tap * side);
        self.player.turning_for = Ticks(0);
    }

    pub(super) fn change_gear(&mut self, key: Key) -> Result<(), Refusal> {
        let now = self.player.gear as usize;
        let wanted = match key {
            Key::Faster => now + 1,
            Key::Slower => now.saturating_sub(1),
            _ => Gear::Stop as usize,
        };
        let gear = Gear::ALL.get(wanted).copied().unwrap_or(Gear::Third);
        if gear != Gear::Stop && self.equipment.stock(Supply::Fuel) <= 0.0 {
            return Err(Refusal::NoFuel);
        }
        self.player.gear = gear;
        self.events.push(Event::GearChanged);
        Ok(())
    }

    pub(super) fn drive(&mut self, controls: Controls) {
        self.steer(controls);
        if self.player.gear == Gear::Stop {
            return;
        }
        let (was_in_zone, was_at_transformer) = (self.is_in_zone(), self.is_at_transformer());
        let distance = self.player.gear.speed(&self.rules).per_tick();
        let next = self.player.at + Point::towards(self.player.heading, distance);
        if next.distance_to(Point::CENTRE) > self.rules.reach() {
            return self.crash(self.player.gear.speed(&self.rules).abs().0, true);
        }
        self.player.at = next;
        self.consume(Supply::Fuel, distance.abs().0 / self.rules.fuel_range.0);
        if self.equipment.stock(Supply::Fuel) <= 0.0 {
            self.player.gear = Gear::Stop;
        }
        match (was_in_zone, self.is_in_zone()) {
            (false, true) => {
                self.unload();
                self.events.push(Event::EnteredZone);
            }
            (true, false) => self.events.push(Event::LeftZone),
            _ if !was_at_transformer && self.is_at_transformer() => {
                self.events.push(Event::ReachedTransformer);
            }
            _ => {}
        }
    }

    /// The turn builds up, so that a short hold is still fine enough to aim with.
    fn steer(&mut self, controls: Controls) {
        let side = f64::from(controls.holds(Key::Right)) - f64::from(controls.holds(Key::Left));
        if side == 0.0 {
            return;
        }
        self.player.turning_for = self.player.turning_for + Ticks(1);
        let delay = self.rules.turn_delay;
        let share =
            (f64::from((self.player.turning_for - delay).0) / f64::from(2 * delay.0 + 1)).min(1.0);
        self.turn_by(self.rules.turn_rate * (side * share / f64::from(Ticks::PER_SECOND)));
    }

    fn turn_by(&mut self, angle: Degrees) {
        self.player.heading = (self.player.heading + angle).as_heading();
    }

    /// Armour is no help in a collision.
    fn crash(&mut self, closing_speed: f64, is_wall: bool) {
        let damage = closing_speed * f64::from(self.rules.collision_damage);
        self.player.health -= damage;
        self.player.gear = Gear::Stop;
        self.events.push(Event::Collided { damage: damage.round() as u32, is_wall });
    }

    pub(super) fn collide(&mut self) {
        self.collide_with_player();
        // Even the fastest tanks close by less than their length in this time.
        if self.time.0.is_multiple_of(3) {
            self.collide_enemies();
        }
    }

    fn collide_with_player(&mut self) {
        let (length, per_speed) = (self.rules.tank_length, f64::from(self.rules.collision_damage));
        for nth in 0..self.enemies.len() {
            let way = self.enemies[nth].at - self.player.at;
            if way.dot(way) >= length.0 * length.0 {
                continue;
            }
            let enemy = &mut self.enemies[nth];
            let speed = closing_speed(way, self.player.velocity(&self.rules) - enemy.velocity);
            if speed > 0.0 {
                enemy.bounce(way, speed * per_speed);
                self.crash(speed, false);
            }
        }
    }

    /// Goes from west to east, so that each enemy looks only at its neighbours.
    fn collide_enemies(&mut self) {
        let (length, per_speed) = (self.rules.tank_length, f64::from(self.rules.collision_damage));
        self.enemies.sort_by(|one, other| one.at.x.total_cmp(&other.at.x));
        let mut rest = &mut self.enemies[..];
        while let Some((one, others)) = rest.split_first_mut() {
            let furthest = one.at.x + length.0;
            for other in others.iter_mut().take_while(|other| other.at.x < furthest) {
                let way = other.at - one.at;
                let speed = closing_speed(way, one.velocity - other.velocity);
                if way.length() < length && speed > 0.0 {
                    one.bounce(way * -1.0, speed * per_speed);
                    other.bounce(way, speed * per_speed);
                }
            }
            rest = others;
        }
    }
}

/// In metres a second, of something that moves at `velocity` towards a thing that lies `way` off.
fn closing_speed(way: Point, velocity: Point) -> f64 {
    velocity.dot(way.stretched_to(Metres(1.0)))
}
