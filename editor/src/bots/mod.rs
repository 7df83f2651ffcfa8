//! The bots' work on an open level, all of it in the background. Nothing here knows of egui.

mod aimer;
mod examiner;
mod finding;
mod heat;
mod lab;
mod prospector;
mod shift;

pub(crate) use aimer::Aimer;
pub(crate) use examiner::{Examiner, Grade};
pub use finding::Finding;
pub use heat::{Heat, HeatMap};
pub use lab::Lab;
pub use prospector::Outlook;
pub(crate) use prospector::Prospector;
pub(crate) use shift::FEWEST_GAMES;
