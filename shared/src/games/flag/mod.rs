//! Flag Defence: hold the flag and destroy every attacker.

mod attack;
mod bot;
mod cheats;
mod check;
mod corridors;
mod defender;
mod generate;
mod level;
mod limits;
mod rules;
#[cfg(test)]
mod tests;
mod world;

pub use cheats::Cheats;
pub(crate) use check::survey;
pub use defender::Defender;
pub(crate) use level::SPEC;
pub use level::Setup;
pub use limits::Limits;
pub use rules::Rules;
pub use world::World;
