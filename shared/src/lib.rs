//! Load, check, generate and play Tanchiki levels, with no window, clock or files.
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
//! assert!(level.problems().is_empty());
//!
//! let mut world = World::start(level.tanchiki().ok_or("another game")?, 0)?;
//! "fire:0.5,up:2".parse::<Script<World>>()?.play(&mut world);
//! assert_eq!(world.outcome(), Outcome::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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
        tanchiki::{Recipe, Setup, World},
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
