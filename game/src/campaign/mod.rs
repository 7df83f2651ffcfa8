//! Playing a campaign.

mod itinerary;
mod page;
mod spoken;
mod tour;

pub(crate) use tour::Tour;
