use std::ops::{Add, Sub};

use crate::{
    grid::{Cell, Direction},
    playtest::Position,
    units::Span,
};

/// A place on the field, from its top left corner, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub x: Span,
    pub y: Span,
}

impl Spot {
    pub fn centre_of(cell: Cell) -> Self {
        let middle = |cells: i32| Span(Span::CELL.0 * i64::from(cells) + Span::CELL.0 / 2);
        Self { x: middle(cell.column), y: middle(cell.row) }
    }

    pub fn cell(self) -> Cell {
        let whole = |span: Span| span.0.div_euclid(Span::CELL.0) as i32;
        Cell::new(whole(self.x), whole(self.y))
    }

    pub(super) fn moved(self, direction: Direction, distance: Span) -> Self {
        let Cell { column, row } = direction.offset();
        self + Self {
            x: Span(distance.0 * i64::from(column)),
            y: Span(distance.0 * i64::from(row)),
        }
    }

    pub(super) fn length(self) -> Span {
        Span(self.dot(self).isqrt())
    }

    pub(super) fn is_within(self, distance: Span) -> bool {
        self.dot(self) <= distance.0 * distance.0
    }

    /// The same way, multiplied by `times` and divided by `over`.
    pub(super) fn scaled(self, times: i64, over: i64) -> Self {
        let scale = |span: Span| Span(span.0 * times / over.max(1));
        Self { x: scale(self.x), y: scale(self.y) }
    }

    pub(super) fn dot(self, other: Self) -> i64 {
        self.x.0 * other.x.0 + self.y.0 * other.y.0
    }
}

impl From<Spot> for Position {
    fn from(spot: Spot) -> Self {
        Self { x: spot.x.cells(), y: spot.y.cells() }
    }
}

impl Add for Spot {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: Span(self.x.0 + other.x.0), y: Span(self.y.0 + other.y.0) }
    }
}

impl Sub for Spot {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: Span(self.x.0 - other.x.0), y: Span(self.y.0 - other.y.0) }
    }
}
