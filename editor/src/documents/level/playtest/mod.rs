//! The Play-test page: what the bots and the recorded games have shown, and any of them to watch.

mod chart;
mod games;
mod page;
mod reasons;
mod recorded;
mod rows;

pub(crate) use page::PlaytestPage;
