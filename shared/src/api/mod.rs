//! The stable API. Its levels and worlds wrap the crate's own, which are then free to change.

mod game;
mod level;
mod worlds;

pub use game::{Bot, Game, Script};
pub use level::{Level, Playtest};
pub use worlds::{flag, ring, tanchiki, towers};
