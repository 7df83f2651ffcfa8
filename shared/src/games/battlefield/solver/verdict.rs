//! The answers, from the quickest search that can give each.

use super::{
    deeds::Wishes,
    effort::{Effort, Exhausted},
    layout::Layout,
    solution::Solution,
};
use crate::grid::Edges;

impl Layout<'_> {
    /// With `Edges::Open`, the players may open them and cross them.
    pub(crate) fn can_be_won(&self, edges: Edges, effort: &Effort) -> Result<bool, Exhausted> {
        self.is_enough(Wishes { edges: edges == Edges::Open, ..Wishes::ALL }, effort)
    }

    /// A way to win, with no signal that it could do without.
    pub(crate) fn solution(
        &self,
        edges: Edges,
        effort: &Effort,
    ) -> Result<Option<Solution>, Exhausted> {
        let mut wishes = Wishes {
            signals: self.deeds.awaited,
            edges: edges == Edges::Open,
            grenades: self.deeds.has_grenades(),
        };
        let mut do_without = |less: &dyn Fn(Wishes) -> Wishes| {
            // A wish stays if it takes too long to tell.
            let is_enough = || self.is_enough(less(wishes), &Effort::brief()) == Ok(true);
            if less(wishes) != wishes && is_enough() {
                wishes = less(wishes);
            }
        };
        do_without(&|wishes| Wishes { grenades: false, ..wishes });
        do_without(&|wishes| Wishes { edges: false, ..wishes });
        for signal in self.deeds.awaited.iter() {
            do_without(&|wishes| Wishes { signals: wishes.signals.without(signal), ..wishes });
        }
        if !self.hope(&self.first_stage(), &self.puzzle.starts, wishes, effort)?.may_win {
            return Ok(None);
        }
        self.search(wishes, effort)?.map(|win| self.trace(&win, wishes, effort)).transpose()
    }

    fn is_enough(&self, wishes: Wishes, effort: &Effort) -> Result<bool, Exhausted> {
        let hope = self.hope(&self.first_stage(), &self.puzzle.starts, wishes, effort)?;
        Ok(hope.may_win && (self.is_reversible || self.search(wishes, effort)?.is_some()))
    }
}
