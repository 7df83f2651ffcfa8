use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tanchiki_platform::{
    clock::Stopwatch,
    job::{self, Job, Link, Task, Wake},
};
use tanchiki_shared::{
    Message,
    internal::{
        games::Design,
        level::Level,
        playtest::PlayedGame,
        tuning::{Advice, Suggestion, Tuner},
    },
    message,
};

use crate::{document::History, documents::BotObserver};

/// Which of the advice is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// With those before it, since its figure counts on them.
    Step(usize),
    Alternative(usize),
    WholePlan,
}

/// The advice for a level, and the work on it. Both go as soon as the level is changed by other means, and the advice
/// comes back when that is undone.
#[derive(Default)]
pub struct Advisor {
    basis: Option<Basis>,
    /// As the search left it.
    found: Option<(Basis, Advice)>,
    /// Whether the search was stopped before its end.
    pub(super) is_cut_short: bool,
    progress: Arc<Mutex<Progress>>,
    job: Job<Result<(), Message>>,
    started: Option<Stopwatch>,
    pub(super) refusal: Option<Message>,
}

/// What advice is for.
#[derive(Clone)]
struct Basis {
    design: Design,
    seed: Option<u64>,
}

impl Basis {
    fn of(level: &Level) -> Self {
        Self { design: level.design.clone(), seed: level.seed }
    }

    fn is(&self, level: &Level) -> bool {
        self.seed == level.seed && self.design == level.design
    }
}

#[derive(Default)]
struct Progress {
    games: u32,
    advice: Option<Advice>,
}

impl Advisor {
    /// As far as it has got.
    pub fn advice(&self) -> Option<Advice> {
        lock(&self.progress).advice.clone()
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    /// The share of its games that it has played, and how long the rest would take.
    pub(super) fn progress(&self) -> Option<(f32, Option<Duration>)> {
        let (spent, games) =
            (self.started.filter(|_| self.is_busy())?.elapsed(), lock(&self.progress).games);
        let left = spent.saturating_mul(Tuner::MOST_GAMES.saturating_sub(games)).checked_div(games);
        Some((games as f32 / Tuner::MOST_GAMES as f32, left))
    }

    pub(crate) fn start(&mut self, tuner: Tuner, level: &Level, wake: &Wake) {
        self.stop();
        let (progress, design) = (Arc::<Mutex<Progress>>::default(), level.design.clone());
        let (shared, waker) = (Arc::clone(&progress), Wake::clone(wake));
        let on_news = move |news| match news {
            News::Game => lock(&shared).games += 1,
            News::Advice(advice) => {
                lock(&shared).advice = Some(advice);
                waker();
            }
        };
        let task = Advising { tuner: Tuner { start: level.seed, ..tuner }, design };
        let (job, started) = (Job::followed(wake, task, on_news), Some(Stopwatch::start()));
        *self = Self { basis: Some(Basis::of(level)), progress, job, started, ..Self::default() };
    }

    /// What has been found stays.
    pub(crate) fn stop(&mut self) {
        self.is_cut_short |= self.is_busy();
        std::mem::take(&mut self.job).cancel();
        self.progress = Arc::new(Mutex::new(Progress { games: 0, advice: self.advice() }));
        self.found = self.found.take().or_else(|| self.basis.clone().zip(self.advice()));
    }

    /// Makes one step of the history. The rest of a plan stays only if its figures still hold.
    pub(crate) fn take(&mut self, pick: Pick, history: &mut History<Level>) {
        self.stop();
        let Some(mut advice) = self.advice() else { return };
        let mut design = history.current().design.clone();
        let taken: Vec<Suggestion> = match pick {
            Pick::Step(nth) if nth < advice.plan.len() => advice.plan.drain(..=nth).collect(),
            Pick::Alternative(nth) if nth < advice.alternatives.len() => {
                vec![advice.alternatives.remove(nth)]
            }
            Pick::WholePlan => std::mem::take(&mut advice.plan),
            _ => return,
        };
        let descriptions = taken.iter().map(|it| it.change.description.clone());
        let label = descriptions
            .reduce(|first, next| message!("changes-joined", first = first, next = next));
        let Some((label, last)) = label.zip(taken.last()) else { return };
        for suggestion in &taken {
            suggestion.change.apply_to(&mut design);
        }
        history.set_design(label, design);
        let goes_on = matches!(pick, Pick::Step(_)) && !advice.plan.is_empty();
        let rest = Advice { before: last.after, alternatives: Vec::new(), ..advice };
        lock(&self.progress).advice = goes_on.then_some(rest);
        self.basis = goes_on.then(|| Basis::of(history.current()));
    }

    /// Call it each frame.
    pub(crate) fn follow(&mut self, level: &Level) {
        if self.basis.as_ref().is_some_and(|basis| !basis.is(level)) {
            self.stop();
            (self.basis, self.refusal, lock(&self.progress).advice) = (None, None, None);
        }
        if let Some((basis, advice)) =
            self.found.as_ref().filter(|it| self.basis.is_none() && it.0.is(level))
        {
            (self.basis, lock(&self.progress).advice) = (Some(basis.clone()), Some(advice.clone()));
        }
        if let Some(result) = self.job.take_result() {
            self.refusal = result.flatten().err();
        }
    }
}

fn lock(progress: &Mutex<Progress>) -> MutexGuard<'_, Progress> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Advising {
    tuner: Tuner,
    design: Design,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum News {
    Game,
    Advice(Advice),
}

impl Task for Advising {
    type Output = Result<(), Message>;
    type News = News;

    fn run(self, link: &Link<'_, News>) -> Self::Output {
        let observer = BotObserver(link.cancel.clone(), |_: &PlayedGame| link.tell(News::Game));
        let tell = |advice: &Advice| link.tell(News::Advice(advice.clone()));
        job::on_every_core(|| self.tuner.run(&self.design, &observer, tell).map(drop))
    }
}
