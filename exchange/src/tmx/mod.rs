//! Maps of the Tiled editor.

mod data;
mod export;
mod json;
mod layers;
mod marks;
mod objects;
mod read;
#[cfg(test)]
mod tests;
mod tileset;
mod tilesets;
mod xml;

pub use export::{export, to_tmx};
pub(crate) use read::{is_in, read};
