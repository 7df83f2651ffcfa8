//! Cells that hang together.

use tanchiki_shared::{
    Cell,
    internal::grid::{Direction, Distances, Edges, Grid, Size},
};

/// The largest set of `open` cells that can be walked between.
pub(super) fn largest(open: &Grid<bool>) -> Vec<Cell> {
    let (mut left, mut largest) = (open.clone(), Vec::new());
    for first in open.cells_where(|is_open| is_open) {
        if !std::mem::take(&mut left[first]) {
            continue;
        }
        let (mut region, mut done) = (vec![first], 0);
        while let Some(&cell) = region.get(done) {
            done += 1;
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| open.size().neighbour(cell, way, Edges::Closed));
            region.extend(around.filter(|&next| std::mem::take(&mut left[next])));
        }
        if region.len() > largest.len() {
            largest = region;
        }
    }
    largest
}

/// The cell that is the longest walk from any of these, and how many steps that is. One on the edge wins if it is nearly as far.
pub(super) fn farthest(open: &Grid<bool>, from: &[Cell]) -> (Cell, u32) {
    let distances =
        Distances::from_any(open.size(), from.iter().copied(), Edges::Closed, |cell| open[cell]);
    let reached =
        open.size().cells().filter_map(|cell| Some((cell, distances.as_ref()?.steps(cell)?)));
    let worth =
        |&(cell, steps): &(Cell, u32)| steps * if is_on_edge(open.size(), cell) { 5 } else { 4 };
    reached.max_by_key(worth).unwrap_or_default()
}

pub(super) fn is_on_edge(size: Size, cell: Cell) -> bool {
    let last = size.last_cell();
    cell.column == 0 || cell.row == 0 || cell.column == last.column || cell.row == last.row
}
