use crate::{
    games::{
        battlefield::Ground,
        objects::{Round, Signal},
    },
    grid::Cell,
};

/// A level, or a game that is under way, as far as it decides whether the finish can be reached.
pub(crate) struct Puzzle<'a> {
    /// Closed doors and switches are metal on its map.
    pub(crate) ground: Ground<'a>,
    /// Of one player or two.
    pub(crate) starts: Vec<Cell>,
    pub(crate) finish: Option<Cell>,
    pub(crate) quarries: Vec<Quarry>,
    pub(crate) strays: Option<Strays<'a>>,
    /// The finish is shut until every quarry is destroyed.
    pub(crate) needs_all_destroyed: bool,
}

/// An enemy whose place is known.
pub(crate) struct Quarry {
    pub(crate) cell: Cell,
    pub(crate) haunt: Haunt,
    pub(crate) lives: u32,
    pub(crate) gives: Option<Signal>,
    /// It stays in its cell until this is on.
    pub(crate) wakes_on: Option<Signal>,
}

/// Where an enemy may be met.
pub(crate) enum Haunt {
    Post,
    Round(Round),
    /// Wherever it can drive.
    Anywhere,
}

/// The random enemies, of which one is enough to open the edges.
pub(crate) struct Strays<'a> {
    /// Each cell where one may start, and whether that one drives. Few searches need to know.
    pub(crate) places: &'a dyn Fn() -> Vec<(Cell, bool)>,
    pub(crate) fewest_lives: u32,
}
