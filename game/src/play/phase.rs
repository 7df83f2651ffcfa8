//! How far a game has got on the screen, and where each request takes it from there.

use super::{keyboard::Request, session::ControlScheme};

/// Lets the last explosion play out before the result shows.
pub(super) const SECONDS_BEFORE_RESULT: f64 = 0.9;
/// The result also waits until no key has been struck for this long, or firing would dismiss it.
const QUIET_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready { shows_card: bool },
    Running,
    Paused { shows_card: bool },
    Over { seconds: f64, is_record: bool },
}

impl Phase {
    /// Whether the game's own keys are read.
    pub(super) fn is_open(self) -> bool {
        matches!(self, Self::Running | Self::Paused { shows_card: false })
    }

    pub(super) fn after<S: ControlScheme>(self, request: Request) -> Self {
        use Request::{Act, Away, Escape, Look, Pause};
        match (request, self) {
            (Act | Look | Pause, Self::Ready { .. }) if S::IS_SPOKEN => self,
            (Escape, Self::Ready { .. } | Self::Running | Self::Paused { shows_card: false }) => {
                Self::Paused { shows_card: true }
            }
            (Escape | Pause, Self::Paused { .. }) | (Act, Self::Ready { .. }) => Self::Running,
            (Pause, Self::Ready { .. }) | (Pause | Away, Self::Running) => S::HALT,

            (Look, Self::Ready { shows_card }) => S::after_look(shows_card),
            (Act, Self::Over { seconds, is_record }) if seconds < SECONDS_BEFORE_RESULT => {
                Self::Over {
                    seconds: seconds.min(SECONDS_BEFORE_RESULT - QUIET_SECONDS),
                    is_record,
                }
            }
            _ => self,
        }
    }
}
