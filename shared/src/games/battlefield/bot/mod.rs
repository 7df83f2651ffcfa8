//! How a bot handles a tank: it looks, aims, dodges and finds its way. Where to go is for its game
//! to say.

mod crew;
mod evasion;
mod gunnery;
mod hands;
mod lane;
mod navigator;
mod sight;
mod talent;

pub(crate) use crew::{Crew, Machine};
pub(crate) use navigator::{Navigator, STEP, covers};
pub(crate) use sight::Foe;
