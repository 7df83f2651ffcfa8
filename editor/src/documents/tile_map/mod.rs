//! The editor of a level that is made of tiles.

mod amounts;
mod canvas;
mod commands;
mod hit_map_job;
mod inspector;
mod layout;
mod minimap;
mod resize_form;
mod stamps;
mod status;
mod tab;
mod toolbox;
pub mod tools;
mod waves;

pub(crate) use commands::{TileMapCommand, ToolCommand};
pub use hit_map_job::HitMap;
pub(crate) use hit_map_job::Prospecting;
pub(crate) use resize_form::ResizeForm;
pub use tab::TileMapTab;
pub(crate) use tab::{FittingWaves, TileMapSettings};
