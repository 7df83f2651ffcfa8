//! The game: the play screen, and the screens around it. It serves the game's binary and the
//! editor, and is not a stable API.
#![doc(hidden)]

mod app;
mod campaign;
mod menu;
pub mod play;
mod ring;

pub use app::{GameApp, Launch};
use tanchiki_shared::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
