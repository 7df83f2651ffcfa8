//! An open level or campaign: its edits, its history and its files. Nothing here knows of egui.

mod campaign;
mod edit;
mod file;
mod history;
mod job;
mod recovery;
mod resize;
mod surveyor;
mod watcher;

pub use campaign::CampaignFile;
pub use file::{FileMark, LevelFile, suggested_stem};
pub use history::Document;
pub use job::{Cancel, Job, Wake};
pub use recovery::{Leftovers, Recovery, Snapshot};
pub use resize::{Anchor, resized};
pub use surveyor::Surveyor;
pub use watcher::Watcher;
