//! Levels in other programs' formats.

pub mod battle_city;
mod format;
pub mod png;
pub mod tmx;

pub use format::Format;
