//! What the tile tank games have in common on the screen and in the ear.

mod battlefield_view;
mod camera;
mod crossing;
mod effects;
mod frame;
mod noises;
mod panel;
mod prompt;
mod scene;

pub(super) use battlefield_view::{BattlefieldView, key_for};
pub(super) use crossing::has_a_crossing;
pub(super) use panel::{figures, for_each_player, main_figures, signals, signs, tally};
pub(super) use prompt::prompt;
pub(super) use scene::Props;
