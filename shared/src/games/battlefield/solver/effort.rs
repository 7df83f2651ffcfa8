use std::cell::Cell;

/// The search has reached its bound, and does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

/// How much searching is left, in moves that are looked at. Unlike time, it runs out at the same point on
/// every machine.
pub(crate) struct Effort(Cell<usize>);

impl Effort {
    /// For a level as it is designed.
    pub(crate) fn thorough() -> Self {
        Self(Cell::new(2_000_000))
    }

    /// For a game that is under way, between two frames.
    pub(crate) fn brief() -> Self {
        Self(Cell::new(100_000))
    }

    pub(super) fn spend(&self, moves: usize) -> Result<(), Exhausted> {
        let left = self.0.get().checked_sub(moves);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or(Exhausted)
    }
}
