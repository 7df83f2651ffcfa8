//! The level editor. It serves its binary, and is not a stable API.
#![doc(hidden)]
#![cfg(feature = "window")]

mod app;
pub mod bots;
mod command;
mod dialogs;
pub mod document;
mod icons;
mod panels;
mod tab;
pub mod tools;

pub use app::EditorApp;
use tanchiki_shared::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
