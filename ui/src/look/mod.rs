//! How both programs look: the theme, the sprites, and drawing a map with them.

mod atlas;
mod board;
mod camera;
mod number;
mod screen;
mod stars;
mod terrain;
pub mod theme;
mod thumbnail;
pub mod widgets;

pub use atlas::{Atlas, SpriteBatch};
pub use board::Board;
pub use camera::{Camera, Viewport};
pub use number::{number_field, slider};
pub use screen::Screen;
pub use stars::star_image;
pub use terrain::{add_badges, add_ground, add_terrain, add_tiles, add_wall_shadows};
pub use thumbnail::Thumbnail;
