use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{message, text::Message};

/// It comes on when all the things that give it are done, and stays on.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Enum, IntoStaticStr, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Signal {
    #[default]
    Blue,
    Yellow,
    Purple,
    Orange,
    Pink,
    Teal,
}

impl Signal {
    pub const ALL: [Self; 6] =
        [Self::Blue, Self::Yellow, Self::Purple, Self::Orange, Self::Pink, Self::Teal];

    /// Its name in a level file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[doc(hidden)]
    pub fn label(self) -> Message {
        message!(format!("signal-{}", self.name().to_lowercase()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signals(u8);

impl Signals {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << Signal::ALL.len()) - 1);

    pub fn has(self, signal: Signal) -> bool {
        self.0 & 1 << signal as u8 != 0
    }

    pub(crate) fn has_all(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub(crate) fn with(self, signals: impl IntoIterator<Item = Signal>) -> Self {
        Self(signals.into_iter().fold(self.0, |bits, signal| bits | 1 << signal as u8))
    }

    pub(crate) fn without(self, signal: Signal) -> Self {
        Self(self.0 & !(1 << signal as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Signal> {
        Signal::ALL.into_iter().filter(move |&signal| self.has(signal))
    }
}

impl FromIterator<Signal> for Signals {
    fn from_iter<I: IntoIterator<Item = Signal>>(signals: I) -> Self {
        Self::NONE.with(signals)
    }
}
