use std::ops::{Add, Mul, Sub};

use crate::{
    grid::{Cell, Direction},
    playtest::Position,
    units::Length,
};

/// A place on the battlefield, from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub fn corner_of(cell: Cell) -> Self {
        Self { x: Length::CELL * cell.column, y: Length::CELL * cell.row }
    }

    pub(super) const fn diagonal(length: Length) -> Self {
        Self { x: length, y: length }
    }

    /// The middle of a cell.
    pub(crate) fn centre_of(cell: Cell) -> Self {
        Self::corner_of(cell) + Self::diagonal(Length::HALF_CELL)
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.x.whole_cells(), self.y.whole_cells())
    }

    /// The cell that holds the middle of a tank with this corner.
    pub(crate) fn nearest_cell(self) -> Cell {
        (self + Self::diagonal(Length::HALF_CELL)).cell()
    }

    /// The direction in which a movement goes furthest, and how far that is.
    pub(crate) fn longer_leg(self) -> (Direction, Length) {
        let [direction, _] = self.directions();
        (direction, self.along(direction))
    }

    pub fn moved(self, direction: Direction, distance: Length) -> Self {
        let offset = direction.offset();
        Self { x: self.x + distance * offset.column, y: self.y + distance * offset.row }
    }

    /// The two directions that a movement is made of, the one that it goes further in first.
    pub(super) fn directions(self) -> [Direction; 2] {
        let across = if self.x > Length::ZERO { Direction::Right } else { Direction::Left };
        let down = if self.y > Length::ZERO { Direction::Down } else { Direction::Up };
        if self.x.abs() > self.y.abs() { [across, down] } else { [down, across] }
    }

    /// How far it is to the next grid line in `direction`; nothing if it is on one.
    pub(super) fn to_grid_line(self, direction: Direction) -> Length {
        self.along(direction.turned(2)).past_grid_line()
    }

    /// The coordinate that grows in `direction`.
    pub(super) fn along(self, direction: Direction) -> Length {
        let offset = direction.offset();
        self.x * offset.column + self.y * offset.row
    }
}

impl From<Point> for Position {
    fn from(point: Point) -> Self {
        Self { x: point.x.cells(), y: point.y.cells() }
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// A rectangle that includes its `min` sides and not its `max` sides, so that touching is no overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) min: Point,
    pub(super) max: Point,
}

impl Area {
    /// The square of a cell or a tank with this top left corner.
    pub(super) fn tile(corner: Point) -> Self {
        Self { min: corner, max: corner + Point::diagonal(Length::CELL) }
    }

    pub(super) fn around(centre: Point, radius: Length) -> Self {
        Self { min: centre - Point::diagonal(radius), max: centre + Point::diagonal(radius) }
    }

    pub(super) fn centre(self) -> Point {
        Point { x: (self.min.x + self.max.x) / 2, y: (self.min.y + self.max.y) / 2 }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// The strip of this `depth` that lies just in front.
    pub(super) fn ahead(self, direction: Direction, depth: Length) -> Self {
        let Self { mut min, mut max } = self;
        match direction {
            Direction::Up => (min.y, max.y) = (min.y - depth, min.y),
            Direction::Down => (min.y, max.y) = (max.y, max.y + depth),
            Direction::Left => (min.x, max.x) = (min.x - depth, min.x),
            Direction::Right => (min.x, max.x) = (max.x, max.x + depth),
        }
        Self { min, max }
    }

    /// Everything covered while moving this far.
    pub(super) fn swept(self, direction: Direction, distance: Length) -> Self {
        match direction {
            Direction::Up | Direction::Left => {
                Self { min: self.min.moved(direction, distance), ..self }
            }
            Direction::Down | Direction::Right => {
                Self { max: self.max.moved(direction, distance), ..self }
            }
        }
    }

    /// How far this can move before it is level with `other`; negative once it is.
    pub(super) fn gap_to(self, other: Self, direction: Direction) -> Length {
        match direction {
            Direction::Up => self.min.y - other.max.y,
            Direction::Down => other.min.y - self.max.y,
            Direction::Left => self.min.x - other.max.x,
            Direction::Right => other.min.x - self.max.x,
        }
    }

    /// The cells that it overlaps, which may lie beyond the field.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let (first, last) = self.corner_cells();
        first.through(last)
    }

    /// The top left and bottom right of the cells that it touches.
    pub(super) fn corner_cells(self) -> (Cell, Cell) {
        (self.min.cell(), (self.max - Point::diagonal(Length::LEAST)).cell())
    }
}
