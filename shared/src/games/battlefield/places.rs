//! Where tanks come onto the field.

use pathfinding::prelude::bfs_reach;

use super::{field::Battlefield, tank::TankKind};
use crate::{
    grid::{Cell, Direction, Edges},
    map::{Map, Tile},
};

/// How many people play.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Players {
    #[default]
    One,
    Two,
}

impl Players {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    pub fn count(self) -> usize {
        self as usize + 1
    }
}

/// The cells that can be got to from `start`, the nearest first. Of equally near ones, those beside it
/// come first, so that a new tank is not put in front of another's gun.
pub(super) fn outwards(
    map: &Map,
    start: Cell,
    passable: impl Fn(Tile) -> bool,
) -> impl Iterator<Item = Cell> {
    use Direction::{Down, Left, Right, Up};
    bfs_reach(start, move |&cell| {
        let around =
            [Left, Right, Up, Down].map(|way| map.size().neighbour(cell, way, Edges::Closed));
        around.map(|next| next.filter(|&next| passable(map[next]))).into_iter().flatten()
    })
}

/// Each player's tank and first cell. The second takes the second base, or else the nearest free
/// cell. On a map with none there is no second.
pub(crate) fn starts(
    map: &Map,
    base: Cell,
    players: Players,
    is_taken: impl Fn(Cell) -> bool,
) -> Vec<(TankKind, Cell)> {
    let is_free = |&cell: &Cell| map[cell].is_vacant() && !is_taken(cell);
    let second = || {
        (map.find(Tile::Base).nth(1))
            .or_else(|| outwards(map, base, |tile| !tile.is_permanent()).find(is_free))
            .or_else(|| map.size().cells().filter(is_free).min_by_key(|cell| cell.steps_to(base)))
    };
    let second = (players == Players::Two).then(second).flatten();
    [(TankKind::Player, base)]
        .into_iter()
        .chain(second.map(|cell| (TankKind::Partner, cell)))
        .collect()
}

impl Battlefield {
    pub fn seats(&self) -> Players {
        if self.players().len() > 1 { Players::Two } else { Players::One }
    }

    /// `cell` if a tank can be put on it, and otherwise the nearest such cell that is not walled off.
    pub(crate) fn free_cell_near(&self, cell: Cell) -> Option<Cell> {
        let is_open = |tile: Tile| !tile.stops_tanks() && tile != Tile::Flag;
        outwards(&self.map, cell, is_open)
            .find(|&cell| is_open(self.map[cell]) && self.is_clear(cell))
    }
}
