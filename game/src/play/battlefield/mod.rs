//! What the tile tank games have in common on the screen and in the ear.

mod camera;
mod effects;
mod frame;
mod noises;
mod panel;
mod scene;
mod stage;

pub(super) use panel::{figures, for_each_player};
pub(super) use scene::Props;
pub(super) use stage::{Stage, key_for};
