use super::{
    economy::Refusal,
    geometry::Spot,
    kinds::{MonsterKind, TowerKind},
    order::Order,
};
use crate::grid::Cell;

/// Something that happened in Tower Defence. Waves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Obeyed(Order),
    Refused(Order, Refusal),
    #[non_exhaustive]
    WaveBegan {
        wave: u32,
        bonus: u32,
    },
    #[non_exhaustive]
    Fired {
        kind: TowerKind,
        from: Cell,
    },
    #[non_exhaustive]
    Hit {
        kind: TowerKind,
        #[doc(hidden)]
        at: Spot,
    },
    #[non_exhaustive]
    Missed {
        kind: TowerKind,
        #[doc(hidden)]
        at: Spot,
    },
    #[non_exhaustive]
    Killed {
        kind: MonsterKind,
        points: u32,
        #[doc(hidden)]
        at: Spot,
    },
    #[non_exhaustive]
    Escaped {
        kind: MonsterKind,
        wave: u32,
        exit: Cell,
    },
}
