//! The bots' games of an open level, all played in the background. Nothing here knows of egui.

mod findings;
mod heat;
mod playtest_state;
mod result;

pub use findings::Findings;
pub use heat::{Heat, HeatMap};
pub use playtest_state::PlaytestState;
pub use result::PlaytestResult;
