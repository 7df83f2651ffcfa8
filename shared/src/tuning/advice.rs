//! What a tuner has found.

use serde::{Deserialize, Serialize};

use super::change::Change;
use crate::{games::Design, message, playtest::Tally, text::Message, units::Percent};

/// How far from its target a level may be.
const TOLERANCE: Percent = Percent(10);

/// Whether a win rate is near enough to a target.
pub fn meets(Tally { games, wins }: Tally, target: Percent) -> bool {
    (100 * wins).abs_diff(target.0 * games) <= TOLERANCE.0 * games
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub change: Change,
    pub after: Tally,
}

/// Every tally in it is of the meter's games, none of which has helped to choose a change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub target: Percent,
    pub before: Tally,
    /// Each is measured with those before it.
    pub plan: Vec<Suggestion>,
    /// Each is in place of the whole plan.
    pub alternatives: Vec<Suggestion>,
}

impl Advice {
    pub fn after(&self) -> Tally {
        self.plan.last().map_or(self.before, |last| last.after)
    }

    pub fn is_met(&self) -> bool {
        meets(self.after(), self.target)
    }

    /// With the whole plan.
    pub fn applied_to(&self, design: &Design) -> Design {
        let mut design = design.clone();
        self.plan.iter().for_each(|step| step.change.apply_to(&mut design));
        design
    }

    pub fn verdict(&self) -> Message {
        let (rate, games) = (self.after().percent(), self.after().games);
        if self.is_met() {
            message!("aim-met", rate = rate, games = games)
        } else {
            message!("aim-missed", target = self.target.0, tolerance = TOLERANCE.0, rate = rate)
        }
    }
}
