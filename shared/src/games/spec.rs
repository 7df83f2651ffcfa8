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
    /// How hard a map can be made.
    pub(crate) ladder: fn(&Map) -> Ladder,
}

/// Settings of a game's rules, from the easiest at notch 0 to the hardest at the top.
pub(crate) struct Ladder {
    /// The notch of the default rules.
    pub(crate) usual: u32,
    pub(crate) top: u32,
    pub(crate) rules_at: fn(u32) -> Vec<(&'static str, f64)>,
}

impl Spec {
    pub(crate) fn most_of(&self, tile: Tile) -> Option<usize> {
        let (_, counts) = self.needs.iter().find(|(needed, _)| *needed == tile)?;
        Some(*counts.end()).filter(|&most| most < usize::MAX)
    }
}
