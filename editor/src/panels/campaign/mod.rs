//! The page of a campaign.

mod chart;
mod page;
mod request;
mod rows;

pub(crate) use page::show;
pub(crate) use request::Request;
