use super::rules::Tuning;
use crate::map::{Map, Tile};

/// The tiles of this game, in the order of the editor's palette.
pub(crate) const TILES: [Tile; 11] = [
    Tile::Concrete,
    Tile::Metal,
    Tile::GreyBush,
    Tile::GreenBush,
    Tile::Base,
    Tile::Finish,
    Tile::WhiteTank,
    Tile::RedTank,
    Tile::Hedgehog,
    Tile::RedWall,
    Tile::Ground,
];

/// A level has one finish, and a base for each of up to two players.
pub(crate) fn most_of(tile: Tile) -> Option<usize> {
    match tile {
        Tile::Finish => Some(1),
        Tile::Base => Some(2),
        _ => None,
    }
}

/// The map and the rules of a Tanchiki level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    #[doc(hidden)]
    pub map: Map,
    #[doc(hidden)]
    pub tuning: Tuning,
}

#[doc(hidden)]
impl Setup {
    pub fn new(map: Map, tuning: Tuning) -> Self {
        Self { map, tuning }
    }
}

/// Whether a random enemy may start on this tile.
pub(super) fn is_vacant(tile: Tile) -> bool {
    tile == Tile::Ground || tile.is_bush()
}
