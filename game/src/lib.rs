//! The game: the play screen, and the screens around it. It serves the game's binary and the
//! editor, and is not a stable API.
#![doc(hidden)]

mod app;
pub mod play;
mod screens;

pub use app::{GameApp, Launch};
use tanchiki_shared::internal::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
