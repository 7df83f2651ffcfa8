use std::time::Duration;

use tanchiki_shared::{
    Level,
    playtest::{Skill, Tally, Trial},
};

use super::shift::Shift;
use crate::document::Wake;

/// For one bot on one level, so that a huge level does not hold up the rest.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Has the bots play a campaign's levels, one at a time.
#[derive(Default)]
pub(crate) struct Examiner(Shift<Grade>);

pub(crate) struct Grade {
    pub(crate) level: Level,
    pub(crate) skill: Skill,
    /// Of no games, if the level cannot be played.
    pub(crate) tally: Tally,
}

impl Examiner {
    pub(crate) fn is_busy(&self) -> bool {
        self.0.job.is_busy()
    }

    pub(crate) fn take_grade(&mut self) -> Option<Grade> {
        self.0.job.take_result()
    }

    pub(crate) fn start(&mut self, level: Level, skill: Skill, wake: &Wake) {
        let trial = Trial { skill, ..Trial::on_level_with(level.seed) };
        self.0 = Shift::start(wake, Some(TIME_LIMIT), move |observer| {
            let report = level.design.playtest(&trial, observer);
            Grade { level, skill, tally: report.map(|report| report.tally()).unwrap_or_default() }
        });
    }
}
