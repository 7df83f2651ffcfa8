//! The games, and what tells them apart.

pub mod battlefield;
mod design;
pub mod flag;
mod mix;
pub mod ring;
#[cfg(test)]
mod scene;
mod spec;
mod survey;
pub mod tanchiki;
pub mod towers;

pub use design::{Design, GameKind, Replay};
pub use mix::{Constraints, Mix};
pub use survey::{MOST_ENEMIES, Route, Survey};
