//! When to be where, so as to keep out of sight.
//!
//! Time is cut into slots of one cell's drive. Each cell has a bit for each slot, so that one pass over the map
//! tries every moment of setting off at once.

use std::collections::VecDeque;

use super::{
    navigator::Navigator,
    route::{Route, Stop},
};
use crate::{
    games::battlefield::{Battlefield, Point, TankId},
    grid::{Cell, Direction, Grid, Size},
    units::{Length, Speed, Ticks},
};

type Slots = u128;

/// It plans for this many cells of its route, and so far to each side of where it is.
const REACH: i32 = 24;
/// How late it may be, on top of one turn on the spot.
const LEEWAY: Ticks = Ticks(4);

pub(crate) struct Timetable {
    /// When it is in the middle of its own cell.
    start: Ticks,
    slot: Ticks,
    leeway: Ticks,
    /// The top left cell of those that it covers.
    first: Cell,
    /// The slots in which each cell is watched.
    watched: Grid<Slots>,
}

impl Timetable {
    /// For a tank that drives at `speed`, and takes `turn_time` to set off in a new direction.
    pub(crate) fn new(
        field: &Battlefield,
        own: TankId,
        (speed, turn_time): (Speed, Ticks),
    ) -> Self {
        let (tank, now, size) = (&field[own], field.time(), field.map.size());
        let here = size.wrap(tank.corner.nearest_cell());
        let (_, astray) = (Point::corner_of(tank.corner.nearest_cell()) - tank.corner).longer_leg();
        let around = Cell::new(REACH, REACH);
        let (first, last) = (size.clamp(here - around), size.clamp(here + around));
        Self {
            start: now + speed.time_for(astray),
            slot: speed.nearest_time_for(Length::CELL),
            leeway: Self::leeway(turn_time),
            first,
            watched: Grid::filled(
                Size::new(last.column - first.column + 1, last.row - first.row + 1),
                0,
            ),
        }
    }

    pub(super) fn leeway(turn_time: Ticks) -> Ticks {
        turn_time + LEEWAY
    }

    /// What happens after this is of no account.
    pub(crate) fn horizon(&self) -> Ticks {
        self.start + self.slot * Slots::BITS
    }

    /// Notes that it must not be in any of `cells` between two moments.
    pub(crate) fn keep_out(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        from: Ticks,
        until: Ticks,
    ) {
        // In a slot, its middle is in the cell for half a slot before and after.
        let slot_at = |time: Ticks| (time + Ticks(self.slot.0 / 2) - self.start).0 / self.slot.0;
        let (first, last) = (slot_at(from - self.leeway), slot_at(until + LEEWAY));
        let from_first = Slots::MAX.checked_shl(first).unwrap_or(0);
        let slots = from_first & Slots::MAX >> (Slots::BITS - 1).saturating_sub(last);
        for cell in cells.map(|cell| cell - self.first) {
            if self.watched.size().contains(cell) {
                self.watched[cell] |= slots;
            }
        }
    }

    /// The slots in which a cell is not watched.
    fn safe(&self, cell: Cell) -> Slots {
        self.watched.get(cell - self.first).map_or(0, |watched| !watched)
    }

    pub(crate) fn is_ever_watched(&self, cell: Cell) -> bool {
        self.watched.get(cell - self.first).is_some_and(|watched| watched != 0)
    }

    /// The slots in which it can be in each cell, never having been seen.
    fn arrivals(&self, here: Cell, leads_on: impl Fn(Cell, Direction) -> bool) -> Grid<Slots> {
        let mut arrivals = Grid::filled(self.watched.size(), 0);
        arrivals[here - self.first] = and_waiting(1, self.safe(here) | 1);
        let mut queue = VecDeque::from([here]);
        while let Some(cell) = queue.pop_front() {
            let leaves = arrivals[cell - self.first] << 1;
            for way in Direction::ALL {
                let (next, safe) = (cell.step(way), self.safe(cell.step(way)));
                let so_far = arrivals.get(next - self.first).unwrap_or(0);
                if leaves & safe & !so_far != 0 && leads_on(cell, way) {
                    arrivals[next - self.first] |= and_waiting(leaves & safe, safe);
                    queue.push_back(next);
                }
            }
        }
        arrivals
    }
}

/// `arrivals`, and each later slot up to the first that is not `safe`. The carry of a sum runs through just those.
fn and_waiting(arrivals: Slots, safe: Slots) -> Slots {
    (safe.wrapping_add(arrivals) ^ safe) & safe | arrivals
}

impl Navigator {
    /// Bends and times its route so that it is never seen, if that can be done. Returns whether it can.
    pub(crate) fn keep_to(&mut self, timetable: &Timetable) -> bool {
        let (here, ground) = (self.here(), self.ground());
        let mut ahead: Vec<Cell> = self.cells_ahead().collect();
        if !ahead.iter().chain([&here]).any(|&cell| timetable.is_ever_watched(cell)) {
            return true;
        }
        // Ice or a teleport takes over in the last cell, and a far goal is planned for when it is nearer.
        let last = ahead.pop_if(|_| self.route.rest.is_some());
        let is_near =
            |&(nth, &cell): &(usize, &Cell)| nth < REACH as usize && cell.steps_to(here) <= REACH;
        let near = ahead.iter().enumerate().take_while(is_near).count();
        let is_whole = near == ahead.len();
        let haven = || ahead[..near].iter().rfind(|&&cell| !timetable.is_ever_watched(cell));
        let Some(&goal) = (if is_whole { ahead.last().or(Some(&here)) } else { haven() }) else {
            return false;
        };
        let leads_on = |cell: Cell, way| {
            let next = cell.step(way);
            (self.is_harmless(next) || ahead[..near].contains(&next))
                && (ground.is_two_way || !ground.is_against_arrow(cell, way))
        };
        let arrivals = timetable.arrivals(here, leads_on);
        let can_be_in = |cell: Cell, slot: u32| {
            arrivals.get(cell - timetable.first).is_some_and(|slots| slots >> slot & 1 == 1)
        };
        // It is best if there is time to do something there, and to get away.
        let (there, safe) = (arrivals[goal - timetable.first], timetable.safe(goal));
        let Some(slots) =
            [there & safe >> 1 & safe >> 2 & safe >> 3, there].into_iter().find(|&it| it != 0)
        else {
            return false;
        };
        let leaves_at = |slot| Some(timetable.start + timetable.slot * slot);
        let (mut cell, arrives) = (goal, slots.trailing_zeros());
        let onward =
            last.filter(|_| is_whole).map(|cell| Stop { cell, leaves_at: leaves_at(arrives) });
        let mut stops = Vec::from_iter(onward);
        for slot in (0..arrives).rev() {
            if !can_be_in(cell, slot) {
                stops.push(Stop { cell, leaves_at: leaves_at(slot) });
                let before = Direction::ALL.map(|way| (cell.step(way.turned(2)), way));
                let came = before
                    .into_iter()
                    .find(|&(from, way)| can_be_in(from, slot) && leads_on(from, way));
                cell = came.map_or(cell, |(from, _)| from);
            }
        }
        stops.push(Stop { cell: here, leaves_at: None });
        let rest = if is_whole {
            self.route.rest
        } else {
            Some((self.destination(), self.steps_left() - near))
        };
        self.route = Route { stops, rest };
        true
    }
}
