//! The game's first screen.

mod pictures;
mod screen;

pub(crate) use screen::{MenuChoice, generated_place, show};
