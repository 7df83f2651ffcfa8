use super::{enemy::Enemy, fuel::Fuel, orders::Task, rules::Rules};
use crate::{
    games::battlefield::{Battlefield, Controls, Driver, TankId},
    grid::Distances,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub(super) driver: Driver,
    fuel: Fuel,
    boosted: bool,
    /// The red tanks' routes to this player, as far out as they are. Missing while none of them is hunting this one.
    pub(super) routes: Option<Distances>,
}

impl Player {
    pub(super) fn new(tank: TankId, rules: &Rules) -> Self {
        Self { driver: Driver::new(tank), fuel: Fuel::full(rules), boosted: false, routes: None }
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

    pub(super) fn update_routes(&mut self, field: &Battlefield, enemies: &[Enemy]) {
        if !enemies.iter().any(|enemy| enemy.is_hunting(field))
            || !field.is_exposed(&field[self.driver.tank])
        {
            self.routes = None;
            return;
        }
        let goal = field.cell_of(self.driver.tank);
        // A guard may take up the chase within this step.
        let pursuers = enemies.iter().filter(|enemy| enemy.orders.task != Task::Roam);
        let pursuers = pursuers.map(|enemy| field.cell_of(enemy.pilot.tank));
        self.routes.take_if(|routes| routes.edges() != field.edges);
        let outdated = self.routes.take_if(|routes| routes.origin() != goal);
        let routes = self.routes.get_or_insert_with(|| match outdated {
            _ if !field.ground().is_two_way => {
                field.ground().routes_to(goal, |tile| !tile.stops_tanks())
            }
            Some(outdated) => outdated.moved_to(goal, pursuers.clone()),
            None => Distances::begun_at(field.map.size(), goal, field.edges),
        });
        routes.reach(pursuers, |cell| !field.map[cell].stops_tanks());
    }
}
