//! The open levels and campaigns, each with its file and its view.

mod campaign_tab;
mod level_tab;
mod tabs;

pub(crate) use campaign_tab::{CampaignTab, Member};
pub(crate) use level_tab::{Outside, Tab};
pub(crate) use tabs::Tabs;
