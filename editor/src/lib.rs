//! The level editor. It serves its binary, and is not a stable API.
#![doc(hidden)]
#![cfg(feature = "window")]

mod command;
pub mod document;
pub mod documents;
mod icons;
mod shell;
mod widgets;

pub use shell::EditorApp;
use tanchiki_shared::internal::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
