//! Terrain, driving and shells: what the tile tank games have in common.

mod controls;
mod driving;
mod event;
mod field;
mod geometry;
mod report;
mod scatter;
mod shells;
mod survey;
mod tank;

pub use controls::{Controls, Key};
pub(crate) use driving::Steering;
pub use event::Event;
pub use field::{Battlefield, Shell};
pub use geometry::Point;
pub(crate) use report::Report;
pub(crate) use scatter::Scatter;
pub use survey::{MOST_ENEMIES, Route, Survey};
pub use tank::{Tank, TankId, TankKind};
