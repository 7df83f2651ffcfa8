//! The levels that ship with Tanchiki, embedded so that the programs need no files beside them.
#![doc(hidden)]

#[derive(Debug, PartialEq, Eq)]
pub struct Shipped {
    pub file: &'static str,
    pub text: &'static str,
}

macro_rules! shipped {
    ($($file:literal),* $(,)?) => {
        &[$(Shipped { file: $file, text: include_str!(concat!("../", $file)) }),*]
    };
}

/// Each game's, from the easiest to the hardest.
pub const LEVELS: &[Shipped] = shipped![
    "first-contact.ron",
    "hedge-and-hide.ron",
    "the-back-door.ron",
    "the-citadel.ron",
    "two-gates.ron",
    "the-moat.ron",
    "crumbling-keep.ron",
    "orchard-lane.ron",
    "the-roundabout.ron",
    "two-lairs.ron",
    "the-gorge.ron",
    "first-duel.ron",
    "the-clinic.ron"
];
