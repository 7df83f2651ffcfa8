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
    /// Version 1 differs only in having no [`Record::Waves`].
    const VERSION: u32 = 2;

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
