//! Tanks on the Ring: sounded and spoken, and shown on a radar scope.

mod buttons;
mod coach;
mod keys;
mod options;
mod panel;
mod reports;
mod scope;
mod sight;
mod soundscape;
mod view;
mod words;

pub(crate) use options::SoundOptions;
pub(crate) use soundscape::sound_of;
pub use view::RingView;
pub(super) use words::gear;
