use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stored::Storable;

/// How well a game went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Record {
    /// Won in a row.
    Rounds(u32),
    /// Taken to win.
    Seconds(f64),
    /// Left at a victory.
    Lives(u32),
    /// Outlasted in an endless game.
    Waves(u32),
    /// Taken to win an included level before it was rebuilt. Any win of today's level replaces it.
    SecondsOnOldMap(f64),
}

impl Record {
    fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Rounds(own), Self::Rounds(other))
            | (Self::Lives(own), Self::Lives(other))
            | (Self::Waves(own), Self::Waves(other)) => own > other,
            (Self::Seconds(own), Self::Seconds(other)) => own < other,
            _ => true,
        }
    }
}

/// The best game of each level, under a name that says which game, how many players and where.
pub(super) type Records = BTreeMap<String, Record>;

impl Storable for Records {
    const VERSION: u32 = 2;

    /// With version 1, the included levels of the tank games were far shorter.
    fn migrate(&mut self, version: u32) {
        let is_rebuilt = |name: &str| match name.splitn(3, '/').collect::<Vec<_>>()[..] {
            ["tanchiki" | "flag", _, place] => {
                place.trim_start_matches("campaign:").starts_with("shipped:")
            }
            _ => false,
        };
        for (_, record) in self.iter_mut().filter(|(name, _)| version == 1 && is_rebuilt(name)) {
            if let Record::Seconds(seconds) = *record {
                *record = Record::SecondsOnOldMap(seconds);
            }
        }
    }

    fn take_changes(&mut self, old: &Self, new: &Self) {
        for (name, &result) in new.iter().filter(|&(name, result)| old.get(name) != Some(result)) {
            offer(self, name, result);
        }
    }
}

/// Keeps `result` if it beats the record of this name, and returns whether it does.
pub(super) fn offer(records: &mut Records, name: &str, result: Record) -> bool {
    let is_best = records.get(name).is_none_or(|&best| result.beats(best));
    if is_best {
        records.insert(name.to_owned(), result);
    }
    is_best
}
