use std::time::Duration;

use tanchiki_platform::job::Wake;
use tanchiki_shared::{
    Message,
    internal::{
        level::Level,
        playtest::{Skill, Tally, Trial},
    },
};

use crate::documents::TrialJob;

/// For one bot on one level, so that a huge level does not hold up the rest.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Has the bots play a campaign's levels, one at a time.
#[derive(Default)]
pub(crate) struct CampaignGrader {
    job: TrialJob,
    /// The checksum of the level's file, and the bot that is at work on it.
    task: Option<(Option<u32>, Skill)>,
}

pub(crate) struct Grade {
    pub(crate) checksum: Option<u32>,
    pub(crate) skill: Skill,
    /// Of no games, if the level cannot be played. An error is the job's own.
    pub(crate) tally: Result<Tally, Message>,
}

impl CampaignGrader {
    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    pub(crate) fn take_grade(&mut self) -> Option<Grade> {
        let report = self.job.take_report()?;
        let tally = report.map(|report| report.map(|report| report.tally()).unwrap_or_default());
        self.task.take().map(|(checksum, skill)| Grade { checksum, skill, tally })
    }

    pub(crate) fn start(
        &mut self,
        level: &Level,
        checksum: Option<u32>,
        skill: Skill,
        wake: &Wake,
    ) {
        let trial = Trial { skill, ..Trial::on_level_with(level.seed) };
        self.task = Some((checksum, skill));
        self.job = TrialJob::start(wake, &level.design, trial, Some(TIME_LIMIT));
    }
}
