//! The three kinds of document. Each owns its commands, tools and panels, and `level` has what a tile
//! map and an arena have in common.

pub mod arena;
pub mod campaign;
pub mod level;
mod outbox;
pub mod recorded;
mod tab;
pub mod tile_map;
mod trial_job;
mod workspace;

pub(crate) use outbox::{FilePurpose, Outbox, Request};
pub use tab::Tab;
pub(crate) use trial_job::{BotObserver, FEWEST_GAMES, TrialJob, TrialPart};
pub(crate) use workspace::Workspace;
