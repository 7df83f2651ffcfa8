use std::time::Duration;

use tanchiki_platform::job::Wake;
use tanchiki_shared::{
    Level, Message,
    playtest::{Skill, Tally, Trial},
};

use super::bot_job::BotJob;

/// For one bot on one level, so that a huge level does not hold up the rest.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Has the bots play a campaign's levels, one at a time.
#[derive(Default)]
pub(crate) struct CampaignGrader {
    bot_job: BotJob<Tally>,
    /// What it is at work on.
    task: Option<(Level, Skill)>,
}

pub(crate) struct Grade {
    pub(crate) level: Level,
    pub(crate) skill: Skill,
    /// Of no games, if the level cannot be played. An error is the job's own.
    pub(crate) tally: Result<Tally, Message>,
}

impl CampaignGrader {
    pub(crate) fn is_busy(&self) -> bool {
        self.bot_job.job.is_busy()
    }

    pub(crate) fn take_grade(&mut self) -> Option<Grade> {
        let tally = self.bot_job.job.take_result()?;
        self.task.take().map(|(level, skill)| Grade { level, skill, tally })
    }

    pub(crate) fn start(&mut self, level: Level, skill: Skill, wake: &Wake) {
        let (trial, design) =
            (Trial { skill, ..Trial::on_level_with(level.seed) }, level.design.clone());
        self.task = Some((level, skill));
        self.bot_job = BotJob::start(wake, Some(TIME_LIMIT), move |observer| {
            design.playtest(&trial, observer).map(|report| report.tally()).unwrap_or_default()
        });
    }
}
