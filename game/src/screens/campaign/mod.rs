//! Playing a campaign.

mod campaign_screen;
mod levels;
mod page;
mod spoken;

pub(crate) use campaign_screen::CampaignScreen;
