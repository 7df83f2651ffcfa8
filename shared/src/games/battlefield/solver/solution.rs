//! A way to win from cell to cell, as it is shown and as bots follow it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    deeds::{ANY_TANK, Stage, Wishes},
    effort::{Effort, Exhausted},
    layout::{Layout, Move},
    search::{Hop, Win},
    shots::Shot,
};
use crate::{
    games::{Route, objects::Signal},
    grid::{Cell, Direction, Search, SearchGoal},
    map::Tile,
};

/// The cost of driving a cell, against 1 for a turn. Of the shortest ways, the straightest is taken.
const STEP: u32 = 1024;
const STEPS_WORTH_A_SHOT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    Key(Signal),
    Switch(Signal),
    /// With the signal that it gives, if that matters.
    Tank(Option<Signal>),
    Grenade,
    /// Concrete at the end of a slide, which must be shot from elsewhere.
    Wall,
    /// One of two players must be here before the other goes on.
    Wait,
    Finish,
}

impl Errand {
    pub fn gives(self) -> Option<Signal> {
        match self {
            Self::Key(signal) | Self::Switch(signal) => Some(signal),
            Self::Tank(signal) => signal,
            _ => None,
        }
    }

    pub(crate) fn is_shot(self) -> bool {
        matches!(self, Self::Switch(_) | Self::Tank(_) | Self::Wall)
    }
}

/// One thing that a solution does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Whose it is, counting from 0.
    pub seat: usize,
    pub errand: Errand,
    pub cell: Cell,
    /// It is done by driving or firing from this cell in this direction.
    pub from: Cell,
    pub way: Direction,
}

pub(crate) struct Solution {
    pub(crate) steps: Vec<Step>,
    /// For each player.
    pub(crate) routes: Vec<Route>,
}

impl Layout<'_> {
    pub(super) fn trace(
        &self,
        win: &Win,
        wishes: Wishes,
        effort: &Effort,
    ) -> Result<Solution, Exhausted> {
        let route = |&start| Route::starting_at(start);
        let mut tracer = Tracer {
            layout: self,
            wishes,
            effort,
            search: Search::new(self.map.size()),
            spares_walls: true,
            solution: Solution {
                steps: Vec::new(),
                routes: self.puzzle.starts.iter().map(route).collect(),
            },
        };
        let mut stage = win.start.stage;
        for (nth, hop) in win.hops.iter().enumerate() {
            let is_on_the_way = hop.to.stage == stage
                && win.hops.get(nth + 1).is_some_and(|next| next.seat == hop.seat);
            if !is_on_the_way {
                tracer.follow(hop, &win.stages[stage], &win.stages[hop.to.stage])?;
            }
            stage = hop.to.stage;
        }
        Ok(tracer.solution)
    }
}

struct Tracer<'a> {
    layout: &'a Layout<'a>,
    wishes: Wishes,
    effort: &'a Effort,
    search: Search,
    /// It goes round concrete, until it has once found that it cannot.
    spares_walls: bool,
    solution: Solution,
}

