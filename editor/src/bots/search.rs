use tanchiki_platform::job::Wake;
use tanchiki_shared::{Level, Message, aim::Aimed, games::Design};

use super::bot_job::BotJob;
use crate::tools::EditSession;

/// Does the search when Randomise is to aim at a win rate.
#[derive(Default)]
pub(crate) struct DifficultySearch {
    bot_job: BotJob<Result<Aimed, Message>>,
    /// Of the session, when the search began.
    revision: u64,
    /// The document's design and seed at that time.
    searched: Option<(Design, Option<u64>)>,
}

impl DifficultySearch {
    /// How many games the search has played, while there is one.
    pub(crate) fn games(&self) -> Option<u32> {
        self.bot_job.progress().map(|tally| tally.games)
    }

    /// Call it each frame. Any change to the level or to what is asked starts the search anew.
    pub(crate) fn follow(&mut self, session: &mut EditSession, wake: &Wake) {
        let result = self.bot_job.job.take_result();
        if self.revision != session.revision() {
            self.bot_job.job.cancel();
        } else if let Some(result) = result {
            session.propose_aimed(result.flatten());
        }
        // A rule that is edited under the preview would make its win rate untrue.
        let Level { design, seed, .. } = session.document.level();
        let is_as_searched = |(was, start): &(Design, _)| was == design && start == seed;
        if session.aimed().is_some() && !self.searched.as_ref().is_some_and(is_as_searched) {
            session.cancel();
        }
        if !self.bot_job.job.is_busy()
            && let Some((request, target)) = session.wanted_aim()
        {
            let (request, Level { design, seed: start, .. }) =
                (request.clone(), session.document.level().clone());
            (self.revision, self.searched) = (session.revision(), Some((design.clone(), start)));
            self.bot_job = BotJob::start(wake, None, move |observer| {
                Aimed::search(
                    target,
                    request.seed,
                    start,
                    |seed| request.design(&design, seed),
                    observer,
                )
            });
        }
    }
}
