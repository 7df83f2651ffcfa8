use crate::{
    games::battlefield::{Battlefield, Event},
    grid::{Cell, Direction, Distances, Edges},
    map::{Map, Tile},
};

/// The red walls round the flag, from a shovel or a cheat.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rampart {
    /// Each side that an enemy could ever come from, and while it is walled up, what was there.
    sides: Vec<(Cell, Option<Tile>)>,
}

impl Rampart {
    /// `map` has no doors. Enemies come from its entries, and out of the teleports' `exits`.
    pub(super) fn new(map: &Map, flag: Cell, exits: &[Cell]) -> Self {
        let is_passable = |cell: Cell| cell != flag && !map[cell].is_permanent();
        let is_reached = |&side: &Cell| {
            let routes = Distances::new(map.size(), side, Edges::Closed, is_passable);
            map.find(Tile::Entry)
                .chain(exits.iter().copied())
                .any(|entry| routes.steps(entry).is_some())
        };
        let beside = Direction::ALL
            .into_iter()
            .filter_map(|way| map.size().neighbour(flag, way, Edges::Closed));
        Self {
            sides: beside
                .filter(|&side| is_passable(side))
                .filter(is_reached)
                .map(|side| (side, None))
                .collect(),
        }
    }

    /// From a copy of the map.
    pub(super) fn take_off(&self, map: &mut Map) {
        for &(cell, covered) in &self.sides {
            map[cell] = covered.unwrap_or(map[cell]);
        }
    }

    /// Raises or lowers the walls. Each waits for its cell to be clear, and for a door there to open.
    /// Returns whether the map changed.
    pub(super) fn follow(&mut self, is_wanted: bool, field: &mut Battlefield) -> bool {
        let mut has_changed = false;
        for (cell, covered) in &mut self.sides {
            match *covered {
                None if is_wanted && field.is_clear(*cell) && !field.map[*cell].is_permanent() => {
                    *covered = Some(std::mem::replace(&mut field.map[*cell], Tile::RedWall));
                }
                Some(tile) if !is_wanted => (field.map[*cell], *covered) = (tile, None),
                _ => continue,
            }
            field.events.push(Event::WallChanged { cell: *cell });
            has_changed = true;
        }
        has_changed
    }
}
