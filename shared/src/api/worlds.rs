//! The four games' setups and worlds.

use crate::{
    Direction, Position,
    games::battlefield::{Battlefield, TankKind},
};

/// Declares a game's `Setup` and `World` around those of the module `own`.
macro_rules! wrappers {
    () => {
        /// This game's part of a level. [`Level`](crate::Level) reads and changes it.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Setup(pub(in crate::api) own::Setup);

        /// A game in progress.
        #[derive(Clone, Debug, PartialEq)]
        pub struct World(own::World);

        impl crate::api::game::sealed::Wrapper for World {
            type Inner = own::World;

            fn inner(&self) -> &own::World {
                &self.0
            }
        }

        impl crate::Game for World {
            type Setup = Setup;
            type Key = <own::World as crate::game::Game>::Key;
            type Input = <own::World as crate::game::Game>::Input;
            type Event = Event;

            fn start(setup: &Setup, seed: u64) -> Result<Self, Message> {
                let started = crate::game::Game::start(&setup.0, seed);
                started.map(Self).map_err(|cause| cause.or_kind(crate::ErrorKind::Unplayable))
            }

            fn step(&mut self, input: Self::Input) -> &[Event] {
                crate::game::Game::step(&mut self.0, input)
            }
        }
    };
}

macro_rules! generator {
    ($summary:literal) => {
        impl Setup {
            #[doc = $summary]
            /// Each side is from 4 to 512 cells.
            pub fn generate(width: usize, height: usize, seed: u64) -> Result<Self, Message> {
                own::Setup::generate(width, height, seed).map(Self).map_err(super::invalid)
            }
        }
    };
}

pub(super) fn invalid(cause: crate::Message) -> crate::Message {
    cause.or_kind(crate::ErrorKind::InvalidArgument)
}

/// A tank as it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tank {
    pub kind: TankKind,
    /// Of its middle.
    pub position: Position,
    pub facing: Direction,
    pub lives: u32,
}

fn tanks_on(field: &Battlefield) -> Vec<Tank> {
    let tanks = field.tanks().filter(|tank| tank.is_alive());
    tanks
        .map(|tank| Tank {
            kind: tank.kind,
            position: tank.centre().into(),
            facing: tank.facing,
            lives: tank.lives,
        })
        .collect()
}

/// The game of driving from the base to the finish.
pub mod tanchiki {
    pub use super::Tank;
    pub use crate::games::{
        battlefield::{Controls, Event, Key, TankKind},
        objects::{PickupKind, Signal},
    };
    use crate::{
        Message,
        games::{battlefield::TankGame, tanchiki as own},
    };

    wrappers!();
    generator!("Makes a level with a way to its finish.");

    impl World {
        /// Those that are in the game, the players' first.
        pub fn tanks(&self) -> Vec<Tank> {
            super::tanks_on(self.0.field())
        }

        /// The map as it is now, in the symbols of a level file. Closed doors and switches are metal.
        pub fn rows(&self) -> Vec<String> {
            self.0.field().map().to_rows()
        }

        /// Those that are on.
        pub fn signals(&self) -> Vec<Signal> {
            self.0.field().signals().iter().collect()
        }
    }
}

/// The game of holding the flag against every attacker.
pub mod flag {
    pub use super::Tank;
    pub use crate::games::{
        battlefield::{Controls, Event, Key, TankKind},
        objects::{PickupKind, Signal},
    };
    use crate::{
        Message,
        games::{battlefield::TankGame, flag as own},
    };

    wrappers!();
    generator!("Makes a level of mirrored corridors.");

    impl World {
        /// Those that are in the game, the players' first.
        pub fn tanks(&self) -> Vec<Tank> {
            super::tanks_on(self.0.field())
        }

        /// The map as it is now, in the symbols of a level file. Closed doors and switches are metal.
        pub fn rows(&self) -> Vec<String> {
            self.0.field().map().to_rows()
        }

        /// Those that are on.
        pub fn signals(&self) -> Vec<Signal> {
            self.0.field().signals().iter().collect()
        }
    }
}

/// The game of building towers beside the monsters' road.
pub mod towers {
    pub use crate::games::towers::{
        Event, MonsterKind, Order, Orders, Refusal, Targeting, TowerKind,
    };
    use crate::{Cell, Message, Position, games::towers as own};

    wrappers!();
    generator!("Makes a level with a winding road, and waves that are fitted to it.");

    impl World {
        /// Each with its middle.
        pub fn monsters(&self) -> Vec<(MonsterKind, Position)> {
            self.0.monsters().iter().map(|monster| (monster.kind, monster.spot.into())).collect()
        }

        pub fn towers(&self) -> Vec<(TowerKind, Cell)> {
            self.0.economy().towers().iter().map(|tower| (tower.kind, tower.cell)).collect()
        }

        /// What the player has to spend.
        pub fn points(&self) -> u64 {
            self.0.economy().points()
        }

        pub fn lives(&self) -> u32 {
            self.0.lives()
        }
    }
}

/// The artillery duel that can be played by ear.
pub mod ring {
    pub use crate::games::ring::{
        BonusKind, CardReport, Controls, Crew, Degrees, Driver, Event, Gunner, Key, Metres,
        MetresPerSecond, Object, Point, Refusal, Supply, Thing, Trait,
    };
    use crate::{Message, games::ring as own};

    wrappers!();

    impl Setup {
        /// The career's level with this number, from 1 to 170.
        pub fn numbered(number: u32) -> Result<Self, Message> {
            own::Setup::numbered(number).map(Self).map_err(super::invalid)
        }
    }

    impl World {
        /// Where the player's tank is.
        pub fn player(&self) -> Point {
            self.0.player().at
        }

        /// Where the enemies' tanks and fortresses are.
        pub fn enemies(&self) -> Vec<Point> {
            self.0.enemies().iter().map(|enemy| enemy.at).collect()
        }
    }
}
