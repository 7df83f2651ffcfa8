//! Gamepads. Their buttons become keys, so no screen needs to know of them beyond naming its layout.

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod device;
mod event;
mod layout;
mod translator;

pub use event::{PadEvent, Signal};
pub(crate) use layout::ring_button_label;
pub use layout::{Button, Layout};
pub use translator::Gamepads;
