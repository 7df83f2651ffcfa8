//! Tanks on the Ring: an artillery duel in an open arena, which can be played by ear alone.

mod bonus;
mod bot;
mod career;
mod check;
mod controls;
mod crew;
mod driving;
mod enemy;
mod equipment;
mod event;
mod finds;
mod generate;
mod geometry;
mod gunnery;
mod level;
mod object;
mod player;
mod report;
mod rules;
pub mod saved;
mod senses;
mod services;
mod tactics;
#[cfg(test)]
mod tests;
mod world;

pub use bonus::{Bonus, BonusKind};
pub use bot::{BotCareer, LevelPlayed};
pub use career::Career;
pub(crate) use check::survey;
pub use controls::{Controls, Key};
pub use crew::{Crew, Driver, Gunner, Trait};
pub use enemy::{Enemy, Make};
pub use equipment::{Equipment, Improvement, Supply};
pub use event::{CardReport, Event, Refusal};
pub use geometry::{Degrees, Metres, MetresPerSecond, Point};
pub use level::Setup;
pub use object::{Object, Thing};
pub use player::{Gear, Player};
pub use rules::Rules;
pub use senses::{Lock, Mark, Noise, Source, Way};
pub use world::World;
