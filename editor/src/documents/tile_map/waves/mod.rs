//! The waves of a level of Tower Defence or of Flag Defence.

mod charts;
mod columns;
mod page;
mod table;

pub(crate) use page::{Waves, WavesPage};
