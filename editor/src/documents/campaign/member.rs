use std::path::PathBuf;

use enum_map::EnumMap;
use tanchiki_platform::files::file_name;
use tanchiki_shared::internal::{
    level::{Level, LevelPath},
    playtest::{Skill, Tally},
    text::one_line,
};

use super::reader::Reading;

/// One of a campaign's levels, as it is saved.
pub(crate) struct Member {
    pub(super) inner: LevelPath,
    pub(crate) path: PathBuf,
    /// None until its file has been read.
    pub(super) reading: Option<Reading>,
    pub(super) tallies: EnumMap<Skill, Option<Tally>>,
}

impl Member {
    pub(super) fn new(inner: LevelPath, path: PathBuf) -> Self {
        Self { inner, path, reading: None, tallies: EnumMap::default() }
    }

    pub(super) fn level(&self) -> Option<&Level> {
        self.reading.as_ref()?.level.as_ref().ok()
    }

    /// Its level, if any bot has won that.
    pub(crate) fn won_level(&self) -> Option<&Level> {
        self.level().filter(|_| self.tallies.values().flatten().any(|tally| tally.wins > 0))
    }

    pub(super) fn checksum(&self) -> Option<u32> {
        self.reading.as_ref()?.checksum
    }

    /// A level that is the same as before keeps its grades.
    pub(super) fn set_reading(&mut self, reading: Reading) {
        if self.level() != reading.level.as_ref().ok() {
            self.tallies = EnumMap::default();
        }
        self.reading = Some(reading);
    }

    pub(super) fn name(&self) -> String {
        let name = self.level().map(|level| one_line(&level.name));
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| file_name(&self.path))
    }

    pub(crate) fn tally(&self, skill: Skill) -> Option<Tally> {
        self.tallies[skill].filter(|tally| tally.games > 0)
    }

    /// The mean of the bots' win rates.
    pub(super) fn ease(&self) -> f64 {
        let rates = Skill::ALL.map(|skill| self.tally(skill).map_or(0.0, Tally::win_rate));
        rates.iter().sum::<f64>() / rates.len() as f64
    }
}
