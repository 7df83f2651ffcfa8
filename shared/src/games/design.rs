use std::str::FromStr;

use super::{battlefield::Survey, tanchiki};
use crate::{
    map::{Map, Tile},
    message,
    text::{Message, unknown_word},
};

/// A game by itself, without a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Tanchiki,
}

impl GameKind {
    pub const ALL: [Self; 1] = [Self::Tanchiki];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tanchiki => "tanchiki",
        }
    }

    pub fn label(self) -> Message {
        message!(format!("game-{}", self.name()))
    }

    /// The tiles that its levels may hold.
    pub fn tiles(self) -> &'static [Tile] {
        match self {
            Self::Tanchiki => &tanchiki::TILES,
        }
    }

    /// A level of this game on `map`, with the default rules.
    pub fn with_map(self, map: Map) -> Design {
        match self {
            Self::Tanchiki => {
                Design::Tanchiki(tanchiki::Setup::new(map, tanchiki::Tuning::default()))
            }
        }
    }

    /// How many of `tile` a level has a use for, if that is limited.
    pub fn most_of(self, tile: Tile) -> Option<usize> {
        match self {
            Self::Tanchiki => tanchiki::most_of(tile),
        }
    }
}

impl FromStr for GameKind {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| unknown_word(name, &Self::ALL.map(Self::name)))
    }
}

/// The part of a level that depends on its game.
#[derive(Clone, Debug, PartialEq)]
pub enum Design {
    Tanchiki(tanchiki::Setup),
}

impl Design {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Tanchiki(_) => GameKind::Tanchiki,
        }
    }

    pub fn map(&self) -> &Map {
        match self {
            Self::Tanchiki(setup) => &setup.map,
        }
    }

    pub fn map_mut(&mut self) -> &mut Map {
        match self {
            Self::Tanchiki(setup) => &mut setup.map,
        }
    }

    pub fn survey(&self) -> Survey {
        match self {
            Self::Tanchiki(setup) => tanchiki::survey(setup),
        }
    }
}
