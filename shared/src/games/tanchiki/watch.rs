//! What guards and patrols do.

use pathfinding::prelude::astar;

use super::{
    enemy::{Enemy, Situation},
    orders::Task,
};
use crate::{
    games::{
        battlefield::{Battlefield, Event, Point, Stance, TankId},
        objects::{Colour, line_of_sight},
    },
    grid::{Cell, Direction},
    map::Tile,
    playtest::Cause,
    units::{Length, Speed, Ticks},
};

/// A tank that has looked at so many cells for its way back gives up for a while.
const MOST_CELLS_SEARCHED: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Watch {
    /// Where a guard looks.
    facing: Direction,
    /// Which corner of its round a patrol is making for.
    corner: usize,
    mode: Mode,
    jammed_for: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
enum Mode {
    OnDuty,
    Chasing {
        until: Ticks,
    },
    /// By these cells, of which it is in the last.
    Returning(Vec<Cell>),
    /// It has found no way back.
    Lost {
        until: Ticks,
    },
}

impl Watch {
    pub(super) fn new(facing: Direction) -> Self {
        Self { facing, corner: 0, mode: Mode::OnDuty, jammed_for: Ticks(0) }
    }
}

/// Where a guard or a patrol is and looks, and for how long.
pub(super) struct Pose {
    pub(super) cell: Cell,
    pub(super) facing: Direction,
    pub(super) lasts: Ticks,
}

impl Enemy {
    pub(super) fn is_looking(&self, field: &Battlefield) -> bool {
        matches!(field[self.pilot.tank].stance, Stance::Watching | Stance::Alarmed)
    }

    /// The cells in which it would see a player who is not in a green bush.
    pub(super) fn cells_in_sight<'a>(
        &self,
        field: &'a Battlefield,
    ) -> impl Iterator<Item = Cell> + use<'a> {
        let id = self.pilot.tank;
        line_of_sight(field.map(), (field.cell_of(id), field[id].facing), self.orders.sight)
    }

    /// It goes by the cells that the tanks' middles are in, so that a player is seen exactly where that is drawn.
    pub(super) fn sees_a_player(&self, field: &Battlefield) -> bool {
        let (here, facing) = (field.cell_of(self.pilot.tank), field[self.pilot.tank].facing);
        (0..field.players().len()).map(TankId::of_seat).any(|player| {
            let there = field.cell_of(player);
            here.way_to(there) == Some(facing)
                && field.is_exposed(&field[player])
                && self.cells_in_sight(field).any(|cell| cell == there)
        })
    }

    pub(super) fn keep_watch(&mut self, situation: &mut Situation<'_>) {
        let (id, field) = (self.pilot.tank, &mut *situation.field);
        let (sees, now) = (self.sees_a_player(field), field.time());
        if sees {
            if field[id].stance != Stance::Alarmed {
                field.events.push(Event::Spotted { by: field.cell_of(id) });
                field.causes.push(Cause::Sighting(field[id].culprit()));
            }
            if field.is_loaded(id) {
                field.fire(id, self.orders.reload);
            }
            if self.orders.colour == Colour::Red && self.orders.speed != Speed(0) {
                self.watch.mode = Mode::Chasing { until: now + situation.rules.alert_time };
            }
        }
        let is_chasing = matches!(self.watch.mode, Mode::Chasing { until } if now < until);
        field[id].stance = if sees || is_chasing { Stance::Alarmed } else { Stance::Watching };
        if is_chasing {
            self.hunt(situation, |_| sees);
        } else if !sees && !field[id].is_sliding() && self.orders.speed != Speed(0) {
            self.go_about_duty(field, situation.rules.white_turn_period);
        }
    }

    /// Its post, or the next corner of its round.
    fn goal(&self) -> Cell {
        match &self.orders.task {
            Task::Patrol(round) => round.corners()[self.watch.corner],
            _ => self.orders.cell,
        }
    }

    fn turn_to_next_corner(&mut self) {
        if let Task::Patrol(round) = &self.orders.task {
            self.watch.corner = round.after(self.watch.corner);
        }
    }

    /// It bears a jam for `patience`, and then looks for a way round.
    fn go_about_duty(&mut self, field: &mut Battlefield, patience: Ticks) {
        let (id, pace) = (self.pilot.tank, self.orders.speed.per_tick());
        let here = field.cell_of(id);
        if here == self.goal() {
            self.watch.mode = Mode::OnDuty;
            if !self.pilot.settle(field, pace) {
                return;
            }
            self.turn_to_next_corner();
            if here == self.goal() {
                field[id].facing = self.watch.facing;
                return;
            }
        }
        let goal = self.goal();
        let way = match &mut self.watch.mode {
            Mode::OnDuty => here.way_to(goal),
            Mode::Returning(cells) => way_on(cells, field, here),
            Mode::Lost { until } if field.time() < *until => return,
            Mode::Lost { .. } | Mode::Chasing { .. } => None,
        };
        let has_moved = way.is_some_and(|way| self.pilot.follow(field, way, pace));
        self.watch.jammed_for = if has_moved { Ticks(0) } else { self.watch.jammed_for + Ticks(1) };
        if way.is_none() || self.watch.jammed_for > patience {
            let obstacle = way.map(|way| here.step(way));
            self.watch.jammed_for = Ticks(0);
            self.watch.mode = if let Some(cells) = way_back(field, here, goal, obstacle) {
                Mode::Returning(cells)
            } else {
                // Two patrols that meet in a corridor both turn back.
                self.turn_to_next_corner();
                Mode::Lost { until: field.time() + patience }
            };
        }
    }

    /// What it will do from now on, if nothing disturbs it. One that is off its duty is taken to stay as it is.
    pub(super) fn forecast(&self, field: &Battlefield) -> Box<dyn Iterator<Item = Pose> + '_> {
        let (id, speed) = (self.pilot.tank, self.orders.speed);
        let (here, facing) = (field.cell_of(id), field[id].facing);
        let stays = Box::new(std::iter::once(Pose { cell: here, facing, lasts: Ticks(u32::MAX) }));
        let Task::Patrol(round) = &self.orders.task else { return stays };
        let has_a_round = round.after(round.corners().len() - 1) != round.corners().len() - 1;
        if self.watch.mode != Mode::OnDuty || speed == Speed(0) || !has_a_round {
            return stays;
        }
        let (mut place, mut corner) = (field[id].corner, self.watch.corner);
        // Each pose is half a cell's drive: from the middle of a cell to its side, or from there to the next middle.
        Box::new(std::iter::from_fn(move || {
            if place == Point::corner_of(round.corners()[corner]) {
                corner = round.after(corner);
            }
            let (facing, distance) =
                (Point::corner_of(round.corners()[corner]) - place).longer_leg();
            let rest = Length((distance.0 - 1).rem_euclid(Length::HALF_CELL.0) + 1);
            let cell = place.moved(facing, rest / 2).nearest_cell();
            place = place.moved(facing, rest);
            Some(Pose { cell, facing, lasts: speed.nearest_time_for(rest) })
        }))
    }
}

