//! Tanchiki: drive from the base to the finish.

mod bot;
mod bushes;
mod check;
mod dead_end;
mod deploy;
mod enemy;
mod exposure;
mod fuel;
mod generate;
mod goals;
mod groundwork;
mod level;
mod orders;
mod player;
mod pursuit;
mod rounds;
mod rules;
#[cfg(test)]
mod tests;
mod watch;
mod world;

pub(crate) use check::survey;
pub use dead_end::DeadEndWatch;
pub use goals::{Defeat, Goals};
pub(crate) use level::SPEC;
pub use level::Setup;
pub use player::Player;
pub use rounds::{LaterRound, Origin};
pub use rules::{Pace, Rules, Tuning};
pub use world::World;
