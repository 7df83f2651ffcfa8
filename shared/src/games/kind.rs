//! The games by themselves, without a level.

use std::str::FromStr;

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    design::Design,
    flag,
    mix::{Constraints, Mix},
    objects::Thing,
    ring,
    spec::Spec,
    tanchiki,
    tile_design::TileDesign,
    towers,
};
use crate::{
    grid::Size,
    map::{Map, Tile},
    message,
    text::{Message, unknown_word},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    #[default]
    Tanchiki,
    Flag,
    Towers,
    Ring,
}

impl GameKind {
    pub const ALL: [Self; 4] = [Self::Tanchiki, Self::Flag, Self::Towers, Self::Ring];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        message!(format!("game-{}", self.name()))
    }

    /// The same game, if its levels are made of tiles.
    pub fn tile_game(self) -> Option<TileGame> {
        match self {
            Self::Tanchiki => Some(TileGame::Tanchiki),
            Self::Flag => Some(TileGame::Flag),
            Self::Towers => Some(TileGame::Towers),
            Self::Ring => None,
        }
    }

    /// Whether two can play it together.
    pub fn is_for_two(self) -> bool {
        self.tile_game().is_some_and(|game| game.most_of(Tile::Base).is_some())
    }

    /// Whether the player's places make a way, rather than each standing by itself.
    pub fn is_driven(self) -> bool {
        self != Self::Towers
    }

    /// A level with only what it must have. `size` is for a map, since all arenas are alike.
    pub fn blank(self, size: Size) -> Result<Design, Message> {
        match self.tile_game() {
            Some(game) => game.blank(size).map(Design::Tiles),
            None => Ok(Design::Arena(ring::Setup::first())),
        }
    }

    /// A random level with the usual amounts of everything. `size` is as for [`Self::blank`].
    pub fn generate(self, size: Size, seed: u64) -> Result<Design, Message> {
        match self.tile_game() {
            Some(game) => game.generate(size, &game.usual_mix(), seed).map(Design::Tiles),
            None => Ok(Design::Arena(ring::Setup::first().laid_out(seed))),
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

/// A game whose levels are made of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Serialize, Deserialize)]
pub enum TileGame {
    #[default]
    Tanchiki,
    Flag,
    Towers,
}

impl TileGame {
    pub const ALL: [Self; 3] = [Self::Tanchiki, Self::Flag, Self::Towers];

    pub fn kind(self) -> GameKind {
        match self {
            Self::Tanchiki => GameKind::Tanchiki,
            Self::Flag => GameKind::Flag,
            Self::Towers => GameKind::Towers,
        }
    }

    pub(super) fn spec(self) -> &'static Spec {
        match self {
            Self::Tanchiki => &tanchiki::SPEC,
            Self::Flag => &flag::SPEC,
            Self::Towers => &towers::SPEC,
        }
    }

    /// A level of this game on `map`, with the default rules.
    pub fn with_map(self, map: Map) -> TileDesign {
        match self {
            Self::Tanchiki => {
                TileDesign::Tanchiki(tanchiki::Setup::new(map, tanchiki::Tuning::default()))
            }
            Self::Flag => TileDesign::Flag(flag::Setup::new(map)),
            Self::Towers => TileDesign::Towers(towers::Setup::new(map, towers::Wave::growing(0))),
        }
    }

    /// Bare ground with only what a level must have.
    pub fn blank(self, size: Size) -> Result<TileDesign, Message> {
        match self {
            Self::Tanchiki => tanchiki::Setup::blank(size).map(TileDesign::Tanchiki),
            Self::Flag => self.generate(size, &Mix::default(), 0),
            Self::Towers => Ok(TileDesign::Towers(towers::Setup::blank(size))),
        }
    }

    /// The tiles that its levels may hold.
    pub fn tiles(self) -> &'static [Tile] {
        self.spec().tiles
    }

    /// Whether its levels may hold such an object.
    pub fn takes(self, thing: &Thing) -> bool {
        (self.spec().takes)(thing)
    }

    /// How many of `tile` a level has a use for, if that is limited.
    pub fn most_of(self, tile: Tile) -> Option<usize> {
        self.spec().most_of(tile)
    }

    /// The tiles that its generator takes an amount of.
    pub fn mixed_tiles(self) -> impl Iterator<Item = Tile> {
        self.spec().mix.iter().map(|&(tile, _)| tile)
    }

    pub fn usual_mix(self) -> Mix {
        Mix::of(self.spec().mix)
    }

    pub fn generate(self, size: Size, mix: &Mix, seed: u64) -> Result<TileDesign, Message> {
        self.with_map(Map::filled(size, Tile::Ground)).randomised(mix, Constraints::default(), seed)
    }
}
