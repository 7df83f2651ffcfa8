//! Tower Defence: build towers beside a road, and let few monsters get to its end.

mod bot;
mod check;
mod crowd;
mod economy;
mod event;
mod fitting;
mod generate;
mod geometry;
mod kinds;
mod level;
mod monster;
mod order;
mod prospects;
mod road;
mod rules;
mod schedule;
mod shot;
#[cfg(test)]
mod tests;
mod tower;
mod waves;
mod winding;
mod world;

pub(crate) use check::survey;
pub use economy::{Economy, Refusal};
pub use event::Event;
pub use geometry::Spot;
pub use kinds::{MonsterKind, Targeting, TowerKind};
pub(crate) use level::SPEC;
pub use level::Setup;
pub use monster::Monster;
pub use order::{Order, Orders};
pub use prospects::{Prospect, Walks};
pub use road::is_road;
pub use rules::{MonsterStats, Rules};
pub use shot::Shot;
pub use tower::{Figures, Tower};
pub use waves::{Group, Wave};
pub use world::World;
