//! Keeping the tank going: the mechanic, the radars' battery, fuel and the gunner's trip.

use super::{
    controls::Key,
    equipment::{Improvement, Purchase, Supply},
    event::{Event, Refusal},
    geometry::{Degrees, Metres, Point},
    world::{GunnerTrip, World},
};
use crate::units::Ticks;

const TICKS_IN_A_MINUTE: f64 = 60.0 * Ticks::PER_SECOND as f64;
/// How far outside the safe zone the ammunition pack lies.
const PACK_MARGIN: Metres = Metres(30.0);

impl World {
    pub(super) fn switch_radars(&mut self) -> Result<(), Refusal> {
        if !self.player.radars_are_on && self.equipment.stock(Supply::Battery) <= 0.0 {
            return Err(Refusal::FlatBattery);
        }
        self.player.radars_are_on ^= true;
        self.events.push(Event::RadarsSwitched);
        Ok(())
    }

    pub(super) fn refuel(&mut self) -> Result<(), Refusal> {
        self.check_room(Supply::Fuel)?;
        if self.is_in_zone() {
            return self.buy(Supply::Fuel, self.rules.fuel_price, u32::MAX);
        }
        if self.tanker_comes_at.is_some() {
            return Err(Refusal::TankerOnItsWay);
        }
        self.check_points(Supply::Fuel, self.rules.tanker_price)?;
        self.tanker_comes_at = Some(self.time + self.rules.tanker_time);
        self.events.push(Event::TankerCalled);
        Ok(())
    }

    pub(super) fn charge(&mut self) -> Result<(), Refusal> {
        if !self.is_at_transformer() {
            return Err(Refusal::NotAtTransformer);
        }
        self.check_room(Supply::Battery)?;
        self.buy(Supply::Battery, self.rules.charge_price, u32::MAX)
    }

    pub(super) fn send_gunner(&mut self) -> Result<(), Refusal> {
        if self.gunner_trip.is_some() {
            return Err(Refusal::NoGunner);
        }
        if self.pack.ok_or(Refusal::NoPack)?.distance_to(self.player.at) >= self.rules.pack_reach {
            return Err(Refusal::PackTooFar);
        }
        self.check_points(Supply::Shells, self.rules.shell_price)?;
        let home = self.player.at;
        self.gunner_trip = Some(GunnerTrip {
            gunner: home,
            home,
            loading_left: self.rules.loading_time,
            is_left_behind: false,
        });
        self.events.push(Event::GunnerLeft);
        Ok(())
    }

    fn check_room(&self, supply: Supply) -> Result<(), Refusal> {
        let room = self.equipment.limit(supply, &self.rules) - self.equipment.stock(supply);
        if room < 0.5 { Err(Refusal::Full) } else { Ok(()) }
    }

    fn check_points(&self, supply: Supply, price: u32) -> Result<(), Refusal> {
        if self.equipment.can_buy(supply, price) { Ok(()) } else { Err(Refusal::NoPoints) }
    }

    fn buy(&mut self, supply: Supply, price: u32, most: u32) -> Result<(), Refusal> {
        let Purchase { amount, cost, is_on_credit } =
            self.equipment.buy(supply, price, most, &self.rules).ok_or(Refusal::NoPoints)?;
        self.events.push(Event::Bought { supply, amount, cost, is_on_credit });
        Ok(())
    }

    /// The points may have been spent since `order` was given.
    fn deliver(&mut self, order: Key, supply: Supply, price: u32, most: u32) {
        if let Err(refusal) = self.buy(supply, price, most) {
            self.events.push(Event::Refused(order, refusal));
        }
    }

    pub(super) fn serve(&mut self) {
        let (rules, equipment) = (&self.rules, &self.equipment);
        if self.player.health > 0.0 {
            let repair =
                f64::from(equipment.figure(Improvement::Repair, 0, rules)) / TICKS_IN_A_MINUTE;
            self.player.health = (self.player.health + repair).min(equipment.full_health(rules));
        }
        if self.player.radars_are_on {
            self.consume(Supply::Battery, f64::from(self.rules.battery_drain) / TICKS_IN_A_MINUTE);
        }
        if self.tanker_comes_at.take_if(|then| *then <= self.time).is_some() {
            self.deliver(
                Key::Refuel,
                Supply::Fuel,
                self.rules.tanker_price,
                self.rules.tanker_load,
            );
        }
        self.tend_pack();
        self.follow_gunner();
    }

    fn tend_pack(&mut self) {
        let (rules, player) = (&self.rules, self.player.at);
        if self.pack.take_if(|pack| pack.distance_to(player) <= rules.pack_danger).is_some() {
            self.player.health = 0.0;
            self.events.push(Event::PackBlewUp);
        } else if self.pack.is_none()
            && self.gunner_trip.is_none()
            && self.equipment.stock(Supply::Shells) < 1.0
        {
            // From the very centre no side is away, and straight ahead would be a trap.
            let away = if player == Point::CENTRE {
                self.player.heading - Degrees(70.0)
            } else {
                (Point::CENTRE - player).heading()
            };
            self.pack =
                Some(Point::CENTRE + Point::towards(away, rules.zone_radius() + PACK_MARGIN));
            self.events.push(Event::PackAppeared);
        }
    }

    /// He walks to the pack, carries it to where the tank stood, and loads it while the tank is there.
    fn follow_gunner(&mut self) {
        let Some(mut trip) = self.gunner_trip.take() else { return };
        let is_tank_there = self.player.at.distance_to(trip.home) <= self.rules.boarding_distance;
        if !is_tank_there && !trip.is_left_behind {
            self.events.push(Event::GunnerLeftBehind);
        }
        trip.is_left_behind = !is_tank_there;
        let (goal, stride) = (self.pack.unwrap_or(trip.home), self.rules.gunner_speed.per_tick());
        if trip.gunner.distance_to(goal) > stride {
            trip.gunner = trip.gunner + (goal - trip.gunner).stretched_to(stride);
        } else if self.pack.take().is_none() && is_tank_there {
            if trip.loading_left == Ticks(0) {
                return self.deliver(Key::Fetch, Supply::Shells, self.rules.shell_price, u32::MAX);
            }
            trip.loading_left = trip.loading_left - Ticks(1);
        }
        self.gunner_trip = Some(trip);
    }
}
