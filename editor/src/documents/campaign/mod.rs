//! The editor of a campaign.

mod chart;
mod commands;
mod curve;
mod grader;
mod member;
mod page;
mod reader;
mod rows;
mod tab;

pub(crate) use commands::CampaignCommand;
pub(super) use page::show;
pub use tab::CampaignTab;
