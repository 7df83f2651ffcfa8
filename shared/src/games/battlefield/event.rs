use super::{geometry::Point, tank::TankKind};
use crate::{
    games::objects::{PickupKind, Signal},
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
    /// A cheat or a shovel raised or lowered a wall.
    #[non_exhaustive]
    WallChanged {
        cell: Cell,
    },
    EdgesOpened,
    /// The green colour went to other bushes.
    GreenMoved,
    #[non_exhaustive]
    KeyTaken {
        cell: Cell,
        gives: Signal,
    },
    #[non_exhaustive]
    SwitchHit {
        cell: Cell,
        gives: Signal,
    },
    /// The last of the things that give a signal is done.
    #[non_exhaustive]
    SignalOn {
        signal: Signal,
    },
    #[non_exhaustive]
    DoorOpened {
        cell: Cell,
    },
    #[non_exhaustive]
    Teleported {
        kind: TankKind,
        from: Cell,
        to: Cell,
    },
    #[non_exhaustive]
    MineBlown {
        cell: Cell,
    },
    #[non_exhaustive]
    PickupDropped {
        cell: Cell,
        kind: PickupKind,
    },
    #[non_exhaustive]
    PickupTaken {
        cell: Cell,
        kind: PickupKind,
    },
    /// The guard or patrol in this cell has caught sight of a player.
    #[non_exhaustive]
    Spotted {
        by: Cell,
    },
    /// The last enemy is destroyed, in a level whose finish waited for that.
    FinishOpened,
    /// The waves count from 1.
    #[non_exhaustive]
    WaveBegan {
        wave: u32,
    },
}

impl Event {
    /// What it did to the first player, if anything.
    #[inline]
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
