//! Terrain, driving and shells: what the tile tank games have in common.

pub(crate) mod bot;
mod controls;
mod driver;
mod driving;
mod event;
mod field;
mod game;
mod geometry;
mod ground;
mod inspection;
mod meeting;
mod pilot;
mod places;
mod report;
mod scatter;
mod shells;
mod sliding;
pub(crate) mod solver;
mod tank;

pub use controls::{Controls, Key};
pub(crate) use driver::Driver;
pub use event::Event;
pub use field::{Battlefield, Shell};
pub use game::TankGame;
pub use geometry::Point;
pub(crate) use ground::Ground;
pub(crate) use inspection::{in_line_of_fire, within_drive, within_shot};
pub(crate) use meeting::Perks;
pub(crate) use pilot::{Gait, Pilot};
pub use places::Players;
pub(crate) use places::starts;
pub(crate) use report::Report;
pub(crate) use scatter::Scatter;
pub use solver::{Errand, Step};
pub use tank::{Stance, Tank, TankId, TankKind};
