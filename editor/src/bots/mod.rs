//! The bots' work on an open level, all of it in the background. Nothing here knows of egui.

mod bot_job;
mod grader;
mod heat;
mod hit_map_job;
mod playtest_state;
mod result;
mod search;

pub(crate) use bot_job::FEWEST_GAMES;
pub(crate) use grader::{CampaignGrader, Grade};
pub use heat::{Heat, HeatMap};
pub use hit_map_job::HitMap;
pub(crate) use hit_map_job::HitMapJob;
pub use playtest_state::PlaytestState;
pub use result::PlaytestResult;
pub(crate) use search::DifficultySearch;
