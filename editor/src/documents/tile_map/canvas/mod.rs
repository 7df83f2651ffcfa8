//! The map under the designer's hand.

mod input;
mod objects;
mod overlays;
mod picture;

pub(super) use input::Drag;
pub(super) use picture::Textures;
