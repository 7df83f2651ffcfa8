//! Cells, directions, tables of cells and distances across them.

mod cell;
mod chase;
mod distances;
mod search;
mod symmetry;
mod table;

pub use cell::{Cell, Direction, Edges, Size};
pub(crate) use chase::Chase;
pub use distances::Distances;
pub(crate) use search::{Search, SearchGoal};
pub use symmetry::{Mirror, Symmetry};
pub use table::Grid;
