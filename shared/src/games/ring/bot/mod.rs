//! A bot that knows only what is sounded or spoken.

mod career;
mod ear;
mod errands;
mod fight;
mod hands;
mod listener;
mod plan;
mod quarry;
mod talent;

pub use career::{BotCareer, LevelPlayed};
