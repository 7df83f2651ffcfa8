//! Level and campaign files. The types here mirror the file, so that the model is free to change.

mod arena;
mod campaign;
mod read;
mod slips;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod version;
mod waves;
mod write;

pub use syntax::syntax_error;
pub use text::{MOST_BYTES, check_length};
pub use tokens::has_comments;
