//! Where a player can drive to and fire at.

use super::ground::Ground;
use crate::{
    grid::{Cell, Distances, Edges, Grid},
    map::{Map, Tile},
};

/// Where a player can drive, shooting concrete as needed, while the edges and the doors are closed. Ice and
/// arrows count as ground.
pub(crate) fn within_drive(map: &Map, base: Cell) -> Grid<bool> {
    Distances::new(map.size(), base, Edges::Closed, |cell| can_be_crossed(map[cell])).reached()
}

/// By a player, who shoots concrete as needed.
pub(super) fn can_be_crossed(tile: Tile) -> bool {
    !tile.is_permanent() && tile != Tile::Flag
}

/// The cells that a player who keeps to `driven` can fire at. Shells cross hedgehogs and the flag,
/// but only in a straight line.
pub(crate) fn in_line_of_fire(map: &Map, driven: &Grid<bool>) -> Grid<bool> {
    let (size, last) = (map.size(), map.size().last_cell());
    let mut in_line = Grid::filled(size, false);
    let rows = (0..size.height).map(|row| (Cell::new(0, row), Cell::new(last.column, row)));
    let columns = (0..size.width).map(|column| (Cell::new(column, 0), Cell::new(column, last.row)));
    for (first, last) in rows.chain(columns) {
        let line: Vec<Cell> = first.through(last).collect();
        let stretches = line.split(|&cell| map[cell].is_permanent() && map[cell].stops_shells());
        for &cell in stretches.filter(|stretch| stretch.iter().any(|&cell| driven[cell])).flatten()
        {
            in_line[cell] = can_be_crossed(map[cell]);
        }
    }
    in_line
}

/// The cells from which an enemy can drive into that fire. One that reaches the flag has ended the
/// game, so no way leads through it.
pub(crate) fn within_shot(ground: Ground<'_>, in_line: &Grid<bool>) -> Grid<bool> {
    let goals: Vec<Cell> = in_line.cells_where(|is_in_line| is_in_line).collect();
    let ways =
        goals.split_first().map(|(&it, others)| ground.routes_to_any(it, others, can_be_crossed));
    ways.map_or_else(|| in_line.clone(), |ways| ways.reached())
}
