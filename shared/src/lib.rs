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
//! # Edit a map and have a bot play it
//!
//! Tiles go by their symbols in a level file, and rules by their names there.
//!
//! ```
//! use tanchiki_shared::{Bot, Cell, ErrorKind, Game, Level, Outcome, Skill, tanchiki};
//!
//! let mut level: Level = r#####"Level(
//!     version: 1,
//!     name: "Sealed off",
//!     game: Tanchiki(map: ["####", "F...", "####", "B..."]),
//! )"#####
//! .parse()?;
//! level.set_rule("random_enemies", 0.0)?;
//! let refusal = level.playtest(Skill::Expert, 20).unwrap_err();
//! assert_eq!(refusal.kind(), ErrorKind::Unplayable);
//!
//! // Concrete, unlike metal, can be shot through.
//! level.set_tile(Cell::new(0, 2), '%')?;
//! assert_eq!(level.rows().unwrap()[2], "%###");
//! let playtest = level.playtest(Skill::Expert, 20)?;
//! assert_eq!((playtest.wins, playtest.games), (20, 20));
//!
//! // One game, watched step by step.
//! let mut world = tanchiki::World::start(level.tanchiki().unwrap(), 0)?;
//! let mut bot = Bot::new(&world, Skill::Expert, 0);
//! assert_eq!(world.tanks()[0].position.cell(), Cell::new(0, 3));
//! while world.outcome() == Outcome::Playing {
//!     world.step(bot.input(&world));
//! }
//! assert_eq!(world.outcome(), Outcome::Won);
//! assert_eq!(world.rows()[2], ".###");
//!
//! let saved = level.to_ron()?;
//! assert_eq!(saved.parse::<Level>()?, level);
//! # Ok::<(), tanchiki_shared::Message>(())
//! ```
//!
//! # What is stable
//!
//! What this documentation shows is the stable API. The module `internal`, which it leaves out, serves
//! the game and the editor, and may change in any release. A list named `ALL` may grow, so do not
//! rely on its length.

mod api;
mod chance;
mod game;
mod games;
mod grid;
mod level;
mod map;
mod playtest;
mod problem;
mod rules;
mod runs;
mod script;
mod text;
mod tuning;
mod units;

pub use api::{Bot, Game, Level, Playtest, Script, flag, ring, tanchiki, towers};
pub use game::Outcome;
pub use grid::{Cell, Direction};
pub use playtest::{Position, Skill};
pub use problem::{Problem, Severity};
pub use text::{ErrorKind, Message};
pub use units::Ticks;

/// Everything that the stable API is made of, for the other crates here.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }

    expose!(
        chance, game, games, grid, level, map, playtest, problem, rules, runs, script, text,
        tuning, units
    );
}

static CATALOG: text::Catalog =
    text::Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
