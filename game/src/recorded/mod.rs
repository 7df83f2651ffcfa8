//! Recorded games on their way from a player to a designer.

mod import;
mod save_form;
mod words;

pub use import::{CheckedRuns, GamesImport};
pub(crate) use import::{ReadingGames, Verifying};
pub(crate) use save_form::SaveForm;
pub use words::{result_label, standing_label, title_of};
