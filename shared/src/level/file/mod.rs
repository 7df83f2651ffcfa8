//! The files of levels, campaigns and recorded games. The types here mirror the file, so that the model is free to change.

mod arena;
mod campaign;
mod field;
mod goals;
mod objects;
mod read;
mod runs;
mod slips;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod version;
mod waves;
mod way;
mod write;

pub use syntax::syntax_error;
pub use text::{MOST_BYTES, check_length};
pub use tokens::has_comments;
