use std::collections::{BTreeMap, BTreeSet};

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
}

impl Record {
    pub(super) fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Rounds(own), Self::Rounds(other)) | (Self::Lives(own), Self::Lives(other)) => {
                own > other
            }
            (Self::Seconds(own), Self::Seconds(other)) => own < other,
            _ => true,
        }
    }
}

/// The best game of each level, under a name that says which game, how many players and where.
pub(super) type Records = BTreeMap<String, Record>;

impl Storable for Records {}

/// For each campaign, the paths of the levels that have been won in it.
pub(super) type Progress = BTreeMap<String, BTreeSet<String>>;

impl Storable for Progress {}
