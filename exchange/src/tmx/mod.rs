//! Maps of the Tiled editor.

mod alignment;
mod data;
mod export;
mod import;
mod layers;
#[cfg(test)]
mod tests;
mod tileset;
mod xml;

pub use export::export;
pub use import::{Choices, TiledMap};
