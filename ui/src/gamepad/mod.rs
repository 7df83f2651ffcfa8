//! Gamepads. Their buttons become keys, so no screen needs to know of them beyond naming its layout.

mod layout;
mod translator;

pub use layout::{Layout, ring_button_label};
pub use translator::Gamepads;
