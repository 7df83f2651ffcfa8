//! The editor's own dialogs.

mod import;
mod keys;
mod new_level;
mod open;
mod palette;
mod questions;
mod sharing;

pub(crate) use import::{ImportForm, Importing};
pub(crate) use keys::show_keys;
pub(crate) use new_level::NewForm;
pub(super) use open::Dialog;
pub(crate) use palette::Palette;
pub(crate) use questions::{ask_about_conflict, ask_about_leftovers, ask_about_unsaved};
