use tanchiki_shared::internal::playtest::Report;

use super::{Heat, HeatMap};

/// What some games came to, be they a bot's or recorded.
pub struct Digest {
    pub report: Report,
    driving: HeatMap,
    hits: HeatMap,
}

impl Digest {
    pub(crate) fn of(report: Report) -> Self {
        Self { driving: HeatMap::of(&report.visits), hits: HeatMap::of(&report.hit_places), report }
    }

    pub fn heat_map(&self, heat: Heat) -> Option<&HeatMap> {
        match heat {
            Heat::Off => None,
            Heat::Driving | Heat::Building => Some(&self.driving),
            Heat::Hits | Heat::Leaks => Some(&self.hits),
        }
    }
}
