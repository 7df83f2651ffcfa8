//! Keeping a level's findings in step with the bots' results.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tanchiki_platform::job::{self, Job, Link, Task, Wake};
use tanchiki_shared::{
    Message,
    internal::{
        games::Design,
        playtest::{Report, Trial},
        tuning::{Finding, Review},
    },
};

use super::{PlaytestResult, result::LevelSnapshot};

#[derive(Default)]
pub(super) struct Reviewer {
    /// The level and the trials that the findings are of.
    basis: Option<(Arc<LevelSnapshot>, Vec<Trial>)>,
    /// Missing until they are known.
    pub(super) findings: Option<Vec<Finding>>,
    job: Job<Result<Vec<Finding>, Message>>,
}

impl Reviewer {
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    /// Call it each frame, with the results for the level as it is, or with none while nobody is looking.
    pub(super) fn follow(
        &mut self,
        results: &[&PlaytestResult],
        wake: &Wake,
    ) -> Result<(), Message> {
        let trials = || results.iter().map(|result| result.trial).collect();
        let basis = results.first().map(|first| (Arc::clone(&first.snapshot), trials()));
        let identity = |(snapshot, trials): &(Arc<LevelSnapshot>, Vec<Trial>)| {
            (Arc::as_ptr(snapshot), trials.clone())
        };
        if basis.as_ref().map(identity) != self.basis.as_ref().map(identity) {
            self.job.cancel();
            let reports =
                results.iter().map(|result| (result.trial, result.report().clone())).collect();
            let job = basis.as_ref().map(|(snapshot, _)| {
                Job::start(wake, Reviewing { design: snapshot.design.clone(), reports })
            });
            *self = Self { basis, findings: None, job: job.unwrap_or_default() };
        }
        if let Some(findings) = self.job.take_result() {
            self.findings = Some(findings.flatten()?);
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Reviewing {
    design: Design,
    reports: Vec<(Trial, Report)>,
}

impl Task for Reviewing {
    type Output = Result<Vec<Finding>, Message>;
    type News = ();

    fn run(self, link: &Link<'_, ()>) -> Self::Output {
        let reports: Vec<_> = self.reports.iter().map(|(trial, report)| (*trial, report)).collect();
        job::on_every_core(|| {
            Review { design: &self.design, reports: &reports }.findings(&link.cancel)
        })
    }
}
