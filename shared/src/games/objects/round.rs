//! The way that a patrol drives.

use super::{fixtures::Fixtures, object::Thing, signal::Signal};
use crate::{
    grid::{Cell, Direction},
    map::{Map, Tile},
};

/// Straight stretches from a tank's cell to the first of its patrol, and then round and round.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Each is in line with the one before, and the last is the one at `again_from` once more.
    corners: Vec<Cell>,
    again_from: usize,
}

impl Round {
    /// Two cells that are not in line are joined by one corner. Fails with two that cannot be joined.
    /// A door is no obstacle if it is open by the time that the tank wakes.
    pub fn new(
        (map, fixtures): (&Map, &Fixtures),
        start: Cell,
        cells: &[Cell],
        wakes_on: Option<Signal>,
    ) -> Result<Self, (Cell, Cell)> {
        let floor = Floor { map, fixtures, wakes_on };
        let mut round = Self { corners: vec![start], again_from: 0 };
        let mut from = start;
        for (nth, &to) in cells.iter().chain(cells.first()).enumerate() {
            let corners = [Cell { row: from.row, ..to }, Cell { column: from.column, ..to }];
            let leads_there =
                |&via: &Cell| floor.is_straight(from, via) && floor.is_straight(via, to);
            round.corners.extend([corners.into_iter().find(leads_there).ok_or((from, to))?, to]);
            round.corners.dedup();
            if nth == 0 {
                round.again_from = round.corners.len() - 1;
            }
            from = to;
        }
        Ok(round)
    }

    /// From the tank's own cell.
    pub fn corners(&self) -> &[Cell] {
        &self.corners
    }

    /// Every cell of it, some more than once.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let stretch = |ends: &[Cell]| ends[0].least(ends[1]).through(ends[0].most(ends[1]));
        self.corners[..1].iter().copied().chain(self.corners.windows(2).flat_map(stretch))
    }

    pub fn first_way(&self) -> Option<Direction> {
        self.corners[0].way_to(*self.corners.get(1)?)
    }

    /// The corner that follows the `nth`. It is the same where the round is a single cell.
    pub(crate) fn after(&self, nth: usize) -> usize {
        let last = self.corners.len() - 1;
        (if nth == last { self.again_from } else { nth } + 1).min(last)
    }
}

struct Floor<'a> {
    map: &'a Map,
    fixtures: &'a Fixtures,
    wakes_on: Option<Signal>,
}

impl Floor<'_> {
    /// Whether a tank can drive straight from one cell to the other, and stop there.
    fn is_straight(&self, from: Cell, to: Cell) -> bool {
        let Some(way) = from.way_to(to) else { return from == to };
        let mut cell = from;
        while cell != to {
            if !self.leads_on(cell, way) || self.fixtures.exit_from(cell.step(way)).is_some() {
                return false;
            }
            cell = cell.step(way);
        }
        self.map[to] != Tile::Ice || !self.leads_on(to, way)
    }

    fn leads_on(&self, cell: Cell, way: Direction) -> bool {
        let next = cell.step(way);
        let is_open_door = || matches!(self.fixtures.at(next), Some(&Thing::Door { opens_on }) if Some(opens_on) == self.wakes_on);
        self.map.get(next).is_some_and(|tile| {
            (!tile.stops_tanks() || is_open_door())
                && !tile.points_against(way)
                && !self.map[cell].points_against(way)
        })
    }
}
