//! The bots' games of an open level, all played in the background. Nothing here knows of egui.

mod digest;
mod heat;
mod playtest_state;
mod result;
mod reviewer;

pub use digest::Digest;
pub use heat::{Heat, HeatMap};
pub use playtest_state::PlaytestState;
pub use result::PlaytestResult;
pub(crate) use reviewer::Reviewing;
