//! How an enemy finds its way. Whether it roams or pursues is for its game to say.

use super::{field::Battlefield, tank::TankId};
use crate::{
    chance::Chance,
    grid::Direction,
    units::{Length, Speed, Ticks},
};

/// Enemies always line up with a gap.
const ASSIST: Length = Length::HALF_CELL;

/// The numbers that an enemy drives by.
#[derive(Clone, Copy)]
pub(crate) struct Gait {
    pub(crate) speed: Speed,
    /// How often it picks a direction, and how long it bears a jam.
    pub(crate) turn_period: Ticks,
    pub(crate) blocked_pause: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pilot {
    pub(crate) tank: TankId,
    keeps_direction_until: Ticks,
    /// A pursuer in a jam roams for a while, or two of them could wait for each other for ever.
    roams_until: Ticks,
    jammed_for: Ticks,
}

impl Pilot {
    pub(crate) fn new(tank: TankId) -> Self {
        Self { tank, keeps_direction_until: Ticks(0), roams_until: Ticks(0), jammed_for: Ticks(0) }
    }

    /// Drives on, and turns at random at intervals and when it is blocked, unless it `has_a_target`.
    pub(crate) fn roam(
        &mut self,
        field: &mut Battlefield,
        gait: Gait,
        chance: &mut Chance,
        has_a_target: impl Fn(&Battlefield) -> bool,
    ) {
        let (id, now, distance) = (self.tank, field.time(), gait.speed.per_tick());
        let mut direction = field[id].facing;
        if now.0.is_multiple_of(gait.turn_period.0) {
            direction = direction.turned(chance.below(4) as usize);
        }
        let blocked = !field.drive(id, direction, distance, ASSIST) && distance > Length::ZERO;
        if blocked && self.keeps_direction_until <= now && !has_a_target(field) {
            let mut ways = Direction::ALL;
            chance.shuffle(&mut ways);
            if let Some(open) = ways.into_iter().find(|&way| field.can_drive(id, way, ASSIST)) {
                field[id].facing = open;
            }
            self.keeps_direction_until = now + gait.blocked_pause;
        }
    }

    /// Drives on by the `way` of its route, or roams if there is none. Standing still is no jam
    /// while it `has_a_target`.
    pub(crate) fn pursue(
        &mut self,
        field: &mut Battlefield,
        gait: Gait,
        chance: &mut Chance,
        way: Option<Direction>,
        has_a_target: impl Fn(&Battlefield) -> bool,
    ) {
        match way.filter(|_| self.roams_until <= field.time()) {
            None => self.roam(field, gait, chance, has_a_target),
            Some(way) if self.follow(field, way, gait.speed.per_tick()) || has_a_target(field) => {
                self.jammed_for = Ticks(0);
            }
            Some(_) if self.jammed_for < gait.turn_period => {
                self.jammed_for = self.jammed_for + Ticks(1);
            }
            Some(_) => {
                (self.jammed_for, self.roams_until) = (Ticks(0), field.time() + gait.turn_period);
            }
        }
    }

    /// Drives along a route, finishing the cell it is in before it turns. Returns whether it moved.
    pub(crate) fn follow(&self, field: &mut Battlefield, way: Direction, distance: Length) -> bool {
        let lined_up = field
            .way_to_lane(self.tank, way)
            .is_some_and(|(side, offset)| field.nudge(self.tank, side, offset.min(distance)));
        lined_up || field.drive(self.tank, way, distance, ASSIST)
    }

    /// Drives towards the middle of the cell that it is in. Returns whether it is there already.
    pub(crate) fn settle(&self, field: &mut Battlefield, distance: Length) -> bool {
        let across = [Direction::Up, Direction::Right];
        let astray = across.into_iter().find_map(|way| field.way_to_lane(self.tank, way));
        if let Some((side, offset)) = astray {
            field.nudge(self.tank, side, offset.min(distance));
        }
        astray.is_none()
    }
}
