use super::{fuel::Fuel, pursuit::Pursuit, rules::Rules};
use crate::games::battlefield::{Battlefield, Controls, Driver, TankId};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub(super) driver: Driver,
    fuel: Fuel,
    boosted: bool,
    pub(super) pursuit: Pursuit,
}

impl Player {
    pub(super) fn new(tank: TankId, rules: &Rules) -> Self {
        Self {
            driver: Driver::new(tank),
            fuel: Fuel::full(rules),
            boosted: false,
            pursuit: Pursuit::default(),
        }
    }

    /// From 0 for empty to 1 for full.
    pub fn fuel(&self) -> f32 {
        self.fuel.share()
    }

    pub fn is_boosted(&self) -> bool {
        self.boosted
    }

    pub(super) fn act(&mut self, input: Controls, field: &mut Battlefield, rules: &Rules) {
        let id = self.driver.tank;
        let input = if field[id].is_alive() { input } else { Controls::default() };
        let way = self.driver.steer(field, input.drive, rules.turn_time);
        self.boosted = self.fuel.step(input.boost, way.is_some());
        if let Some(way) = way {
            let speed = if self.boosted { rules.boosted_speed() } else { rules.player_speed };
            field.drive(id, way, speed.per_tick(), rules.assist);
        }
        if input.fire && field.is_loaded(id) {
            field.fire(id, rules.player_reload);
        }
    }
}
