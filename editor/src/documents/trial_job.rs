use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tanchiki_platform::{
    clock::Deadline,
    job::{self, Job, Link, Task, Wake},
};
use tanchiki_shared::{
    Message,
    internal::{
        games::Design,
        playtest::{Observer, PlayedGame, Report, Tally, Trial},
    },
};

/// Fewer games than this say nothing. A job plays them even past its time limit.
pub(crate) const FEWEST_GAMES: u32 = 10;

/// One bot at work on every core. Its games are added up on this side as they end, so a cancelled trial has them.
#[derive(Default)]
pub(crate) struct TrialJob {
    parts: Vec<Job<Result<(), Message>>>,
    report: Arc<Mutex<Option<Report>>>,
}

impl TrialJob {
    pub(crate) fn start(
        wake: &Wake,
        design: &Design,
        trial: Trial,
        time_limit: Option<Duration>,
    ) -> Self {
        let report = Arc::new(Mutex::new(Some(Report::new(design.extent()))));
        let count = job::jobs_for_every_core();
        let start = |trial| {
            let fewest_games = FEWEST_GAMES.div_ceil(count);
            let (part, report) = (
                TrialPart { design: design.clone(), trial, time_limit, fewest_games },
                Arc::clone(&report),
            );
            Job::followed(wake, part, move |game| {
                if let Some(report) = &mut *lock(&report) {
                    report.add(&game);
                }
            })
        };
        Self { parts: trial.split(count).map(start).collect(), report }
    }

    #[cfg(test)]
    pub(crate) fn of(part: Job<Result<(), Message>>) -> Self {
        Self { parts: vec![part], ..Self::default() }
    }

    /// True until the report has been taken, also after it is cancelled.
    pub(crate) fn is_busy(&self) -> bool {
        !self.parts.is_empty()
    }

    pub(crate) fn cancel(&self) {
        self.parts.iter().for_each(Job::cancel);
    }

    /// The games that have ended so far, while it is at work.
    pub(crate) fn progress(&self) -> Option<Tally> {
        lock(&self.report).as_ref().map(Report::tally)
    }

    /// The outer error is a fault of the program's, and the inner says why the level cannot be played.
    pub(crate) fn take_report(&mut self) -> Option<Result<Result<Report, Message>, Message>> {
        let mut results = self.parts.iter_mut().filter_map(Job::take_result);
        let failure = results.find_map(|result| result.map(Result::err).transpose());
        self.parts.retain(Job::is_busy);
        if failure.is_none() && self.is_busy() {
            return None;
        }
        let report = lock(&std::mem::take(self).report).take();
        failure.map(|failure| failure.map(Err)).or(report.map(|report| Ok(Ok(report))))
    }
}

fn lock(report: &Mutex<Option<Report>>) -> MutexGuard<'_, Option<Report>> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Some of a trial's games.
#[derive(Serialize, Deserialize)]
pub(crate) struct TrialPart {
    design: Design,
    trial: Trial,
    time_limit: Option<Duration>,
    fewest_games: u32,
}

impl Task for TrialPart {
    type Output = Result<(), Message>;
    type News = PlayedGame;

    fn run(self, link: &Link<'_, PlayedGame>) -> Self::Output {
        let (games, ends_at) = (AtomicU32::new(0), self.time_limit.map(Deadline::after));
        let observer = BotObserver(link.cancel.clone(), |game: &PlayedGame| {
            link.tell(game.clone());
            let has_enough = games.fetch_add(1, Ordering::Relaxed) + 1 >= self.fewest_games;
            if has_enough && ends_at.is_some_and(Deadline::has_passed) {
                link.cancel.request();
            }
        });
        job::on_every_core(|| self.design.play(&self.trial, &observer))
    }
}

/// Stops the bots when it is cancelled, and calls its function with each game.
pub(crate) struct BotObserver<F>(pub(crate) job::Cancel, pub(crate) F);

impl<F: Fn(&PlayedGame) + Sync> Observer for BotObserver<F> {
    fn note(&self, game: &PlayedGame) {
        (self.1)(game);
    }

    fn has_cancelled(&self) -> bool {
        self.0.is_requested()
    }
}
