//! Finding where the cells that a level names went while its map was in Tiled.

use tanchiki_shared::{
    Cell,
    internal::map::{Map, Tile},
};

/// A map can have thousands of entries, and each shift is tried on every cell.
const MOST_SHIFTS: usize = 64;

/// How far the tiles of `old` have moved in `new`, as when rows were added above them. Of the shifts
/// that take an entry to an entry, it is the one that keeps the most tiles.
pub(super) fn shift_between(old: &Map, new: &Map) -> Cell {
    let none = Cell::default();
    let mut shifts = vec![none];
    // The first and the last, in case one of them has been erased or cropped.
    for cell in [old.find(Tile::Entry).next(), old.find(Tile::Entry).last()].into_iter().flatten() {
        shifts.extend(new.find(Tile::Entry).map(|entry| entry - cell));
    }
    shifts.sort_by_key(|shift| shift.steps_to(none));
    shifts.dedup();
    shifts.truncate(MOST_SHIFTS);
    // Cropping is likelier than repainting.
    let cost = |&shift: &Cell| -> usize {
        let cost_of =
            |cell| new.get(cell + shift).map_or(1, |tile| 2 * usize::from(tile != old[cell]));
        old.cells_where(|tile| tile != Tile::Ground).map(cost_of).sum()
    };
    shifts.into_iter().min_by_key(cost).unwrap_or(none)
}

/// Whether the map was both resized and given other roads, so that its entries may have been mixed up.
pub(super) fn is_in_doubt(old: &Map, new: &Map) -> bool {
    let shift = shift_between(old, new);
    let is_changed = |cell| new.get(cell + shift).is_some_and(|tile| tile != old[cell]);
    (old.size() != new.size() || shift != Cell::default())
        && new.find(Tile::Entry).count() > 1
        && old
            .cells_where(|tile| matches!(tile, Tile::Road | Tile::Entry | Tile::Finish))
            .any(is_changed)
}
