use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use tanchiki_platform::job::{Job, Wake};
use tanchiki_shared::{
    Message,
    internal::{games::Design, level::Level, tuning::Advice, units::Percent},
    message,
};

use super::{
    GeneratorRequest,
    generator::{Proposal, Randomising},
};
use crate::document::History;

/// What Randomise would make of a level. It reaches neither the history nor any file until it is applied.
#[derive(Default)]
pub struct Preview {
    request: Option<GeneratorRequest>,
    /// The level's design and seed, as they were when the request was last begun.
    basis: Option<(Design, Option<u64>)>,
    /// While a new one is being made, the last stays on the canvas.
    proposal: Option<Proposal>,
    refusal: Option<Message>,
    /// Whether the request still waits for its answer.
    is_pending: bool,
    /// Whether that answer is to be applied as soon as it comes.
    is_accepted: bool,
    job: Job<Result<Proposal, Message>>,
    /// How many the job's search has played.
    games: Arc<AtomicU32>,
    /// Whether the job is at work on something that nobody wants any more.
    is_job_spoilt: bool,
    revision: u64,
}

impl Preview {
    /// Grows whenever [`Self::design`] may have changed.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub fn design(&self) -> Option<&Design> {
        self.proposal.as_ref().map(|proposal| match proposal {
            Proposal::Plain(design) | Proposal::Aimed(design, _) => design,
        })
    }

    /// What it was aimed at, and how near it came.
    pub fn aimed(&self) -> Option<&Advice> {
        match &self.proposal {
            Some(Proposal::Aimed(_, advice)) => Some(advice),
            Some(Proposal::Plain(_)) | None => None,
        }
    }

    /// The win rate that is being searched for.
    pub(crate) fn wanted_win_rate(&self) -> Option<Percent> {
        let settings = self.request.as_ref()?.settings;
        (self.is_pending && settings.aims).then_some(settings.win_rate)
    }

    /// How many games the search has played.
    pub(crate) fn games(&self) -> u32 {
        self.games.load(Ordering::Relaxed)
    }

    /// Whether a plain preview is still being made.
    pub(crate) fn is_being_generated(&self) -> bool {
        self.is_pending && self.wanted_win_rate().is_none()
    }

    /// Whether there is one, or one is on its way.
    pub(crate) fn is_open(&self) -> bool {
        self.request.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    /// What the canvas is to say of it.
    pub(crate) fn banner(&self) -> Option<Message> {
        if let Some(target) = self.wanted_win_rate() {
            Some(message!("banner-aiming", target = target.0))
        } else if self.is_pending {
            Some(message!("banner-generating"))
        } else if let Some(aimed) = self.aimed() {
            Some(message!("banner-aimed", verdict = aimed.verdict()))
        } else {
            self.design().map(|_| message!("banner-preview")).or_else(|| self.refusal.clone())
        }
    }

    pub(crate) fn ask(&mut self, request: GeneratorRequest, history: &mut History<Level>) {
        let last = self
            .proposal
            .take()
            .filter(|last| !request.settings.aims && matches!(last, Proposal::Plain(_)));
        self.discard();
        let Level { design, seed, .. } = history.current();
        let answer =
            request.is_quick(design).then(|| request.design(design, request.settings.seed));
        self.basis = Some((design.clone(), *seed));
        (self.request, self.proposal, self.is_pending) = (Some(request), last, true);
        if let Some(answer) = answer {
            self.take_answer(answer.map(Proposal::Plain), history);
        }
    }

    /// Whether there is one of this sort, or on its way. The other settings may since have been changed in another tab.
    pub(super) fn answers(&self, request: &GeneratorRequest) -> bool {
        self.request.as_ref().is_some_and(|own| own.settings.aims == request.settings.aims)
    }

    /// Whether the designer has applied it, and it is still being made.
    pub(super) fn is_accepted(&self) -> bool {
        self.is_accepted
    }

    /// Makes and applies an accepted one now, since what the designer does next must come after it.
    pub(crate) fn hurry(&mut self, history: &mut History<Level>) {
        if let Some(request) = self.request.as_ref().filter(|_| self.is_accepted) {
            let answer = request.design(&history.current().design, request.settings.seed);
            self.take_answer(answer.map(Proposal::Plain), history);
        }
    }

    /// Makes what is on the canvas a step of the history.
    pub(crate) fn apply(&mut self, history: &mut History<Level>) {
        self.hurry(history);
        if let Some(design) = self.design() {
            history.set_design(message!("randomise"), design.clone());
        }
        self.discard();
    }

    /// Applies what was last asked for, now or as soon as it is made.
    pub(crate) fn accept(&mut self, history: &mut History<Level>) {
        if self.is_pending {
            self.is_accepted = self.is_being_generated();
        } else if self.is_open() {
            self.apply(history);
        }
    }

    /// Returns whether there was anything to drop.
    pub(crate) fn discard(&mut self) -> bool {
        self.job.cancel();
        let (was_open, job) = (self.is_open(), std::mem::take(&mut self.job));
        *self = Self { job, is_job_spoilt: true, revision: self.revision + 1, ..Self::default() };
        was_open
    }

    /// Makes it anew for a level that has been edited under it. One that was aimed goes, since its win rate would
    /// be untrue.
    pub(crate) fn follow_level(&mut self, history: &mut History<Level>) {
        let level = history.current();
        let is_outdated =
            |(design, seed): &(Design, _)| *design != level.design || *seed != level.seed;
        if self.basis.as_ref().is_some_and(is_outdated) {
            self.hurry(history);
            let level = history.current();
            let is_same_game =
                self.basis.as_ref().is_some_and(|(old, _)| old.kind() == level.design.kind());
            let request = self.request.take().filter(|_| is_same_game && self.aimed().is_none());
            self.discard();
            if let Some(request) = request {
                self.ask(request, history);
            }
        }
    }

    /// Call it each frame. Requests that pass while the job is winding up are skipped.
    pub(super) fn follow_job(&mut self, history: &mut History<Level>, wake: &Wake) {
        if let Some(answer) = self.job.take_result().filter(|_| !self.is_job_spoilt) {
            self.take_answer(answer.flatten(), history);
        }
        if self.is_pending
            && !self.is_busy()
            && let Some((request, (design, start))) = self.request.clone().zip(self.basis.clone())
        {
            (self.is_job_spoilt, self.games) = (false, Arc::default());
            let games = Arc::clone(&self.games);
            let count = move |()| _ = games.fetch_add(1, Ordering::Relaxed);
            self.job = Job::followed(wake, Randomising { request, design, start }, count);
        }
    }

    fn take_answer(&mut self, answer: Result<Proposal, Message>, history: &mut History<Level>) {
        match answer {
            Ok(proposal) => {
                (self.proposal, self.is_pending) = (Some(proposal), false);
                self.revision += 1;
                if std::mem::take(&mut self.is_accepted) {
                    self.apply(history);
                }
            }
            Err(refusal) => {
                self.discard();
                self.refusal = Some(refusal);
            }
        }
    }
}
