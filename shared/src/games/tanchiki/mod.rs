//! Tanchiki: drive from the base to the finish.

mod bushes;
mod check;
mod deploy;
mod enemy;
mod fuel;
mod generate;
mod level;
mod rounds;
mod rules;
#[cfg(test)]
mod tests;
mod world;

pub(crate) use check::survey;
pub use generate::{Constraints, Recipe};
pub use level::Setup;
pub(crate) use level::{TILES, most_of};
pub use rounds::{Origin, Rounds};
pub use rules::{Pace, Rules, Tuning};
pub use world::World;
