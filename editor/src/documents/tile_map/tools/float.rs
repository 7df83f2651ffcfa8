//! Moving and turning the selected cells.

use tanchiki_shared::{
    Cell,
    internal::{
        games::TileDesign,
        map::{Map, Tile},
    },
};

use super::{Area, Stamp, Turn};

/// Selected cells that have been lifted off the map. It is kept from one move or turn to the next,
/// so that whatever they covered on the way comes back.
#[derive(Clone)]
pub struct Float {
    under: Map,
    stamp: Stamp,
    /// The stamp's top left corner, before that is kept on the map.
    corner: Cell,
    /// The cells that the level names.
    named: Vec<Named>,
}

#[derive(Clone, Copy)]
enum Named {
    OnMap(Cell),
    InStamp(Cell),
}

impl Float {
    pub(super) fn lift(design: &TileDesign, selection: &Area) -> Option<Self> {
        let map = design.map();
        let (stamp, corner) = Stamp::lift(map, selection)?;
        let named = design.named_cells().into_iter().map(|cell| match selection.get(cell) {
            Some(true) => Named::InStamp(cell - corner),
            _ => Named::OnMap(cell),
        });
        Some(Self { under: cleared(map, selection), stamp, corner, named: named.collect() })
    }

    /// Turned about its middle, if it fits on the map that way.
    pub(super) fn turned(&self, turn: Turn) -> Option<Self> {
        let stamp = self.stamp.turned(turn);
        let shrinkage = self.stamp.size().last_cell() - stamp.size().last_cell();
        let corner = self.corner + Cell::new(shrinkage.column / 2, shrinkage.row / 2);
        let named = self.named.iter().map(|&named| match named {
            Named::InStamp(cell) => Named::InStamp(turn.of_cell(cell, self.stamp.size())),
            Named::OnMap(_) => named,
        });
        self.under.size().contains(stamp.size().last_cell()).then(|| Self {
            under: self.under.clone(),
            stamp,
            corner,
            named: named.collect(),
        })
    }

    /// The map with the cells put down, and where they are.
    pub(super) fn landed(&self) -> (Map, Area) {
        let (mut map, mut covered) = (self.under.clone(), Area::filled(self.under.size(), false));
        for (cell, tile) in self.stamp.tiles_from(self.corner_on_map()) {
            (map[cell], covered[cell]) = (tile, true);
        }
        (map, covered)
    }

    /// `design` as it is once the cells are put down on `map`, with the cells that it names where their tiles are.
    pub(super) fn landed_in(&self, design: &TileDesign, map: Map) -> TileDesign {
        let mut places = self.named.iter().map(|&named| match named {
            Named::OnMap(cell) => cell,
            Named::InStamp(cell) => self.corner_on_map() + cell,
        });
        design.rearranged(map, |cell| places.next().unwrap_or(cell))
    }

    /// It stops at the map's edges.
    pub(super) fn moved_by(&self, offset: Cell) -> Self {
        let moved = Self { corner: self.corner_on_map() + offset, ..self.clone() };
        Self { corner: moved.corner_on_map(), ..moved }
    }

    fn corner_on_map(&self) -> Cell {
        let furthest = self.under.size().last_cell() - self.stamp.size().last_cell();
        self.corner.least(furthest).most(Cell::default())
    }
}

pub(super) fn cleared(map: &Map, selection: &Area) -> Map {
    let mut map = map.clone();
    map.merge(selection, |tile, selected| if selected { Tile::Ground } else { tile });
    map
}
