use crate::{
    chance::Chance,
    grid::{Cell, Direction, Distances, Edges},
    map::{Map, Tile},
};

pub fn is_road(tile: Tile) -> bool {
    matches!(tile, Tile::Road | Tile::Entry | Tile::Finish)
}

/// The shortest ways along the road to whichever exit is nearest.
#[derive(Debug, PartialEq)]
pub(super) struct Road {
    pub(super) map: Map,
    pub(super) entries: Vec<Cell>,
    to_exit: Distances,
}

impl Road {
    /// A map with no exit has none.
    pub(super) fn new(map: &Map) -> Option<Self> {
        let to_exit =
            Distances::from_any(map.size(), map.find(Tile::Finish), Edges::Closed, |cell| {
                is_road(map[cell])
            })?;
        Some(Self { map: map.clone(), entries: map.find(Tile::Entry).collect(), to_exit })
    }

    pub(super) fn steps_from(&self, cell: Cell) -> Option<u32> {
        self.to_exit.steps(cell)
    }

    /// One of the equally short ways on, at random. At an exit there is none.
    pub(super) fn way_from(&self, cell: Cell, chance: &mut Chance) -> Option<Direction> {
        let here = self.steps_from(cell)?;
        let is_onward = |way: &Direction| {
            let next = self.map.size().neighbour(cell, *way, Edges::Closed);
            next.and_then(|next| self.steps_from(next)).is_some_and(|steps| steps < here)
        };
        let mut ways = Direction::ALL.into_iter().filter(is_onward);
        let count = ways.clone().count() as u32;
        ways.nth(if count > 1 { chance.below(count) as usize } else { 0 })
    }

    /// One of the shortest ways from `entry`, with both of its ends, keeping straight where it can.
    pub(super) fn cells_from(&self, entry: Cell) -> Vec<Cell> {
        self.to_exit.walk_from(entry, Direction::Up).map(|(cell, _)| cell).collect()
    }
}
