//! The cells that a bot is to drive through, and keeping to them.

use crate::{
    games::battlefield::Point,
    grid::{Cell, Direction, Size},
    units::{Length, Ticks},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub(super) cell: Cell,
    /// When to set off for it, if that matters.
    pub(super) leaves_at: Option<Ticks>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    /// The next one last. They end where ice or a teleport takes over, since it plans anew after that.
    pub(super) stops: Vec<Stop>,
    /// Where it goes on to from there, and in how many drives.
    pub(super) rest: Option<(Cell, usize)>,
}

impl Route {
    pub(super) fn untimed(cells: impl Iterator<Item = Cell>) -> Self {
        Self { stops: cells.map(|cell| Stop { cell, leaves_at: None }).collect(), rest: None }
    }

    pub(super) fn end(&self) -> Option<Cell> {
        self.rest.map(|(cell, _)| cell).or(self.stops.first().map(|stop| stop.cell))
    }

    pub(super) fn steps_left(&self) -> usize {
        self.stops.len() + self.rest.map_or(0, |(_, drives)| drives)
    }

    pub(super) fn next(&self) -> Option<Stop> {
        self.stops.last().copied()
    }

    /// The direction and distance of the next leg, for a tank that is content to be within `slack`
    /// of a cell. It lines up with a lane before it drives along it.
    pub(super) fn next_leg(
        &mut self,
        corner: Point,
        slack: Length,
        size: Size,
    ) -> Option<(Direction, Length)> {
        loop {
            let gap = gap_to(self.next()?.cell, corner, size);
            let [onward, aside] = gap.directions();
            let leg = |way: Direction| Some((way, gap.along(way))).filter(|&(_, far)| far > slack);
            if let Some(leg) = leg(aside).or_else(|| leg(onward)) {
                return Some(leg);
            }
            self.stops.pop();
        }
    }

    /// How much further it goes on in this direction after its next cell.
    pub(super) fn straight_after_next(&self, direction: Direction) -> Length {
        let pairs = self.stops.windows(2).rev().take(4);
        let straight = pairs.take_while(|pair| pair[1].cell.step(direction) == pair[0].cell);
        Length::CELL * straight.count() as i32
    }
}

/// The short way from `corner` to a cell near it, which may be over an edge.
fn gap_to(cell: Cell, corner: Point, size: Size) -> Point {
    let gap = Point::corner_of(cell) - corner;
    let shorter = |gap: Length, cells: i32| {
        let whole = Length::CELL * cells;
        if gap.abs() * 2 > whole { gap - whole * gap.0.signum() } else { gap }
    };
    Point { x: shorter(gap.x, size.width), y: shorter(gap.y, size.height) }
}
