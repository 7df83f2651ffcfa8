use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use tanchiki_platform::{
    clock::Deadline,
    job,
    job::{Cancel, Job, Wake},
};
use tanchiki_shared::internal::playtest::{Ending, GameResult, Observer, Tally};

/// Fewer games than this say nothing. A job plays them even past its time limit.
pub(crate) const FEWEST_GAMES: u32 = 10;

/// Bots at work: a job that counts its games as they end.
pub(crate) struct BotJob<T> {
    pub(crate) job: Job<T>,
    tally: Arc<Mutex<Tally>>,
}

impl<T> Default for BotJob<T> {
    fn default() -> Self {
        Self { job: Job::default(), tally: Arc::default() }
    }
}

impl<T: Send + 'static> BotJob<T> {
    /// `work` has every core, but gives way to the window.
    pub(crate) fn start(
        wake: &Wake,
        time_limit: Option<Duration>,
        work: impl FnOnce(&dyn Observer) -> T + Send + 'static,
    ) -> Self {
        let tally = Arc::default();
        let (counted, ends_at) = (Arc::clone(&tally), time_limit.map(Deadline::after));
        let job = Job::start(wake, move |cancel| {
            let progress = Progress { cancel, tally: counted, ends_at };
            job::on_every_core(|| work(&progress))
        });
        Self { job, tally }
    }

    /// The games that have ended so far, while it is at work.
    pub(crate) fn progress(&self) -> Option<Tally> {
        self.job.is_busy().then(|| *self.tally.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

struct Progress {
    cancel: Cancel,
    tally: Arc<Mutex<Tally>>,
    ends_at: Option<Deadline>,
}

impl Observer for Progress {
    fn note(&self, game_result: &GameResult) {
        let mut tally = self.tally.lock().unwrap_or_else(PoisonError::into_inner);
        *tally += Tally { games: 1, wins: u32::from(game_result.ending == Ending::Won) };
        if tally.games >= FEWEST_GAMES && self.ends_at.is_some_and(Deadline::has_passed) {
            self.cancel.request();
        }
    }

    fn has_cancelled(&self) -> bool {
        self.cancel.is_requested()
    }
}
