use super::{geometry::Point, tank::TankKind};
use crate::{
    grid::{Cell, Direction},
    playtest::Hit,
};

/// Something that happened on the battlefield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    #[non_exhaustive]
    Fired {
        by: TankKind,
        direction: Direction,
        #[doc(hidden)]
        at: Point,
    },
    /// A shell ended without doing harm.
    #[non_exhaustive]
    ShellStopped {
        #[doc(hidden)]
        at: Point,
    },
    #[non_exhaustive]
    ShellsCancelled {
        #[doc(hidden)]
        at: Point,
    },
    #[non_exhaustive]
    WallDestroyed {
        cell: Cell,
    },
    /// A tank lost a life, and has more.
    #[non_exhaustive]
    TankHit {
        kind: TankKind,
        #[doc(hidden)]
        at: Point,
    },
    #[non_exhaustive]
    TankDestroyed {
        kind: TankKind,
        #[doc(hidden)]
        at: Point,
    },
    #[non_exhaustive]
    StarTaken {
        cell: Cell,
    },
    /// An enemy came in, or a player came back.
    #[non_exhaustive]
    TankArrived {
        kind: TankKind,
        cell: Cell,
    },
    /// A player tried to fire with no shells.
    #[non_exhaustive]
    OutOfShells {
        #[doc(hidden)]
        at: Point,
    },
    #[non_exhaustive]
    CrateAppeared {
        cell: Cell,
    },
    #[non_exhaustive]
    CrateTaken {
        cell: Cell,
    },
    #[non_exhaustive]
    FlagTaken {
        cell: Cell,
    },
    /// A cheat raised or lowered a wall.
    #[non_exhaustive]
    WallChanged {
        cell: Cell,
    },
    EdgesOpened,
    /// The green colour went to other bushes.
    GreenMoved,
}

impl Event {
    /// What it did to the first player, if anything.
    pub(crate) fn hit(&self) -> Option<Hit> {
        match *self {
            Self::TankHit { kind: TankKind::Player, at } => {
                Some(Hit { place: at.into(), is_fatal: false, wave: None })
            }
            Self::TankDestroyed { kind: TankKind::Player, at } => {
                Some(Hit { place: at.into(), is_fatal: true, wave: None })
            }
            _ => None,
        }
    }
}
