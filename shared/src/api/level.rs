use std::str::FromStr;

use super::worlds::{flag, invalid, ring, tanchiki, towers};
use crate::{
    Cell, ErrorKind, Message, Problem, Skill, Ticks,
    games::{self, Design, TileDesign},
    level,
    map::{Map, Tile, unknown_symbol},
    message,
    playtest::{MOST_GAMES, Trial},
};

/// A level of any game. It parses from the text of a level file.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// At most 200 characters.
    pub name: String,
    /// At most 200 characters; may be empty.
    pub author: String,
    /// Shown before play. At most 4,000 characters; may be empty.
    pub description: String,
    /// The programs start every game with it, if there is one. To play as they do, give it to
    /// [`Game::start`](crate::Game::start).
    pub seed: Option<u64>,
    /// The time to beat, from 1 to 36,000 seconds.
    pub par: Option<Ticks>,
    theme: level::Theme,
    setup: Setup,
}

#[derive(Clone, Debug, PartialEq)]
enum Setup {
    Tanchiki(tanchiki::Setup),
    Flag(flag::Setup),
    Towers(towers::Setup),
    Ring(ring::Setup),
}

/// How a bot has done on a level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Playtest {
    pub games: u32,
    pub wins: u32,
    /// How long the middle one of its wins took, if it had any.
    pub median_win_seconds: Option<usize>,
    /// Hits taken, or in Tower Defence monsters let through.
    pub hits_per_game: f64,
}

