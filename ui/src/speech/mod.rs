//! Saying things: by the system's voice or a screen reader, and always in captions.

mod captions;
mod menu;
mod narrator;
mod outlet;
pub mod page;
mod queue;

pub use captions::show_captions;
pub use menu::{MenuEvent, SpokenMenu};
pub use narrator::{Narrator, sentences};
pub use queue::Importance;
