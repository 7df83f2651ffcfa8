//! Tanchiki: drive from the base to the finish.

mod bot;
mod bushes;
mod check;
mod deploy;
mod enemy;
mod exposure;
mod fuel;
mod generate;
mod level;
mod player;
mod rounds;
mod rules;
#[cfg(test)]
mod tests;
mod world;

pub(crate) use check::survey;
pub(crate) use level::SPEC;
pub use level::Setup;
pub use player::Player;
pub use rounds::{LaterRound, Origin};
pub use rules::{Pace, Rules, Tuning};
pub use world::World;
