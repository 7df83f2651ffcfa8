//! The three kinds of document. Each owns its commands, tools and panels, and `level` has what a tile
//! map and an arena have in common.

pub mod arena;
mod bot_job;
pub mod campaign;
pub mod level;
mod outbox;
mod tab;
pub mod tile_map;
mod workspace;

pub(crate) use bot_job::{BotJob, FEWEST_GAMES};
pub(crate) use outbox::{FilePurpose, Outbox, Request};
pub use tab::Tab;
pub(crate) use workspace::Workspace;
