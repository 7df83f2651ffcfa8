//! Asking what to change for a win rate, and taking the advice.

mod advisor;
mod page;

pub use advisor::Advisor;
pub(crate) use advisor::{Advising, Pick};
pub(crate) use page::TunePage;
