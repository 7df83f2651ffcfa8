//! Whether a level can be won, how, and where it no longer can.
//!
//! The search is over stages and rooms. A stage is all that has been done for good: keys taken, switches hit,
//! tanks destroyed. A room is a stretch of plain ground, in which it does not matter where a tank stands. Every
//! other cell is a room by itself. Enemies are only targets here, and no lives are counted.

mod dead_ends;
mod deeds;
mod effort;
mod hope;
mod layout;
mod puzzle;
mod search;
mod shots;
mod solution;
mod verdict;

pub(crate) use dead_ends::DeadEnds;
pub(crate) use effort::{Effort, Exhausted};
pub(crate) use hope::Reach;
pub(crate) use layout::Layout;
pub(crate) use puzzle::{Haunt, Puzzle, Quarry, Strays};
pub(crate) use solution::Solution;
pub use solution::{Errand, Step};
