//! Other programs' maps as levels. A source gives a [`Drawing`], and a [`Legend`] says what each of its symbols becomes.

mod alignment;
mod build;
mod drawing;
mod finishing;
mod guess;
mod legend;
mod marks;
mod pictures;
mod read;
mod region;
mod road;
mod rows;
mod scale;
mod sense;
mod stage;
mod symbol;
#[cfg(test)]
mod tests;
mod text;

pub use build::Import;
pub use drawing::{Drawing, Usage};
pub(crate) use drawing::{Exported, Origin};
pub use legend::{Choice, Legend, Meaning};
pub(crate) use marks::{Mark, Shape};
pub use pictures::tile_pictures;
pub(crate) use pictures::{Cutting, Sheet};
pub(crate) use sense::{has_a_sense, names_a_way_or_a_wall};
pub use symbol::Symbol;

/// The start of a list that may be very long.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    const LONGEST: usize = 200;
    let mut items = items.into_iter().map(|item| item.to_string());
    let mut shown: Vec<String> = items.by_ref().take(LONGEST).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}
