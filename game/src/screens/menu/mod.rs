//! The game's first screen.

mod guide;
mod mode;
mod pictures;
mod screen;

pub(crate) use guide::Guide;
pub(crate) use mode::Mode;
pub(crate) use screen::{MenuChoice, show};
