//! An open level: its edits, its history and its files. Nothing here knows of egui.

mod edit;
mod file;
mod history;
mod recovery;
mod resize;
mod surveyor;
mod watcher;

use std::sync::Arc;

pub use file::{FileMark, LevelFile, suggested_stem};
pub use history::Document;
pub use recovery::{Leftovers, Recovery, Snapshot};
pub use resize::{Anchor, resized};
pub use surveyor::Surveyor;
pub use watcher::Watcher;

/// Lets a background thread ask for a frame when it has news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;
