//! The game: sprites, sound, the play screen, menus and settings. It serves the game's binary and the
//! editor, and is not a stable API.
#![doc(hidden)]

mod app;
mod campaign;
pub mod dialogs;
pub mod gamepad;
pub mod input;
pub mod language;
pub mod look;
mod menu;
pub mod play;
pub mod reader;
mod ring;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod window;

pub use app::{GameApp, Launch};
use tanchiki_shared::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
