//! The level model and its file format.

mod file;
mod model;

pub use file::{MOST_BYTES, check_length, syntax_error};
pub use model::{Level, MOST_DESCRIPTION_CHARS, MOST_NAME_CHARS};
