//! What a tile map and an arena have in common: the level itself, Randomise's preview, the bots, the
//! camera and the pages beside the canvas.

mod bots;
mod canvas;
mod cell_texture;
mod commands;
mod generator;
mod glimpse;
mod goals;
pub(super) mod history_list;
pub(super) mod inspector;
mod layout;
pub(super) mod level_page;
pub(crate) mod meter;
mod open_level;
mod playtest;
mod preview;
mod problems;
pub(super) mod randomise_page;
mod rules_page;
mod settings;
pub(super) mod status;
mod tune;
mod validator;

pub(crate) use bots::Reviewing;
pub use bots::{Digest, Heat, HeatMap, PlaytestResult, PlaytestState};
pub(crate) use canvas::{Canvas, InputSource};
pub(crate) use cell_texture::{CellTexture, Texel};
pub(crate) use commands::{BotCommand, LevelCommand, PreviewCommand, TuneCommand};
pub(crate) use generator::{GeneratorRequest, GeneratorSettings, Randomising, Scope};
pub(crate) use layout::{MINIMAP, canvas_panel, overview_panel, pages_panel, toolbox_panel};
pub use open_level::OpenLevel;
pub use preview::Preview;
pub(crate) use settings::{LevelSettings, Page};
pub(crate) use tune::Advising;
pub use tune::Advisor;
pub(crate) use validator::Surveying;