impl Level {
    /// Reads a level file's bytes, which are UTF-8, or UTF-16 with its mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        Self::read(level::Level::from_bytes(bytes))
    }

    /// The text of its file.
    pub fn to_ron(&self) -> Result<String, Message> {
        let Self { name, author, description, seed, par, theme, setup } = self.clone();
        level::Level { name, author, description, seed, par, theme, design: setup.into() }
            .to_ron()
            .map_err(invalid)
    }

    /// A level of Tanchiki.
    pub fn from_tanchiki(name: impl Into<String>, setup: tanchiki::Setup) -> Self {
        Self::new(name.into(), Setup::Tanchiki(setup))
    }

    /// What [`tanchiki::World`] starts from, if its game is Tanchiki.
    pub fn tanchiki(&self) -> Option<&tanchiki::Setup> {
        if let Setup::Tanchiki(setup) = &self.setup { Some(setup) } else { None }
    }

    /// A level of Flag Defence.
    pub fn from_flag(name: impl Into<String>, setup: flag::Setup) -> Self {
        Self::new(name.into(), Setup::Flag(setup))
    }

    /// What [`flag::World`] starts from, if its game is Flag Defence.
    pub fn flag(&self) -> Option<&flag::Setup> {
        if let Setup::Flag(setup) = &self.setup { Some(setup) } else { None }
    }

    /// A level of Tower Defence.
    pub fn from_towers(name: impl Into<String>, setup: towers::Setup) -> Self {
        Self::new(name.into(), Setup::Towers(setup))
    }

    /// What [`towers::World`] starts from, if its game is Tower Defence.
    pub fn towers(&self) -> Option<&towers::Setup> {
        if let Setup::Towers(setup) = &self.setup { Some(setup) } else { None }
    }

    /// A level of Tanks on the Ring.
    pub fn from_ring(name: impl Into<String>, setup: ring::Setup) -> Self {
        Self::new(name.into(), Setup::Ring(setup))
    }

    /// What [`ring::World`] starts from, if its game is Tanks on the Ring.
    pub fn ring(&self) -> Option<&ring::Setup> {
        if let Setup::Ring(setup) = &self.setup { Some(setup) } else { None }
    }

    /// What is wrong with the level, errors first.
    pub fn problems(&self) -> Vec<Problem> {
        self.design().survey().problems
    }

    /// Its map from the top, in the symbols of a level file. An arena has none.
    pub fn rows(&self) -> Option<Vec<String>> {
        self.map().map(Map::to_rows)
    }

    /// The symbol of the tile in a cell, if it has that cell.
    pub fn tile(&self, cell: Cell) -> Option<char> {
        self.map()?.get(cell).map(Tile::symbol)
    }

    /// Paints a cell. [`Self::problems`] says what that has broken.
    pub fn set_tile(&mut self, cell: Cell, symbol: char) -> Result<(), Message> {
        let tile =
            Tile::from_symbol(symbol).ok_or_else(|| invalid(unknown_symbol(symbol, cell).cause))?;
        let map = self.map_mut().filter(|map| map.size().contains(cell));
        map.ok_or_else(|| invalid(message!("level-lacks-cell", cell = cell.to_string())))?[cell] =
            tile;
        Ok(())
    }

    /// What an arena places. The objects of the tank games are not among these, and are kept as they are.
    pub fn objects(&self) -> &[ring::Object] {
        self.ring().map_or(&[], |setup| &setup.0.objects)
    }

    /// Replaces an arena's objects. There may be 4,000, each at whole metres from 0 to 6,000.
    pub fn set_objects(&mut self, objects: Vec<ring::Object>) -> Result<(), Message> {
        let Setup::Ring(setup) = &mut self.setup else {
            return Err(invalid(message!("level-is-no-arena")));
        };
        games::ring::Setup::check_count(objects.len()).map_err(invalid)?;
        if let Some(nth) =
            objects.iter().position(|object| !games::ring::Setup::is_place(object.at))
        {
            return Err(invalid(message!(
                "object-out-of-place",
                number = nth + 1,
                most = *games::ring::Setup::COORDINATES.end()
            )));
        }
        setup.0.objects = objects;
        Ok(())
    }

    /// The number that a rule has in this level, by its name in a level file.
    pub fn rule(&self, name: &str) -> Option<f64> {
        let rule = self.design().rules().lines().into_iter().find(|rule| rule.name == name)?;
        Some(rule.own.unwrap_or(rule.default))
    }

    /// Gives a rule a number, which must be in its range.
    pub fn set_rule(&mut self, name: &str, number: f64) -> Result<(), Message> {
        let mut design = self.design();
        design.rules_mut().put(name, Some(number)).map_err(invalid)?;
        self.setup = design.into();
        Ok(())
    }

    /// Has a bot play from 1 to 1,000,000 games on every core. They are the games of `tanchiki-level playtest`.
    pub fn playtest(&self, skill: Skill, games: u32) -> Result<Playtest, Message> {
        if !(1..=MOST_GAMES).contains(&games) {
            return Err(invalid(message!("games-out-of-range", most = MOST_GAMES)));
        }
        let trial = Trial { skill, games, ..Trial::on_level_with(self.seed) };
        let report = self
            .design()
            .playtest(&trial, &())
            .map_err(|cause| cause.or_kind(ErrorKind::Unplayable))?;
        Ok(Playtest {
            games,
            wins: report.tally().wins,
            median_win_seconds: report.median_win_seconds(),
            hits_per_game: report.hits_per_game(),
        })
    }

    fn new(name: String, setup: Setup) -> Self {
        Self {
            name,
            author: String::new(),
            description: String::new(),
            seed: None,
            par: None,
            theme: level::Theme::default(),
            setup,
        }
    }

    fn read(level: Result<level::Level, Message>) -> Result<Self, Message> {
        let level::Level { name, author, description, seed, par, theme, design } =
            level.map_err(|cause| cause.or_kind(ErrorKind::Malformed))?;
        Ok(Self { name, author, description, seed, par, theme, setup: design.into() })
    }

    fn design(&self) -> Design {
        self.setup.clone().into()
    }

    fn map(&self) -> Option<&Map> {
        match &self.setup {
            Setup::Tanchiki(setup) => Some(&setup.0.map),
            Setup::Flag(setup) => Some(&setup.0.map),
            Setup::Towers(setup) => Some(&setup.0.map),
            Setup::Ring(_) => None,
        }
    }

    fn map_mut(&mut self) -> Option<&mut Map> {
        match &mut self.setup {
            Setup::Tanchiki(setup) => Some(&mut setup.0.map),
            Setup::Flag(setup) => Some(&mut setup.0.map),
            Setup::Towers(setup) => Some(&mut setup.0.map),
            Setup::Ring(_) => None,
        }
    }
}

impl FromStr for Level {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Self::read(text.parse())
    }
}

impl From<Setup> for Design {
    fn from(setup: Setup) -> Self {
        match setup {
            Setup::Tanchiki(setup) => Self::Tiles(TileDesign::Tanchiki(setup.0)),
            Setup::Flag(setup) => Self::Tiles(TileDesign::Flag(setup.0)),
            Setup::Towers(setup) => Self::Tiles(TileDesign::Towers(setup.0)),
            Setup::Ring(setup) => Self::Arena(setup.0),
        }
    }
}

impl From<Design> for Setup {
    fn from(design: Design) -> Self {
        match design {
            Design::Tiles(TileDesign::Tanchiki(setup)) => Self::Tanchiki(tanchiki::Setup(setup)),
            Design::Tiles(TileDesign::Flag(setup)) => Self::Flag(flag::Setup(setup)),
            Design::Tiles(TileDesign::Towers(setup)) => Self::Towers(towers::Setup(setup)),
            Design::Arena(setup) => Self::Ring(ring::Setup(setup)),
        }
    }
}
