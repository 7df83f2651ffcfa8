//! The editor of a level of Tanks on the Ring.

mod canvas;
mod commands;
mod inspector;
mod layout;
mod plan;
mod tab;
mod toolbox;
mod tools;

pub(crate) use commands::ArenaCommand;
pub use tab::ArenaTab;
pub(crate) use tools::ArenaToolSettings;
