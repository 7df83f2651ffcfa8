use std::{
    fmt,
    ops::{Add, Sub},
};

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A place on a grid, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    /// Grows to the right.
    pub column: i32,
    /// Grows downwards.
    pub row: i32,
}

impl Cell {
    /// The cell at `column` and `row`.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }
}

impl Cell {
    pub fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    /// Steps to `other` with nothing in the way.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.column - other.column).abs() + (self.row - other.row).abs()
    }

    /// The larger of the column and row differences: never more than any other measure of distance.
    pub fn rings_to(self, other: Self) -> i32 {
        (self.column - other.column).abs().max((self.row - other.row).abs())
    }

    /// The direction in which `other` lies, if it is another cell of the same row or column.
    pub fn way_to(self, other: Self) -> Option<Direction> {
        let unit =
            Self::new((other.column - self.column).signum(), (other.row - self.row).signum());
        Direction::ALL.into_iter().find(|way| way.offset() == unit)
    }

    /// The top left corner of the rectangle that the two span.
    pub fn least(self, other: Self) -> Self {
        Self::new(self.column.min(other.column), self.row.min(other.row))
    }

    /// The bottom right corner of the rectangle that the two span.
    pub fn most(self, other: Self) -> Self {
        Self::new(self.column.max(other.column), self.row.max(other.row))
    }

    /// The top left and bottom right corners of the rectangle around some cells.
    pub fn bounds(cells: impl Iterator<Item = Self>) -> Option<(Self, Self)> {
        cells
            .map(|cell| (cell, cell))
            .reduce(|(first, last), (cell, _)| (first.least(cell), last.most(cell)))
    }

    /// Whether it lies in the rectangle with these top left and bottom right corners.
    pub fn is_within(self, first: Self, last: Self) -> bool {
        self.most(first).least(last) == self
    }

    /// The cells of the rectangle from this corner to `last`, in reading order.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> + Clone {
        // Every shell comes through here, and half-open ranges loop faster.
        let end = last + Self::new(1, 1);
        (self.row..end.row)
            .flat_map(move |row| (self.column..end.column).map(move |column| Self { column, row }))
    }
}

impl Add for Cell {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.column + other.column, self.row + other.row)
    }
}

impl Sub for Cell {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.column - other.column, self.row - other.row)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.column, self.row)
    }
}

/// A direction on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Its name in a level file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn turned(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub fn offset(self) -> Cell {
        match self {
            Self::Up => Cell::new(0, -1),
            Self::Right => Cell::new(1, 0),
            Self::Down => Cell::new(0, 1),
            Self::Left => Cell::new(-1, 0),
        }
    }
}

/// Whether leaving a grid on one side enters it on the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Edges {
    Closed,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn last_cell(self) -> Cell {
        Cell::new(self.width - 1, self.height - 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.column) && (0..self.height).contains(&cell.row)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::default().through(self.last_cell())
    }

    /// The cells of the rectangle between two opposite corners, leaving out those beyond the edges.
    pub fn cells_between(self, one: Cell, other: Cell) -> impl Iterator<Item = Cell> + Clone {
        one.least(other).most(Cell::default()).through(one.most(other).least(self.last_cell()))
    }

    /// The nearest cell that is inside.
    pub fn clamp(self, cell: Cell) -> Cell {
        cell.most(Cell::default()).least(self.last_cell())
    }

    /// Where a cell beyond an edge comes in again.
    #[inline]
    pub fn wrap(self, cell: Cell) -> Cell {
        if self.contains(cell) {
            return cell;
        }
        Cell::new(cell.column.rem_euclid(self.width), cell.row.rem_euclid(self.height))
    }

    #[inline]
    pub fn neighbour(self, cell: Cell, direction: Direction, edges: Edges) -> Option<Cell> {
        let next = cell.step(direction);
        (self.contains(next) || edges == Edges::Open).then(|| self.wrap(next))
    }

    /// All four neighbours, for a search. Beyond a closed edge a cell is its own, which is neither nearer nor further.
    #[inline]
    pub(super) fn around(self, Cell { column, row }: Cell, edges: Edges) -> [Cell; 4] {
        let (first, last) = (Cell::default(), self.last_cell());
        let (before_first, after_last) =
            if edges == Edges::Open { (last, first) } else { (first, last) };
        [
            Cell::new(column, if row > 0 { row - 1 } else { before_first.row }),
            Cell::new(column, if row < last.row { row + 1 } else { after_last.row }),
            Cell::new(if column > 0 { column - 1 } else { before_first.column }, row),
            Cell::new(if column < last.column { column + 1 } else { after_last.column }, row),
        ]
    }

    /// Steps between two cells with nothing in the way.
    pub fn fewest_steps(self, from: Cell, to: Cell, edges: Edges) -> i32 {
        match edges {
            Edges::Closed => from.steps_to(to),
            Edges::Open => self.wrapped_steps(from, to),
        }
    }

    /// The same with the edges open.
    pub fn wrapped_steps(self, from: Cell, to: Cell) -> i32 {
        let (across, down) = ((from.column - to.column).abs(), (from.row - to.row).abs());
        across.min(self.width - across) + down.min(self.height - down)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
