//! The game's first screen.

mod guide;
mod pictures;
mod screen;

pub(crate) use guide::Guide;
pub(crate) use screen::{MenuChoice, generated_place, show};
