//! Load, check, generate and play Tanchiki levels, with no window, clock or files.
//!
//! # A level in your own test
//!
//! A [`Level`] parses from text, or with [`Level::from_bytes`] from a file's bytes. Its game's `World`
//! plays it, and a [`Script`] holds the keys. The same level, seed and keys always give the same game.
//!
//! ```
//! use tanchiki_shared::{Game, Level, Outcome, Script, tanchiki::World};
//!
//! let level: Level = r#"Level(
//!     version: 1,
//!     name: "Through the wall",
//!     game: Tanchiki(
//!         map: ["F#..", "%#..", ".#..", "B#.."],
//!         rules: (pace: Arcade, random_enemies: 0),
//!     ),
//! )"#
//! .parse()?;
//! assert_eq!(level.problems(), []);
//!
//! let setup = level.tanchiki().ok_or("it is a level of another game")?;
//! for (keys, outcome) in [("up:2", Outcome::Playing), ("fire:0.5,up:2", Outcome::Won)] {
//!     let mut world = World::start(setup, 0)?;
//!     keys.parse::<Script<World>>()?.play(&mut world);
//!     assert_eq!(world.outcome(), outcome);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Step by step
//!
//! Each of the four worlds is a [`Game`]. A step is 1/60 s: it takes the keys that are held, and gives
//! what happened.
//!
//! ```
//! use tanchiki_shared::{Game, ring::{Event, Key, Refusal, Setup, World}};
//!
//! let mut world = World::start(&Setup::numbered(1)?, 0)?;
//! let events = world.step([Key::Fire].into_iter().collect());
//! assert!(events.contains(&Event::Refused(Key::Fire, Refusal::InTheZone)));
//! # Ok::<(), tanchiki_shared::Message>(())
//! ```
//!
//! # What is stable
//!
//! What this documentation shows is the stable API. Hidden items serve the game and the editor, and
//! may change in any release.

#[doc(hidden)]
pub mod aim;
#[doc(hidden)]
pub mod chance;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod map;
#[doc(hidden)]
pub mod playtest;
#[doc(hidden)]
pub mod problem;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod script;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod units;

#[doc(inline)]
pub use {
    game::{Game, Outcome},
    grid::{Cell, Direction},
    level::Level,
    problem::{Problem, Severity},
    script::Script,
    text::Message,
    units::Ticks,
};

/// The game of driving from the base to the finish.
pub mod tanchiki {

    #[doc(inline)]
    pub use crate::games::{
        battlefield::{Controls, Event, Key, TankKind},
        tanchiki::{Setup, World},
    };
}

/// The game of holding the flag against every attacker.
pub mod flag {
    #[doc(inline)]
    pub use crate::games::{
        battlefield::{Controls, Event, Key, TankKind},
        flag::{Setup, World},
    };
}

/// The game of building towers beside the monsters' road.
pub mod towers {
    #[doc(inline)]
    pub use crate::games::towers::{
        Event, MonsterKind, Order, Orders, Refusal, Setup, Targeting, TowerKind, World,
    };
}

/// The artillery duel that can be played by ear.
pub mod ring {
    #[doc(inline)]
    pub use crate::games::ring::{BonusKind, Controls, Event, Key, Refusal, Setup, Supply, World};
}

static CATALOG: text::Catalog =
    text::Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
