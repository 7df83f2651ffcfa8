use std::sync::Arc;

use tanchiki_shared::{
    Level, Message,
    games::Design,
    grid::Grid,
    playtest::{Observer, Report, Skill, Trial},
};

/// All that the bots' results depend on, as the level had it at one time.
#[derive(PartialEq)]
pub(super) struct Edition {
    pub(super) design: Design,
    first_seed: u64,
}

impl Edition {
    pub(super) fn of(level: Level) -> Self {
        Self { first_seed: level.seed.unwrap_or(0), design: level.design }
    }
}

/// One bot's results on one edition of a level.
pub struct Finding {
    pub(super) edition: Arc<Edition>,
    pub trial: Trial,
    pub report: Report,
    /// How often the player drove into each cell, from 0 for never to 255 for most often.
    pub driving_heat: Grid<u8>,
    /// The same for being hit.
    pub hit_heat: Grid<u8>,
}

impl Finding {
    pub(super) fn make(
        edition: Arc<Edition>,
        skill: Skill,
        games: u32,
        observer: &dyn Observer,
    ) -> Result<Self, Message> {
        let trial = Trial { skill, games, first_seed: edition.first_seed, time_limit: None };
        let report = edition.design.playtest(&trial, observer)?;
        let (driving_heat, hit_heat) = (heat(&report.visits), heat(&report.hit_places));
        Ok(Self { edition, trial, report, driving_heat, hit_heat })
    }

    /// Counts from 1.
    pub fn number_of(&self, seed: u64) -> u64 {
        seed.wrapping_sub(self.trial.first_seed) + 1
    }

    pub fn seed_of(&self, number: u32) -> u64 {
        self.trial.first_seed.wrapping_add(u64::from(number.saturating_sub(1)))
    }
}

/// It goes by the square root, or a few busy cells would leave all the others dark.
fn heat(counts: &Grid<u32>) -> Grid<u8> {
    let most = f64::from(counts.values().iter().copied().max().unwrap_or(0).max(1));
    counts.map(|count| ((f64::from(count) / most).sqrt() * 255.0).ceil() as u8)
}
