//! Levels, campaigns and their file format.

mod campaign;
mod file;
mod model;
mod theme;

pub use campaign::{Campaign, Contents, LevelPath};
pub use file::{MOST_BYTES, check_length, has_comments, syntax_error};
pub use model::{Level, MOST_DESCRIPTION_CHARS, MOST_NAME_CHARS};
pub use theme::Theme;
