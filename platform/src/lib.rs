//! All that differs between a desktop and a browser: files, background jobs, the clock, the sound device,
//! the voice, gamepads and file dialogs. It serves Tanchiki's programs, and is not a stable API.

pub mod clock;
pub mod files;
pub mod folders;
pub mod gamepad;
mod logged;

#[cfg(feature = "devices")]
pub mod exit;
#[cfg(feature = "devices")]
pub mod file_dialog;
#[cfg(all(feature = "devices", any(feature = "gamepad", not(target_os = "linux"))))]
mod gilrs_events;
#[cfg(feature = "devices")]
pub mod job;
#[cfg(feature = "devices")]
pub mod recovery;
#[cfg(feature = "devices")]
pub mod voice;

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
mod system;

#[cfg(target_arch = "wasm32")]
pub use system::page;
pub use system::{programs, random_seed};
#[cfg(feature = "devices")]
pub use system::{sound, watcher};
use tanchiki_shared::internal::text::Catalog;

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
