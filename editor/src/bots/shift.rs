use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use rayon::ThreadPoolBuilder;
use tanchiki_shared::playtest::{Bout, Ending, Observer, Tally};
use thread_priority::ThreadPriority;

use crate::document::{Cancel, Job, Wake};

/// Fewer games than this say nothing. A shift plays them even past its time limit.
pub(crate) const FEWEST_GAMES: u32 = 10;

/// Bots at work: a job that counts its games as they end.
pub(super) struct Shift<T> {
    pub(super) job: Job<T>,
    tally: Arc<Mutex<Tally>>,
}

impl<T> Default for Shift<T> {
    fn default() -> Self {
        Self { job: Job::default(), tally: Arc::default() }
    }
}

impl<T: Send + 'static> Shift<T> {
    /// `work` has every core, but gives way to the window.
    pub(super) fn start(
        wake: &Wake,
        time_limit: Option<Duration>,
        work: impl FnOnce(&dyn Observer) -> T + Send + 'static,
    ) -> Self {
        let tally = Arc::default();
        let (counted, ends_at) = (Arc::clone(&tally), time_limit.map(|time| Instant::now() + time));
        let job = Job::start(wake, move |cancel| {
            let foreman = Foreman { cancel, tally: counted, ends_at };
            // Each shift has its own threads, so that a long one does not hold up a short one.
            let pool = ThreadPoolBuilder::new().start_handler(|_| give_way()).build();
            match pool {
                Ok(pool) => pool.install(|| work(&foreman)),
                Err(_) => work(&foreman),
            }
        });
        Self { job, tally }
    }

    /// The games that have ended so far, while it is at work.
    pub(super) fn progress(&self) -> Option<Tally> {
        self.job.is_busy().then(|| *self.tally.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Lowers this thread's priority, but not so far that another busy program would starve it.
fn give_way() {
    /// On a scale from 0 to 99, whose middle is the usual.
    const BELOW_USUAL: u8 = 30;
    if let Ok(value) = BELOW_USUAL.try_into() {
        // Where the system refuses, the bots merely take their full share.
        _ = ThreadPriority::Crossplatform(value).set_for_current();
    }
}

struct Foreman {
    cancel: Cancel,
    tally: Arc<Mutex<Tally>>,
    ends_at: Option<Instant>,
}

impl Observer for Foreman {
    fn note(&self, bout: &Bout) {
        let mut tally = self.tally.lock().unwrap_or_else(PoisonError::into_inner);
        *tally += Tally { games: 1, wins: u32::from(bout.ending == Ending::Won) };
        if tally.games >= FEWEST_GAMES && self.ends_at.is_some_and(|end| end <= Instant::now()) {
            self.cancel.request();
        }
    }

    fn has_cancelled(&self) -> bool {
        self.cancel.is_requested()
    }
}
