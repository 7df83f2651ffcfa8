//! The desktop.

pub mod clock;
pub mod files;
pub mod folders;
mod logged;
mod replace;
mod seed;

pub use seed::random_seed;

#[cfg(feature = "devices")]
pub mod exit;
#[cfg(feature = "devices")]
pub mod file_dialog;
#[cfg(all(feature = "devices", any(feature = "gamepad", not(target_os = "linux"))))]
pub(crate) mod gamepads;
#[cfg(feature = "devices")]
pub mod job;
#[cfg(feature = "devices")]
pub mod recovery;
#[cfg(feature = "devices")]
pub mod sound;
#[cfg(feature = "devices")]
pub mod voice;
#[cfg(feature = "devices")]
pub mod watcher;
