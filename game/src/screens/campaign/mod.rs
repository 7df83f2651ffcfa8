//! Playing a campaign.

mod campaign_screen;
mod levels;
mod page;
mod spoken;
mod standing;

pub(crate) use campaign_screen::CampaignScreen;
pub(crate) use standing::Standing;
