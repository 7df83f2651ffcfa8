//! The tools: a gesture goes in and an edit comes out.

mod area;
mod brush;
mod choose;
mod chosen;
mod eraser;
mod fill;
mod float;
mod gesture;
mod item;
mod lead;
mod line;
mod move_selection;
mod pick;
mod place;
mod place_object;
mod resize;
mod select_rectangle;
mod select_region;
mod select_tile;
mod selecting;
mod session;
mod shape;
mod sheet;
mod spray;
mod stamp;
mod start;
#[cfg(test)]
mod tests;
mod tool;
mod tool_settings;

pub use area::Area;
pub use chosen::Chosen;
pub use gesture::{Effect, Press};
pub use item::Item;
pub use resize::{Anchor, resized};
pub use session::EditSession;
pub use shape::Figure;
pub use sheet::Sheet;
pub use stamp::{Stamp, Turn};
pub use tool::Tool;
pub(crate) use tool::{Role, ToolOption};
pub use tool_settings::ToolSettings;
