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
mod rampart;
mod rules;
#[cfg(test)]
mod tests;
mod waves;
mod world;

pub use cheats::Cheats;
pub(crate) use check::survey;
pub use defender::Defender;
pub(crate) use level::SPEC;
pub use level::Setup;
pub use limits::Limits;
pub use rules::Rules;
pub use waves::{AttackerKind, Group, Wave};
pub use world::World;
