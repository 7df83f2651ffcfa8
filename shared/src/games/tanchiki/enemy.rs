//! What white and red tanks do.

use super::{player::Player, rules::Rules};
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Gait, Pilot, TankId, TankKind},
    units::{Speed, Ticks},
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
    fires_at: Ticks,
}

impl Enemy {
    pub(super) fn new(tank: TankId) -> Self {
        Self { pilot: Pilot::new(tank), fires_at: Ticks(0) }
    }

    pub(super) fn act(&mut self, situation: &mut Situation<'_>) {
        if situation.field[self.pilot.tank].kind == TankKind::Red {
            self.hunt(situation);
        } else {
            self.roam_and_fire(situation);
        }
    }

    /// Goes for the nearest player who is not hidden, and fires at any such who is straight ahead.
    fn hunt(&mut self, Situation { field, rules, chance, players }: &mut Situation<'_>) {
        let (id, gait) = (self.pilot.tank, gait(rules, rules.red_speed));
        let hunted = || {
            players.iter().filter_map(|player| Some((player.driver.tank, player.routes.as_ref()?)))
        };
        let sees_one = |field: &Battlefield| hunted().any(|(player, _)| field.sees(id, player));
        let here = field.cell_of(id);
        match hunted().min_by_key(|(_, routes)| routes.steps(here).unwrap_or(u32::MAX)) {
            Some((_, routes)) => self.pilot.pursue(field, gait, chance, routes, sees_one),
            None => self.pilot.roam(field, gait, chance, |_| false),
        }
        if field.is_loaded(id) && sees_one(field) {
            field.fire(id, rules.red_reload);
        }
    }

    fn roam_and_fire(&mut self, Situation { field, rules, chance, .. }: &mut Situation<'_>) {
        self.pilot.roam(field, gait(rules, rules.white_speed), chance, |_| false);
        let (now, period) = (field.time(), rules.white_fire_period.0);
        if (now.0 - 1).is_multiple_of(period) {
            self.fires_at = now + Ticks(chance.below(period));
        }
        if now == self.fires_at && field.is_loaded(self.pilot.tank) {
            field.fire(self.pilot.tank, Ticks(0));
        }
    }
}

fn gait(rules: &Rules, speed: Speed) -> Gait {
    Gait { speed, turn_period: rules.white_turn_period, blocked_pause: rules.blocked_pause }
}
