//! What white and red tanks do.

use super::{
    orders::{Orders, Task},
    player::Player,
    rules::Rules,
    watch::Watch,
};
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Gait, Pilot, Stance, Tank, TankId, solver::Quarry},
    grid::{Cell, Direction},
    units::{Cells, Ticks},
};

/// What every enemy acts on during one step.
pub(super) struct Situation<'a> {
    pub(super) field: &'a mut Battlefield,
    pub(super) rules: &'a Rules,
    pub(super) chance: &'a mut Chance,
    pub(super) players: &'a [Player],
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Enemy {
    pub(super) pilot: Pilot,
    pub(super) orders: Orders,
    /// Only a guard or a patrol has a use for it.
    pub(super) watch: Watch,
    fires_at: Ticks,
}

impl Enemy {
    pub(super) fn deploy(
        orders: Orders,
        home: Option<Cell>,
        field: &mut Battlefield,
        chance: &mut Chance,
    ) -> Self {
        let facing =
            orders.facing.unwrap_or_else(|| Direction::Up.turned(chance.below(4) as usize));
        let tank = Tank::new(orders.colour.kind(), orders.cell, facing, orders.lives);
        let id = field.add(Tank { gives: orders.gives, home, ..tank });
        let enemy =
            Self { pilot: Pilot::new(id), orders, watch: Watch::new(facing), fires_at: Ticks(0) };
        field[id].stance = enemy.orders.wakes_on.map_or(enemy.stance_awake(), Stance::Asleep);
        enemy
    }

    fn stance_awake(&self) -> Stance {
        if self.orders.keeps_watch() { Stance::Watching } else { Stance::Active }
    }

    /// Whether it may follow the routes to the players in this step.
    pub(super) fn is_hunting(&self, field: &Battlefield) -> bool {
        match field[self.pilot.tank].stance {
            Stance::Active => self.orders.task == Task::Hunt,
            stance => stance == Stance::Alarmed,
        }
    }

    /// As it is now.
    pub(super) fn quarry(&self, field: &Battlefield) -> Quarry {
        let (tank, at_first) = (&field[self.pilot.tank], self.orders.quarry());
        let wakes_on = at_first.wakes_on.filter(|&signal| !field.signals().has(signal));
        Quarry { cell: field.cell_of(self.pilot.tank), lives: tank.lives, wakes_on, ..at_first }
    }

    pub(super) fn act(&mut self, situation: &mut Situation<'_>) {
        let (id, field) = (self.pilot.tank, &mut *situation.field);
        if let Stance::Asleep(signal) = field[id].stance {
            if field.signals().has(signal) {
                field[id].stance = self.stance_awake();
            }
            return;
        }
        match self.orders.task {
            Task::Roam => self.roam_and_fire(situation),
            Task::Hunt => self.hunt_and_fire(situation),
            Task::Guard | Task::Patrol(_) => self.keep_watch(situation),
        }
    }

    /// Goes for the nearest player who is not hidden. It does not count as stuck while it `has_a_target`.
    pub(super) fn hunt(
        &mut self,
        Situation { field, rules, chance, players }: &mut Situation<'_>,
        has_a_target: impl Fn(&Battlefield) -> bool,
    ) {
        let (gait, here) = (self.gait(rules), field.cell_of(self.pilot.tank));
        let hunted = players.iter().map(|player| &player.pursuit).filter(|it| it.is_on());
        match hunted.min_by_key(|pursuit| pursuit.steps(here).unwrap_or(u32::MAX)) {
            Some(pursuit) => {
                let way = pursuit.way_for(self.pilot.tank, field);
                self.pilot.pursue(field, gait, chance, way, has_a_target);
            }
            None => self.pilot.roam(field, gait, chance, |_| false),
        }
    }

    fn hunt_and_fire(&mut self, situation: &mut Situation<'_>) {
        let (id, sight, players) = (self.pilot.tank, self.orders.sight, situation.players);
        let is_near = |field: &Battlefield, player: TankId| {
            sight.is_none_or(|Cells(far)| field.cell_of(id).rings_to(field.cell_of(player)) <= far)
        };
        let sees_one = |field: &Battlefield| {
            let mut hunted =
                players.iter().filter(|it| it.pursuit.is_on()).map(|it| it.driver.tank);
            hunted.any(|player| is_near(field, player) && field.sees(id, player))
        };
        self.hunt(situation, sees_one);
        if situation.field.is_loaded(id) && sees_one(situation.field) {
            situation.field.fire(id, self.orders.reload);
        }
    }

    fn roam_and_fire(&mut self, Situation { field, rules, chance, .. }: &mut Situation<'_>) {
        self.pilot.roam(field, self.gait(rules), chance, |_| false);
        let (now, period) = (field.time(), self.orders.reload.0);
        if (now.0 - 1).is_multiple_of(period) {
            self.fires_at = now + Ticks(chance.below(period));
        }
        if now == self.fires_at && field.is_loaded(self.pilot.tank) {
            field.fire(self.pilot.tank, Ticks(0));
        }
    }

    fn gait(&self, rules: &Rules) -> Gait {
        let speed = self.orders.speed;
        Gait { speed, turn_period: rules.white_turn_period, blocked_pause: rules.blocked_pause }
    }
}
