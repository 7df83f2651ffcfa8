//! Sounds: how they are made, mixed and played.

mod band;
mod mixer;
mod placement;
mod speaker;

pub use placement::Placement;
pub use speaker::Speaker;
