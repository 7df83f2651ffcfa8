use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::cell::{Cell, Size};

/// One value for each cell of a rectangle that is at least one cell large.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    pub fn fill(&mut self, value: T) {
        self.values.fill(value);
    }

    /// Leaves out the cells that are beyond the edges.
    pub fn fill_cells(&mut self, cells: impl IntoIterator<Item = Cell>, value: T) {
        let size = self.size;
        for cell in cells.into_iter().filter(|&cell| size.contains(cell)) {
            self[cell] = value;
        }
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width.max(1) as usize)
    }

    /// The cells whose value is `wanted`, in reading order.
    pub fn cells_where(&self, wanted: impl Fn(T) -> bool) -> impl Iterator<Item = Cell> {
        const RUN: usize = u64::BITS as usize;
        let runs = (0..).zip(self.rows()).flat_map(|(row, values)| {
            (0..).step_by(RUN).map(move |column| Cell::new(column, row)).zip(values.chunks(RUN))
        });
        // A map is too random for a branch at each cell to be foreseen, so a run of cells is first made into bits.
        runs.flat_map(move |(first, run)| {
            let bits =
                run.iter().rev().fold(0, |bits, &value| bits << 1 | u64::from(wanted(value)));
            let some = |bits: u64| (bits != 0).then_some(bits);
            std::iter::successors(some(bits), move |bits| some(bits & (bits - 1)))
                .map(move |bits| first + Cell::new(bits.trailing_zeros() as i32, 0))
        })
    }

    /// Visits a rectangle that may reach less than a whole grid beyond the edges, where it wraps.
    /// With each value comes how far its cell in the rectangle is from the one that holds it.
    pub fn visit_wrapped(&self, first: Cell, last: Cell, mut visit: impl FnMut(T, Cell)) {
        let end = last + Cell::new(1, 1);
        // Nearly every rectangle lies inside, and every tank comes through here in every step.
        if self.size.contains(first) && self.size.contains(last) {
            for row in first.row..end.row {
                let start = self.offset(Cell { row, ..first });
                for &value in &self.values[start..=start + (last.column - first.column) as usize] {
                    visit(value, Cell::default());
                }
            }
            return;
        }
        let Size { width, height } = self.size;
        let beyond = |at: i32, side: i32| {
            if at < 0 {
                -side
            } else if at >= side {
                side
            } else {
                0
            }
        };
        for row in first.row..end.row {
            let down = beyond(row, height);
            for column in first.column..end.column {
                let beyond = Cell::new(beyond(column, width), down);
                visit(self[Cell::new(column, row) - beyond], beyond);
            }
        }
    }

    /// Takes a rectangle's values from `other`, which is of the same size.
    pub fn copy_from(&mut self, other: &Self, first: Cell, last: Cell) {
        for row in first.row..=last.row {
            let span = self.offset(Cell { row, ..first })..=self.offset(Cell { row, ..last });
            self.values[span.clone()].copy_from_slice(&other.values[span]);
        }
    }

    /// Merges each value with the one at the same cell of `other`, which is of the same size.
    pub fn merge<U: Copy>(&mut self, other: &Grid<U>, merge: impl Fn(T, U) -> T) {
        for (ours, &theirs) in self.values.iter_mut().zip(&other.values) {
            *ours = merge(*ours, theirs);
        }
    }

    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().copied().map(convert).collect() }
    }
}

impl<T: PartialEq> Grid<T> {
    /// The rows that differ from those of `other`, which is of the same size.
    pub fn rows_unlike(&self, other: &Self) -> impl Iterator<Item = i32> {
        let width = self.size.width.max(1) as usize;
        let pairs = self.values.chunks(width).zip(other.values.chunks(width));
        // With no early exit inside a row, this compiles to vector instructions.
        let differ = |(ours, theirs): (&[T], &[T])| {
            ours.iter().zip(theirs).fold(false, |differ, (one, other)| differ || (one != other))
        };
        (0..).zip(pairs).filter(move |&(_, pair)| differ(pair)).map(|(row, _)| row)
    }
}

impl<T: PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.rows_unlike(other).next().is_none()
    }
}

impl<T> Grid<T> {
    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.size.contains(cell), "{cell} is outside {}", self.size);
        (cell.row * self.size.width + cell.column) as usize
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
