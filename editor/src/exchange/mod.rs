//! Levels in other programs' formats.

mod format;
pub mod png;
pub mod tmx;

pub use format::Format;
