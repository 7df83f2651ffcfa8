use tanchiki_platform::job::Wake;
use tanchiki_shared::{Level, Message, aim::Aimed, games::Design};

use super::shift::Shift;
use crate::tools::Easel;

/// Does the search when Randomise is to aim at a win rate.
#[derive(Default)]
pub(crate) struct Aimer {
    shift: Shift<Result<Aimed, Message>>,
    /// Of the easel, when the search began.
    revision: u64,
    /// The document's design and seed at that time.
    searched: Option<(Design, Option<u64>)>,
}

impl Aimer {
    /// How many games the search has played, while there is one.
    pub(crate) fn games(&self) -> Option<u32> {
        self.shift.progress().map(|tally| tally.games)
    }

    /// Call it each frame. Any change to the level or to what is asked starts the search anew.
    pub(crate) fn follow(&mut self, easel: &mut Easel, wake: &Wake) {
        let result = self.shift.job.take_result();
        if self.revision != easel.revision() {
            self.shift.job.cancel();
        } else if let Some(result) = result {
            easel.propose_aimed(result.flatten());
        }
        // A rule that is edited under the preview would make its win rate untrue.
        let Level { design, seed, .. } = easel.document.level();
        let is_as_searched = |(was, start): &(Design, _)| was == design && start == seed;
        if easel.aimed().is_some() && !self.searched.as_ref().is_some_and(is_as_searched) {
            easel.cancel();
        }
        if !self.shift.job.is_busy()
            && let Some((throw, target)) = easel.wanted_aim()
        {
            let (throw, Level { design, seed: start, .. }) =
                (throw.clone(), easel.document.level().clone());
            (self.revision, self.searched) = (easel.revision(), Some((design.clone(), start)));
            self.shift = Shift::start(wake, None, move |observer| {
                Aimed::search(
                    target,
                    throw.seed,
                    start,
                    |seed| throw.design(&design, seed),
                    observer,
                )
            });
        }
    }
}
