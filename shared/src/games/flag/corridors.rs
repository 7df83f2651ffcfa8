//! Walls between the rooms of a lattice, in a map's top left half or quarter.

use pathfinding::prelude::kruskal_indices;

use crate::{chance::Chance, grid::Cell};

/// A room is two cells across, and then comes a line that a wall may stand on.
const PITCH: i32 = 3;

/// The walls that may stand, each as its two ends, in a random order. Even with all of them
/// standing, every room up to `last` can be driven to from every other.
pub(super) fn possible_walls(last: Cell, chance: &mut Chance) -> Vec<(Cell, Cell)> {
    let (columns, rows) = (last.column / PITCH + 1, last.row / PITCH + 1);
    let number = |room: Cell| (room.row * columns + room.column) as usize;
    let mut walls = Vec::new();
    for room in Cell::default().through(Cell::new(columns - 1, rows - 1)) {
        // A wall runs from post to post, and its room lies between the posts at `before` and `after`.
        let before = Cell::new(room.column * PITCH - 1, room.row * PITCH - 1).most(Cell::default());
        let after =
            Cell::new(room.column * PITCH + PITCH - 1, room.row * PITCH + PITCH - 1).least(last);
        if room.column + 1 < columns {
            walls.push((
                number(room),
                number(room) + 1,
                (Cell::new(after.column, before.row), after),
            ));
        }
        if room.row + 1 < rows {
            walls.push((
                number(room),
                number(room) + columns as usize,
                (Cell::new(before.column, after.row), after),
            ));
        }
    }
    chance.shuffle(&mut walls);

    let by_order: Vec<_> =
        walls.iter().enumerate().map(|(order, &(one, other, _))| (one, other, order)).collect();
    let mut is_door = vec![false; walls.len()];
    for (_, _, order) in kruskal_indices((columns * rows) as usize, &by_order) {
        is_door[order] = true;
    }
    let mut walls: Vec<_> = walls
        .into_iter()
        .zip(is_door)
        .filter(|&(_, is_door)| !is_door)
        .map(|((.., ends), _)| ends)
        .collect();
    chance.shuffle(&mut walls);
    walls
}
