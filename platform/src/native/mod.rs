//! The desktop.

pub(crate) mod disk;
pub mod programs;
mod replace;
mod seed;

pub use seed::random_seed;

#[cfg(feature = "devices")]
pub(crate) mod exit;
#[cfg(feature = "devices")]
pub(crate) mod file_dialog;
#[cfg(all(feature = "devices", any(feature = "gamepad", not(target_os = "linux"))))]
pub(crate) mod gamepads;
#[cfg(feature = "devices")]
pub(crate) mod recovery;
#[cfg(feature = "devices")]
pub mod sound;
#[cfg(feature = "devices")]
pub(crate) mod voice;
#[cfg(feature = "devices")]
pub mod watcher;
#[cfg(feature = "devices")]
pub(crate) mod workers;
