use super::{
    bonus::BonusKind,
    controls::Key,
    crew::Crew,
    equipment::Supply,
    geometry::{Degrees, MetresPerSecond, Point},
};
use crate::{message, text::Message};

/// Something that happened on the Ring.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Refused(Key, Refusal),
    GearChanged,
    RangeChanged,
    RadarsSwitched,
    EnteredZone,
    LeftZone,
    /// The tank has come onto the transformer.
    ReachedTransformer,
    #[non_exhaustive]
    Fired,
    Reloaded,
    #[non_exhaustive]
    EnemyFired {
        from: Point,
    },
    #[non_exhaustive]
    Burst {
        at: Point,
        is_own: bool,
    },
    /// The player's shell has taken this much from enemies.
    #[non_exhaustive]
    Hit {
        damage: u32,
        is_direct: bool,
    },
    /// The player's shell has burst near a shield.
    ShieldHeld,
    /// The player has lost this much health and armour to a shell.
    #[non_exhaustive]
    Hurt {
        damage: u32,
        at: Point,
        /// The serial of the enemy, unless the shell was the player's own.
        #[doc(hidden)]
        by: Option<u32>,
    },
    PatronHeld,
    #[non_exhaustive]
    Collided {
        damage: u32,
        is_wall: bool,
    },
    #[non_exhaustive]
    EnemyDestroyed {
        at: Point,
        is_fortress: bool,
        is_healer: bool,
    },
    /// An enemy has bought a second attempt.
    #[non_exhaustive]
    EnemyReturned,
    /// A fortress has made a tank, or an enemy has paid for one.
    #[non_exhaustive]
    TankAdded,
    #[non_exhaustive]
    AttemptLost {
        at: Point,
    },
    RunningLow(Supply),
    RanOut(Supply),
    #[non_exhaustive]
    Bought {
        supply: Supply,
        amount: u32,
        cost: u32,
        is_on_credit: bool,
    },
    TankerCalled,
    #[non_exhaustive]
    PackAppeared,
    /// The tank has driven onto the ammunition pack.
    PackBlewUp,
    GunnerLeft,
    GunnerLeftBehind,
    #[non_exhaustive]
    BonusAppeared {
        at: Point,
        kind: BonusKind,
    },
    /// `amount` is in the bonus's own unit: points, litres, percent, seconds, shells or tanks.
    #[non_exhaustive]
    BonusTaken {
        kind: BonusKind,
        amount: u32,
    },
    InvisibilityEnded,
    CardRead(Box<CardReport>),
}

/// What an info card tells of the nearest enemy.
#[derive(Clone, Debug, PartialEq)]
pub struct CardReport {
    pub at: Point,
    /// From the player to it.
    pub direction: Degrees,
    pub heading: Degrees,
    pub speed: MetresPerSecond,
    /// A fortress has none.
    pub crew: Option<Crew>,
    /// The card's own. One fewer are left.
    pub number: u32,
}

/// Why a key did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    InTheZone,
    Reloading,
    NoShells,
    NoGunner,
    NoFuel,
    FlatBattery,
    Full,
    TankerOnItsWay,
    NotAtTransformer,
    NoPack,
    PackTooFar,
    NoCards,
    /// There are none to pay with, and the supply has not run out.
    NoPoints,
}

impl Refusal {
    /// The cause, for people.
    pub fn message(self) -> Message {
        match self {
            Self::InTheZone => message!("refusal-in-the-zone"),
            Self::Reloading => message!("refusal-reloading"),
            Self::NoShells => message!("refusal-no-shells"),
            Self::NoGunner => message!("refusal-no-gunner"),
            Self::NoFuel => message!("refusal-no-fuel"),
            Self::FlatBattery => message!("refusal-flat-battery"),
            Self::Full => message!("refusal-full"),
            Self::TankerOnItsWay => message!("refusal-tanker-on-its-way"),
            Self::NotAtTransformer => message!("refusal-not-at-transformer"),
            Self::NoPack => message!("refusal-no-pack"),
            Self::PackTooFar => message!("refusal-pack-too-far"),
            Self::NoCards => message!("refusal-no-cards"),
            Self::NoPoints => message!("refusal-no-points"),
        }
    }
}
