//! Which way to shoot, and when.

use super::{
    lane::{Lane, STRIKE},
    objective::Objective,
    params::BotParams,
    sight::{Foe, Sight},
};
use crate::{
    games::battlefield::{Battlefield, TankKind},
    grid::Direction,
    map::Tile,
    units::{Length, Speed, Ticks},
};

/// It aims this far inside a tank's side, since the tank may slow or turn.
const MARGIN: Length = Length::from_pixels(2);

/// An enemy that is in a line of fire, or is about to drive into one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub(super) direction: Direction,
    /// Until a shell should be fired.
    pub(super) wait: Ticks,
    pub(super) distance: Length,
}

pub(super) struct Gunner<'a> {
    pub(super) field: &'a Battlefield,
    pub(super) sight: &'a Sight,
    pub(super) params: &'a BotParams,
    pub(super) objective: &'a Objective,
    pub(super) shell_speed: Speed,
    /// It has been held up for so long that it takes on anything.
    pub(super) is_impatient: bool,
}

impl Gunner<'_> {
    /// Of the openings that come within `patience`, the one at its mark, or else the soonest.
    pub(super) fn best_opening(&self, patience: Ticks) -> Option<Opening> {
        let centre = self.field.wrap(self.field[self.sight.own].centre());
        let openings = self.sight.foes.iter().filter_map(|foe| {
            let directions = (foe.centre - centre).directions().into_iter();
            let openings =
                directions.filter_map(|way| self.opening(foe, Lane::of_gun(centre, way), patience));
            Some((
                Some(foe.id) != self.objective.mark,
                openings.min_by_key(|opening| opening.wait)?,
            ))
        });
        let best =
            openings.min_by_key(|&(is_other, opening)| (is_other, opening.wait, opening.distance));
        best.map(|(_, opening)| opening)
    }

    fn opening(&self, foe: &Foe, lane: Lane, patience: Ticks) -> Option<Opening> {
        let (direction, distance) = (lane.direction, lane.along(foe.centre));
        let is_mark = Some(foe.id) == self.objective.mark;
        let here = self.field.cell_of(self.sight.own);
        // A slide ends against it, and on ice there is no stepping round.
        let bars_slide = here.steps_to(foe.cell) == 1 && self.field.map[here] == Tile::Ice;
        let must_go = is_mark || bars_slide || (self.is_impatient && distance < Length::CELL * 2);
        if foe.is_best_left_alone() && !must_go {
            return None;
        }
        // At close quarters there is no time to meet its shells, and a tough one outlasts the bot.
        let is_a_brawl = foe.kind == TankKind::Red && foe.lives > 2 && distance < Length::CELL * 2;
        let can_run = self.params.shuns_brawls && self.objective.is_hurried;
        if is_a_brawl && can_run && !is_mark && !self.is_impatient {
            return None;
        }
        let is_faced = direction == self.field[self.sight.own].facing;
        // A red tank fires from any distance, and goes on until it is answered.
        let is_a_duel = foe.kind == TankKind::Red
            && foe.facing == direction.turned(2)
            && (is_faced || (self.sight.is_alert && !self.objective.is_hurried));
        let range = if is_a_duel || (is_mark && self.objective.is_a_hunt) {
            distance
        } else if is_mark || is_faced {
            self.params.range
        } else if self.sight.is_alert && !self.objective.is_hurried {
            self.params.flank_range
        } else {
            Length::CELL
        };
        if !(Length::ZERO..=range).contains(&distance) {
            return None;
        }
        let wait = self.wait_for(foe, lane).filter(|&wait| wait <= patience)?;
        (lane.is_open_to(foe.centre, &self.field.map) && !self.is_doomed(foe)).then_some(Opening {
            direction,
            wait,
            distance,
        })
    }

    /// How long a shell should wait before it starts along `lane`, if it can hit `foe` at all.
    fn wait_for(&self, foe: &Foe, lane: Lane) -> Option<Ticks> {
        let flight = self.shell_speed.time_for(lane.along(foe.centre) - STRIKE);
        let (aside, drift) = (lane.aside(foe.centre), lane.across(foe.pace));
        let aside_after = |time: Ticks| aside + drift * time.0 as i32;
        let (on_arrival, reach) = (aside_after(flight), STRIKE - MARGIN);
        let is_coming = on_arrival.0.signum() * drift.0.signum() < 0;
        let to_line = if on_arrival.abs() < reach {
            Ticks(0)
        } else if is_coming {
            Speed(drift.0.abs()).time_for(on_arrival.abs() - reach) + Ticks(1)
        } else {
            return None;
        };
        let wait = to_line.max(foe.shielded_until - self.field.time() - flight);
        (aside_after(wait + flight).abs() < reach).then_some(wait)
    }

    /// Whether shells enough are on their way to it already.
    fn is_doomed(&self, foe: &Foe) -> bool {
        let ours = self.field.shells().iter().filter(|shell| !shell.fired_by.is_enemy());
        let lanes = ours.map(|shell| Lane { from: shell.centre, direction: shell.direction });
        let true_ones = lanes.filter(|&lane| {
            lane.along(foe.centre) > Length::ZERO && self.wait_for(foe, lane) == Some(Ticks(0))
        });
        true_ones.count() >= foe.lives as usize
    }
}
