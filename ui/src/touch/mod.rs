//! Buttons and a stick for fingers. As with gamepads, they become keys, so no game needs to know of them.

mod controls;
mod translator;

pub use controls::{button, cells, stick};
pub use translator::Touch;
