//! Where a player can drive to and fire at.

use crate::{
    grid::{Cell, Distances, Edges, Grid},
    map::{Map, Tile},
};

/// Where a player can drive, shooting concrete as needed, while the edges are closed.
pub(crate) fn within_drive(map: &Map, base: Cell) -> Grid<bool> {
    Distances::new(map.size(), base, Edges::Closed, |cell| can_be_crossed(map[cell])).reached()
}

fn can_be_crossed(tile: Tile) -> bool {
    !tile.is_permanent() && tile != Tile::Flag
}

/// The cells from which an enemy can drive into the fire of a player who keeps to `driven`.
/// Shells cross hedgehogs and the flag, but only in a straight line. An enemy that reaches the flag
/// has ended the game, so no way leads through it.
pub(crate) fn within_shot(map: &Map, base: Cell, driven: &Grid<bool>) -> Grid<bool> {
    let (size, last) = (map.size(), map.size().last_cell());
    let is_passable = |cell: Cell| can_be_crossed(map[cell]);
    let mut exposed = Distances::new(size, base, Edges::Closed, is_passable);
    let rows = (0..size.height).map(|row| (Cell::new(0, row), Cell::new(last.column, row)));
    let columns = (0..size.width).map(|column| (Cell::new(column, 0), Cell::new(column, last.row)));
    for (first, last) in rows.chain(columns) {
        let line: Vec<Cell> = first.through(last).collect();
        let stretches = line.split(|&cell| map[cell].is_permanent() && map[cell].stops_shells());
        for &cell in stretches.filter(|stretch| stretch.iter().any(|&cell| driven[cell])).flatten()
        {
            if is_passable(cell) && exposed.steps(cell).is_none() {
                exposed.add_origin(cell, is_passable);
            }
        }
    }
    exposed.reached()
}
