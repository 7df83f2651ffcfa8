//! The tools: a gesture goes in and an edit comes out. Nothing here knows of egui.

mod area;
mod arena;
mod brush;
mod easel;
mod fill;
mod float;
mod gesture;
mod kit;
mod line;
mod pick;
mod place;
mod select;
mod shape;
mod shift;
mod stamp;
mod start;
#[cfg(test)]
mod tests;
mod throw;

pub use area::Area;
pub use arena::{ArenaKit, ArenaTool, Stage, name_of, objects_of};
pub use easel::Easel;
pub use gesture::{Effect, Press};
pub use kit::{Dice, Figure, Kit, Tool};
pub use stamp::{Stamp, Turn};
