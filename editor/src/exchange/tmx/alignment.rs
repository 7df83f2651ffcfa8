//! Finding where the cells that a level names went while its map was in Tiled.

use tanchiki_shared::{
    Cell,
    map::{Map, Tile},
};

/// A map can have thousands of entries, and each shift is tried on every cell.
const MOST_SHIFTS: usize = 64;

/// How far the tiles of `old` have moved in `new`, as when rows were added above them. Of the shifts
/// that take a `named` entry to an entry, it is the one that keeps the most tiles.
pub(super) fn shift_between(old: &Map, new: &Map, named: &[Cell]) -> Cell {
    let none = Cell::default();
    let mut shifts = vec![none];
    let entries: Vec<Cell> = new.find(Tile::Entry).collect();
    // Two, in case one of them has been erased.
    for &cell in [
        named.iter().min_by_key(|cell| (cell.row, cell.column)),
        named.iter().max_by_key(|cell| (cell.row, cell.column)),
    ]
    .into_iter()
    .flatten()
    {
        shifts.extend(entries.iter().map(|&entry| entry - cell));
    }
    shifts.sort_by_key(|shift| shift.steps_to(none));
    shifts.dedup();
    shifts.truncate(MOST_SHIFTS);
    let lost = |&shift: &Cell| {
        let painted = old.cells_where(|tile| tile != Tile::Ground);
        painted.filter(|&cell| new.get(cell + shift) != Some(old[cell])).count()
    };
    shifts.into_iter().min_by_key(lost).unwrap_or(none)
}
