//! Tanchiki's sprites and sounds, made with no window or device. It serves Tanchiki's programs, and is not
//! a stable API.

mod arena;
mod music;
mod objects;
mod picture;
mod piece;
mod sounds;
mod sprites;
mod synth;
mod theme;

pub use arena::{arena_band, arena_picture};
pub use music::Tune;
pub use objects::colour_of_signal;
pub use picture::TileArt;
pub use piece::Piece;
pub use sounds::Sound;
pub use sprites::{Sprite, rasterise};
pub use synth::SAMPLES_PER_SECOND;
