//! Sounds: how they are made, mixed and played.

mod library;
mod mixer;
mod placement;
mod speaker;
mod synth;

pub use library::Sound;
pub use placement::Placement;
pub use speaker::Speaker;
pub use synth::SAMPLES_PER_SECOND;
