//! The games, and what the tile tank games share.

pub mod battlefield;
mod design;
pub mod tanchiki;

pub use design::{Design, GameKind};
