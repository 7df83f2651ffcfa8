use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{message, text::Message, units::Ticks};

/// What a level asks for besides reaching the finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goals {
    /// The finish is shut until no enemy is left.
    pub destroy_all: bool,
    /// It is lost when a guard or a patrol sees a player.
    pub unseen: bool,
    pub within: Option<Ticks>,
}

impl Goals {
    /// In seconds.
    pub const TIMES: RangeInclusive<f64> = 1.0..=36_000.0;

    /// A sentence for each.
    pub fn labels(self) -> impl Iterator<Item = Message> {
        let labels = [
            self.destroy_all.then(|| message!("goal-destroy-all")),
            self.unseen.then(|| message!("goal-unseen")),
            self.within.map(|time| message!("goal-within", seconds = time.rounded_seconds())),
        ];
        labels.into_iter().flatten()
    }
}

/// Why a game is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    Destroyed,
    Seen,
    Late,
}
