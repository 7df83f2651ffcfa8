//! How a bot handles a tank: it looks, aims, dodges and finds its way. Where to go is for its game
//! to say.

mod crew;
mod evasion;
mod gunnery;
mod hands;
mod judgement;
mod lane;
mod machine;
mod navigator;
mod objective;
mod params;
mod route;
mod sight;
mod timetable;

pub(crate) use crew::Crew;
pub(crate) use machine::Machine;
pub(crate) use navigator::{Navigator, POST_RANGE, STEP, covers};
pub(crate) use objective::Objective;
pub(crate) use sight::Foe;
pub(crate) use timetable::Timetable;
