//! The games, and what tells them apart.

pub mod battlefield;
mod design;
pub mod flag;
mod kind;
mod mix;
pub mod objects;
pub mod ring;
#[cfg(test)]
mod scene;
mod spec;
mod survey;
pub mod tanchiki;
mod tile_design;
pub mod towers;

pub use design::{Design, Replay};
pub use kind::{GameKind, TileGame};
pub use mix::{Constraints, Mix};
pub use survey::{MOST_ENEMIES, Route, Survey};
pub use tile_design::TileDesign;
