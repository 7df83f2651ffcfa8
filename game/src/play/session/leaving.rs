//! The question before a long game is given up.

use tanchiki_shared::{Outcome, Ticks, internal::game::Game};

use super::Session;
use crate::play::{cards::Choice, host::Host, phase::Phase, view::View};

/// A shorter game is sooner played again than asked about.
const LONG_GAME: Ticks = Ticks::from_seconds(30.0);

impl<V: View> Session<V> {
    /// Returns whether `choice` has to wait for the player's answer. Asking again is an answer.
    pub(in crate::play) fn ask_before(&mut self, choice: Choice) -> bool {
        let asks = self.question.take() != Some(choice) && self.would_lose_much_by(choice);
        if asks {
            self.timeline = None;
            self.question = Some(choice);
            if self.view.world().outcome() == Outcome::Playing {
                self.phase = Phase::Paused { shows_card: true };
            }
        }
        asks
    }

    pub(in crate::play) fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// A career is saved, and the editor keeps a play-test as its last run.
    pub(in crate::play) fn would_lose_much_by(&self, choice: Choice) -> bool {
        let (world, is_later_round) = (self.view.world(), self.view.round() > 1);
        let is_long = match (choice, world.outcome()) {
            (
                Choice::Leave | Choice::Retry | Choice::Race | Choice::LeaveGhost,
                Outcome::Playing,
            ) => is_later_round || world.time() >= LONG_GAME,
            (Choice::Leave | Choice::Race, Outcome::Won) => is_later_round,
            _ => false,
        };
        is_long
            && !self.view.is_at_dead_end()
            && matches!(self.info.host, Host::Game { .. } | Host::Campaign { .. })
    }
}
