//! Sets of cells.

use tanchiki_shared::{
    Cell,
    internal::{
        grid::{Distances, Edges, Grid},
        map::Map,
    },
};

/// Some of a map's cells: a selection, or what a tool touches.
pub type Area = Grid<bool>;

/// The cells of one tile that join `cell` side to side.
pub(super) fn region(map: &Map, cell: Cell) -> Area {
    match map.get(cell) {
        Some(tile) => {
            Distances::new(map.size(), cell, Edges::Closed, |other| map[other] == tile).reached()
        }
        None => Area::filled(map.size(), false),
    }
}

/// The cells from one to another, each touching the one before.
pub(super) fn path(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.rings_to(to);
    let along = move |span: i32, step: i32| {
        (f64::from(span) * f64::from(step) / f64::from(steps.max(1))).round() as i32
    };
    let span = to - from;
    (0..=steps).map(move |step| from + Cell::new(along(span.column, step), along(span.row, step)))
}
