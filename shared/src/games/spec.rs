use std::ops::RangeInclusive;

use super::{
    mix::{Constraints, Mix},
    objects::Thing,
};
use crate::{
    map::{Map, Tile},
    text::Message,
};

/// The facts about one game's maps. The editor and the command line need no others.
pub(crate) struct Spec {
    /// In the order of the editor's palette.
    pub(crate) tiles: &'static [Tile],
    /// The tiles that a level must have, and how many it has a use for.
    pub(crate) needs: &'static [(Tile, RangeInclusive<usize>)],
    /// The tiles that the generator takes an amount of, and the usual amounts.
    pub(crate) mix: &'static [(Tile, f64)],
    /// Whether it has a use for an object.
    pub(crate) takes: fn(&Thing) -> bool,
    /// Makes a map anew, with a way through it.
    pub(crate) randomise: fn(&Map, &Mix, Constraints<'_>, u64) -> Result<Map, Message>,
}

impl Spec {
    pub(crate) fn most_of(&self, tile: Tile) -> Option<usize> {
        let (_, counts) = self.needs.iter().find(|(needed, _)| *needed == tile)?;
        Some(*counts.end()).filter(|&most| most < usize::MAX)
    }
}
