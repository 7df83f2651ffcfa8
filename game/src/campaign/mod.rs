//! Playing a campaign.

mod itinerary;
mod page;
mod tour;

pub(crate) use tour::Tour;
