//! The waves of a Tower Defence level.

mod charts;
mod page;
mod table;

pub(crate) use page::WavesPage;
