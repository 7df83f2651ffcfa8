//! A bot that knows only what is sounded or spoken.

mod career;
mod ear;
mod fight;
mod hands;
mod listener;
mod params;
mod plan;
mod quarry;
mod supplies;

pub use career::{BotCareer, LevelPlayed};
