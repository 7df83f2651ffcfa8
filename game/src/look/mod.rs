//! How both programs look: the theme, the sprites, and drawing a map with them.

mod atlas;
mod board;
mod picture;
mod sprites;
mod terrain;
pub mod theme;
pub mod widgets;

pub use atlas::{Atlas, SpriteBatch};
pub use board::Board;
pub use picture::TileArt;
pub use sprites::Sprite;
pub use terrain::{add_ground, add_tiles, add_wall_shadows};
