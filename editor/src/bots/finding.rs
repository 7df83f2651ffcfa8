use std::sync::Arc;

use tanchiki_shared::{
    Level, Message,
    games::{Design, GameKind},
    playtest::{Observer, Report, Skill, Trial},
};

use super::heat::{Heat, HeatMap};

/// All that the bots' results depend on, as the level had it at one time.
#[derive(PartialEq)]
pub(super) struct Edition {
    pub(super) design: Design,
    seed: Option<u64>,
}

impl Edition {
    pub(super) fn of(level: Level) -> Self {
        Self { seed: level.seed, design: level.design }
    }
}

/// One bot's results on one edition of a level.
pub struct Finding {
    pub(super) edition: Arc<Edition>,
    pub trial: Trial,
    pub report: Report,
    driving: HeatMap,
    hits: HeatMap,
}

impl Finding {
    pub(super) fn make(
        edition: Arc<Edition>,
        skill: Skill,
        games: u32,
        observer: &dyn Observer,
    ) -> Result<Self, Message> {
        let trial = Trial { skill, games, ..Trial::on_level_with(edition.seed) };
        let report = edition.design.playtest(&trial, observer)?;
        let (driving, hits) = (HeatMap::of(&report.visits), HeatMap::of(&report.hit_places));
        Ok(Self { edition, trial, report, driving, hits })
    }

    pub fn game(&self) -> GameKind {
        self.edition.design.kind()
    }

    pub fn heat_map(&self, heat: Heat) -> Option<&HeatMap> {
        match heat {
            Heat::Off => None,
            Heat::Driving | Heat::Building => Some(&self.driving),
            Heat::Hits | Heat::Leaks => Some(&self.hits),
        }
    }

    /// Counts from 1.
    pub fn number_of(&self, seed: u64) -> u64 {
        seed.wrapping_sub(self.trial.first_seed) + 1
    }

    pub fn seed_of(&self, number: u32) -> u64 {
        self.trial.first_seed.wrapping_add(u64::from(number.saturating_sub(1)))
    }
}
