use serde::{Deserialize, Serialize};

use super::cell::{Cell, Direction, Size};

/// One way of mirroring a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    across: bool,
    down: bool,
}

impl Mirror {
    pub fn of_cell(self, cell: Cell, size: Size) -> Cell {
        let turned = size.last_cell() - cell;
        Cell::new(
            if self.across { turned.column } else { cell.column },
            if self.down { turned.row } else { cell.row },
        )
    }

    pub fn of_direction(self, way: Direction) -> Direction {
        let is_flipped = if way.is_vertical() { self.down } else { self.across };
        way.turned(if is_flipped { 2 } else { 0 })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symmetry {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    Both,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both, Self::HalfTurn];

    /// The cell itself and then its mirror images, each once.
    pub fn images(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> + Clone {
        self.mirrors(cell, size).map(move |mirror| mirror.of_cell(cell, size))
    }

    /// Those that give these images.
    pub fn mirrors(self, cell: Cell, size: Size) -> impl Iterator<Item = Mirror> + Clone {
        let flips: &[(bool, bool)] = match self {
            Self::Off => &[(false, false)],
            Self::LeftRight => &[(false, false), (true, false)],
            Self::TopBottom => &[(false, false), (false, true)],
            Self::Both => &[(false, false), (true, false), (false, true), (true, true)],
            Self::HalfTurn => &[(false, false), (true, true)],
        };
        let mirror = |nth: usize| Mirror { across: flips[nth].0, down: flips[nth].1 };
        let image = move |nth| mirror(nth).of_cell(cell, size);
        (0..flips.len())
            .filter(move |&nth| (0..nth).all(|earlier| image(earlier) != image(nth)))
            .map(mirror)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn images(symmetry: Symmetry, column: i32, row: i32) -> Vec<(i32, i32)> {
        let images = symmetry.images(Cell::new(column, row), Size::new(5, 4));
        images.map(|cell| (cell.column, cell.row)).collect()
    }

    #[test]
    fn mirrors_are_exact_on_odd_and_even_sides() {
        assert_eq!(images(Symmetry::Off, 1, 0), [(1, 0)]);
        assert_eq!(images(Symmetry::LeftRight, 1, 0), [(1, 0), (3, 0)]);
        assert_eq!(images(Symmetry::TopBottom, 1, 1), [(1, 1), (1, 2)]);
        assert_eq!(images(Symmetry::HalfTurn, 0, 0), [(0, 0), (4, 3)]);
        assert_eq!(images(Symmetry::Both, 0, 1), [(0, 1), (4, 1), (0, 2), (4, 2)]);
    }

    #[test]
    fn a_cell_on_the_axis_is_its_own_image() {
        assert_eq!(images(Symmetry::LeftRight, 2, 0), [(2, 0)]);
        assert_eq!(images(Symmetry::Both, 2, 0), [(2, 0), (2, 3)]);
    }
}
