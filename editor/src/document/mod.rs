//! An open level or campaign: its edits, its history and its files. Nothing here knows of egui.

mod campaign;
mod edit;
mod file;
mod history;
mod resize;
mod snapshot;
mod validator;

pub use campaign::CampaignFile;
pub use file::{FileMark, LevelFile, suggested_stem};
pub use history::Document;
pub use resize::{Anchor, resized};
pub use snapshot::{Leftovers, Recovery, Snapshot};
pub use validator::Validator;
