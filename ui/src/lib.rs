//! What the game and the editor share: the theme, widgets, dialogs, sound, speech and the user's profile.
//! It serves those programs, and is not a stable API.

pub mod dialogs;
pub mod gamepad;
pub mod input;
pub mod language;
pub mod live_region;
pub mod look;
pub mod options;
pub mod reader;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod touch;
pub mod window;

use tanchiki_shared::internal::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));

/// Lets background work ask the window for a frame.
pub fn wake_of(ctx: &egui::Context) -> tanchiki_platform::job::Wake {
    let ctx = ctx.clone();
    std::sync::Arc::new(move || ctx.request_repaint())
}
