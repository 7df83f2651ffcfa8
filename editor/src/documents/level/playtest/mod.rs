//! The Play-test page: what the bots have found, and their games to watch.

mod chart;
mod games;
mod page;

pub(crate) use page::PlaytestPage;
