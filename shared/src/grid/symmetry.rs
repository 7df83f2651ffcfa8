use serde::{Deserialize, Serialize};

use super::cell::{Cell, Size};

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
        let turned = size.last_cell() - cell;
        let sideways = Cell::new(turned.column, cell.row);
        let upside_down = Cell::new(cell.column, turned.row);
        let images = match self {
            Self::Off => [cell; 4],
            Self::LeftRight => [cell, sideways, cell, cell],
            Self::TopBottom => [cell, upside_down, cell, cell],
            Self::Both => [cell, sideways, upside_down, turned],
            Self::HalfTurn => [cell, turned, cell, cell],
        };
        (0..images.len())
            .filter(move |&index| !images[..index].contains(&images[index]))
            .map(move |index| images[index])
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
