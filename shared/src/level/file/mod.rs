//! Level files, format 1. The types here mirror the file, so that the model is free to change.

mod arena;
mod read;
mod source;
mod syntax;
#[cfg(test)]
mod tests;
mod version;
mod waves;
mod write;

pub use read::{MOST_BYTES, check_length};
pub use syntax::syntax_error;
