//! Maps of the Tiled editor.

mod alignment;
mod data;
mod export;
mod import;
mod layers;
mod objects;
#[cfg(test)]
mod tests;
mod tileset;
mod xml;

pub use export::{export, to_tmx};
pub use import::{Choices, TiledMap};
