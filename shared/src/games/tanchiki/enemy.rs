//! How white and red tanks drive and fire.

use super::rules::Rules;
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, TankId, TankKind},
    grid::{Direction, Distances},
    units::{Length, Ticks},
};

/// Enemies always line up with a gap.
const ASSIST: Length = Length::HALF_CELL;

/// The player, as red tanks know of them while they are not hidden.
#[derive(Clone, Copy)]
pub(super) struct Quarry<'a> {
    pub(super) tank: TankId,
    pub(super) distances: &'a Distances,
}

/// What every enemy acts on during one step.
pub(super) struct Situation<'a> {
    pub(super) field: &'a mut Battlefield,
    pub(super) rules: &'a Rules,
    pub(super) chance: &'a mut Chance,
    pub(super) quarry: Option<Quarry<'a>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Enemy {
    pub(super) tank: TankId,
    fires_at: Ticks,
    keeps_direction_until: Ticks,
    /// A red tank in a jam roams for a while, or two of them could wait for each other for ever.
    roams_until: Ticks,
    jammed_for: Ticks,
}

impl Enemy {
    pub(super) fn new(tank: TankId) -> Self {
        let start = Ticks(0);
        Self {
            tank,
            fires_at: start,
            keeps_direction_until: start,
            roams_until: start,
            jammed_for: start,
        }
    }

    pub(super) fn act(&mut self, situation: &mut Situation<'_>) {
        if situation.field[self.tank].kind == TankKind::Red {
            self.act_red(situation);
        } else {
            self.roam(situation, situation.rules.white_speed.per_tick());
            self.fire_at_random(situation);
        }
    }

    fn act_red(&mut self, situation: &mut Situation<'_>) {
        let (id, rules, now) = (self.tank, situation.rules, situation.field.time());
        let distance = rules.red_speed.per_tick();
        let Some(quarry) = situation.quarry else {
            return self.roam(situation, distance);
        };
        let way =
            quarry.distances.way_from(situation.field.cell_of(id), situation.field[id].facing);
        match way.filter(|_| self.roams_until <= now) {
            None => self.roam(situation, distance),
            Some(way)
                if self.follow(situation.field, way, distance)
                    || situation.field.sees(id, quarry.tank) =>
            {
                self.jammed_for = Ticks(0);
            }
            Some(_) if self.jammed_for < rules.white_turn_period => {
                self.jammed_for = self.jammed_for + Ticks(1);
            }
            Some(_) => {
                (self.jammed_for, self.roams_until) = (Ticks(0), now + rules.white_turn_period);
            }
        }
        if situation.field.is_loaded(id) && situation.field.sees(id, quarry.tank) {
            situation.field.fire(id, rules.red_reload);
        }
    }

    /// Drives along a route, finishing the cell it is in before it turns. Returns whether it moved.
    fn follow(&self, field: &mut Battlefield, way: Direction, distance: Length) -> bool {
        let lined_up = field.way_to_lane(self.tank, way).is_some_and(|(side, offset)| {
            field.drive(self.tank, side, offset.min(distance), Length::ZERO)
        });
        lined_up || field.drive(self.tank, way, distance, ASSIST)
    }

    fn roam(&mut self, situation: &mut Situation<'_>, distance: Length) {
        let Situation { field, rules, chance, .. } = situation;
        let (id, now) = (self.tank, field.time());
        let mut direction = field[id].facing;
        if now.0.is_multiple_of(rules.white_turn_period.0) {
            direction = direction.turned(chance.below(4) as usize);
        }
        let blocked = !field.drive(id, direction, distance, ASSIST) && distance > Length::ZERO;
        if blocked && self.keeps_direction_until <= now {
            let mut ways = Direction::ALL;
            chance.shuffle(&mut ways);
            if let Some(open) = ways.into_iter().find(|&way| field.can_drive(id, way, ASSIST)) {
                field[id].facing = open;
            }
            self.keeps_direction_until = now + rules.blocked_pause;
        }
    }

    fn fire_at_random(&mut self, situation: &mut Situation<'_>) {
        let (now, period) = (situation.field.time(), situation.rules.white_fire_period.0);
        if (now.0 - 1).is_multiple_of(period) {
            self.fires_at = now + Ticks(situation.chance.below(period));
        }
        if now == self.fires_at {
            situation.field.fire(self.tank, Ticks(0));
        }
    }
}
