//! The screens around a game.

pub(crate) mod campaign;
pub(crate) mod menu;
pub(crate) mod ring;
