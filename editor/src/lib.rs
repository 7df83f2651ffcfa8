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
use tanchiki_platform::job::Handler;
use tanchiki_shared::internal::text::Catalog;

/// What a web worker may be asked to do for the editor, besides the game's.
pub const TASKS: &[Handler] = &[
    Handler::of::<documents::TrialPart>(),
    Handler::of::<documents::level::Randomising>(),
    Handler::of::<documents::level::Surveying>(),
    Handler::of::<documents::level::Advising>(),
    Handler::of::<documents::level::Reviewing>(),
    Handler::of::<documents::tile_map::FittingWaves>(),
    Handler::of::<documents::tile_map::Prospecting>(),
    Handler::of::<shell::Picturing>(),
    Handler::of::<shell::Importing>(),
];

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