/// The direction to the next of `cells`, unless the tank has strayed from them.
fn way_on(cells: &mut Vec<Cell>, field: &Battlefield, here: Cell) -> Option<Direction> {
    if cells.last() != Some(&here) {
        cells.pop();
    }
    let [.., next, last] = cells[..] else { return None };
    let leads_on = |&way: &Direction| field.ground().drive_over(last, way, is_open) == Some(next);
    Direction::ALL.into_iter().find(leads_on).filter(|_| last == here)
}

/// From the goal back to `here`.
fn way_back(
    field: &Battlefield,
    here: Cell,
    goal: Cell,
    obstacle: Option<Cell>,
) -> Option<Vec<Cell>> {
    let mut searched = 0;
    let onward = |&cell: &Cell| {
        searched += 1;
        let ways =
            Direction::ALL.into_iter().take(if searched < MOST_CELLS_SEARCHED { 4 } else { 0 });
        let ends = ways.filter_map(move |way| field.ground().drive_over(cell, way, is_open));
        ends.filter(move |&end| Some(end) != obstacle).map(|end| (end, 1))
    };
    let (mut cells, _) = astar(&here, onward, |cell| cell.steps_to(goal), |&cell| cell == goal)?;
    cells.reverse();
    Some(cells)
}

fn is_open(tile: Tile) -> bool {
    !tile.stops_tanks()
}
