//! The game: the play screen, and the screens around it. It serves the game's binary and the
//! editor, and is not a stable API.
#![doc(hidden)]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod editing;
mod generating;
pub mod play;
pub mod recorded;
mod screens;

pub use app::{GameApp, Launch};
pub use generating::Generating;
use tanchiki_platform::job::Handler;
use tanchiki_shared::internal::text::Catalog;

/// What a web worker may be asked to do for the game.
pub const TASKS: &[Handler] = &[
    Handler::of::<Generating>(),
    Handler::of::<recorded::ReadingGames>(),
    Handler::of::<recorded::Verifying>(),
];

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
