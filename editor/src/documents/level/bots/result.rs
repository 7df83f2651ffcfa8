use std::{sync::Arc, time::Duration};

use tanchiki_platform::job::Wake;
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, GameKind},
        level::Level,
        playtest::{Report, Skill, Trial},
    },
};

use super::Digest;
use crate::documents::TrialJob;

/// All that the bots' results depend on, as the level had it at one time.
#[derive(PartialEq)]
pub(super) struct LevelSnapshot {
    pub(super) design: Design,
    seed: Option<u64>,
}

impl LevelSnapshot {
    pub(super) fn of(level: Level) -> Self {
        Self { seed: level.seed, design: level.design }
    }
}

/// One bot at work on one snapshot.
pub(super) struct Measurement {
    pub(super) snapshot: Arc<LevelSnapshot>,
    pub(super) trial: Trial,
    pub(super) job: TrialJob,
}

impl Measurement {
    pub(super) fn start(
        snapshot: Arc<LevelSnapshot>,
        (skill, games): (Skill, u32),
        time_limit: Option<Duration>,
        wake: &Wake,
    ) -> Self {
        let trial = Trial { skill, games, ..Trial::on_level_with(snapshot.seed) };
        Self { job: TrialJob::start(wake, &snapshot.design, trial, time_limit), snapshot, trial }
    }

    pub(super) fn take_result(&mut self) -> Option<Result<PlaytestResult, Message>> {
        let report = self.job.take_report()?.flatten();
        Some(
            report
                .map(|report| PlaytestResult::new(Arc::clone(&self.snapshot), self.trial, report)),
        )
    }
}

/// One bot's results on one snapshot of a level.
pub struct PlaytestResult {
    pub(super) snapshot: Arc<LevelSnapshot>,
    pub trial: Trial,
    pub digest: Digest,
}

impl PlaytestResult {
    fn new(snapshot: Arc<LevelSnapshot>, trial: Trial, report: Report) -> Self {
        Self { snapshot, trial, digest: Digest::of(report) }
    }

    pub fn game(&self) -> GameKind {
        self.snapshot.design.kind()
    }

    pub fn design(&self) -> &Design {
        &self.snapshot.design
    }

    pub fn report(&self) -> &Report {
        &self.digest.report
    }

    /// Counts from 1.
    pub fn number_of(&self, seed: u64) -> u64 {
        seed.wrapping_sub(self.trial.first_seed) + 1
    }

    pub fn seed_of(&self, number: u32) -> u64 {
        self.trial.first_seed.wrapping_add(u64::from(number.saturating_sub(1)))
    }
}
