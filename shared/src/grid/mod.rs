//! Cells, directions, tables of cells and distances across them.

mod cell;
mod distances;
mod symmetry;
mod table;

pub use cell::{Cell, Direction, Edges, Size};
pub use distances::Distances;
pub use symmetry::Symmetry;
pub use table::Grid;
