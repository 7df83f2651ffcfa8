//! The tools: a gesture goes in and an edit comes out. Nothing here knows of egui.

mod area;
mod arena;
mod brush;
mod fill;
mod float;
mod gesture;
mod line;
mod move_selection;
mod pick;
mod place;
mod request;
mod select;
mod session;
mod shape;
mod stamp;
mod start;
#[cfg(test)]
mod tests;
mod tool_settings;

pub use area::Area;
pub use arena::{ArenaSelection, ArenaTool, ArenaToolSettings, name_of, objects_of};
pub use gesture::{Effect, Press};
pub use session::EditSession;
pub use stamp::{Stamp, Turn};
pub use tool_settings::{Figure, GeneratorSettings, Tool, ToolSettings};