impl Tracer<'_> {
    /// Takes a player by the shortest way to a move that does the same as that of `hop`, and makes it.
    fn follow(&mut self, hop: &Hop, before: &Stage, after: &Stage) -> Result<(), Exhausted> {
        let (layout, wishes, seat) = (self.layout, self.wishes, hop.seat);
        let room = layout.rooms[hop.to.cells[seat]];
        let way_from = |from: Cell| match hop.made {
            Move::Shoot(shot) => layout.does_as_well(from, shot).then_some(shot.way),
            Move::Drive { .. } => Direction::ALL.into_iter().find(|&way| {
                let next = layout.map.size().wrap(from.step(way));
                let stays = layout.rooms[from] == layout.rooms[next];
                let made = (!stays)
                    .then(|| layout.make(Move::Drive { from, way }, before, wishes))
                    .flatten();
                made.is_some_and(|(end, stage)| layout.rooms[end] == room && *stage == *after)
            }),
        };
        let legs = self.legs(seat, before, |cell| way_from(cell).is_some())?;
        for &(from, way) in &legs {
            self.drive(seat, (from, way), before);
        }
        let from = self.here(seat);
        let way = way_from(from).ok_or(Exhausted)?;
        let step = |errand, cell| Step { seat, errand, cell, from, way };
        if let Move::Shoot(shot) = hop.made {
            let deed = layout.deeds.all[shot.deed];
            let cell = if shot.deed == ANY_TANK { shot.at } else { deed.cell };
            self.solution.steps.push(step(deed.errand, cell));
            return Ok(());
        }
        self.drive(seat, (from, way), before);
        let deeds = after.done.difference(&before.done).map(|deed| layout.deeds.all[deed]);
        let taken = deeds.filter(|deed| !deed.errand.is_shot());
        let mut steps: Vec<_> = taken.map(|deed| step(deed.errand, deed.cell)).collect();
        steps.sort_by_key(|step| step.cell.steps_to(from));
        if layout.is_won(after, room) {
            steps.push(step(Errand::Finish, room.0));
        } else if steps.is_empty() && !layout.is_reversible {
            steps.push(step(Errand::Wait, self.here(seat)));
        }
        self.solution.steps.extend(steps);
        Ok(())
    }

    fn here(&self, seat: usize) -> Cell {
        self.solution.routes[seat].end()
    }

    /// The drives that take a player to the nearest cell that `is_goal`, and change nothing.
    fn legs(
        &mut self,
        seat: usize,
        stage: &Stage,
        is_goal: impl Fn(Cell) -> bool,
    ) -> Result<Vec<(Cell, Direction)>, Exhausted> {
        let (layout, wishes, effort) = (self.layout, self.wishes, self.effort);
        let spares_walls = self.spares_walls;
        let step = |from: Cell, way| {
            let (end, Cow::Borrowed(_)) = layout.make(Move::Drive { from, way }, stage, wishes)?
            else {
                return None;
            };
            let is_wall = layout.map[end] == Tile::Concrete && layout.brake_in(end).is_none();
            let next = layout.map.size().wrap(from.step(way));
            let cells =
                if layout.map[next] == Tile::Ice { 1 + next.steps_to(end) as u32 } else { 1 };
            effort.spend(usize::from(way == Direction::Up) * cells as usize).ok()?;
            (!is_wall || !spares_walls)
                .then_some((end, STEP * if is_wall { STEPS_WORTH_A_SHOT } else { cells.min(4) }))
        };
        let stay = |cell, _| is_goal(cell).then_some(0);
        let goal = SearchGoal { from: self.here(seat), step, turn: 1, stay, estimate: |_| 0 };
        match self.search.run(&goal) {
            Some(back) => Ok(back.windows(2).rev().map(|pair| (pair[1].0, pair[0].1)).collect()),
            None if std::mem::take(&mut self.spares_walls) => self.legs(seat, stage, is_goal),
            None => Err(Exhausted),
        }
    }

    fn drive(&mut self, seat: usize, (from, way): (Cell, Direction), stage: &Stage) {
        if let Some((end, _)) = self.layout.make(Move::Drive { from, way }, stage, self.wishes) {
            self.solution.routes[seat].add_drive(self.layout.ground(stage, self.wishes), way, end);
        }
    }
}

impl Layout<'_> {
    /// Whether a shot from `cell` does what `shot` does, with nothing more in its way.
    fn does_as_well(&self, cell: Cell, shot: Shot) -> bool {
        let further = Shot { from: cell, at: shot.from, ..shot };
        let is_clear = |cell: Cell| !self.puzzle.ground.map[cell].stops_shells();
        cell == shot.from
            || (cell.way_to(shot.from) == Some(shot.way)
                && self.rooms[cell] == self.rooms[shot.from]
                && further.line().chain([shot.from]).all(is_clear))
    }
}
