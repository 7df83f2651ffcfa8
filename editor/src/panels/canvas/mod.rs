//! The map under the designer's hand.

mod arena;
mod banner;
mod cell_texture;
mod input;
mod overlays;
mod picture;
mod state;

pub(crate) use cell_texture::Texel;
pub(crate) use picture::Layer;
pub(crate) use state::Canvas;
