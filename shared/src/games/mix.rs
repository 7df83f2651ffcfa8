//! What the generators are asked for.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::battlefield::Layout;
use crate::{
    grid::{Cell, Grid, Symmetry},
    map::{Map, Tile},
    message,
    text::Message,
};

/// How much of each tile a generated level has: green bushes as a number of cells, and the others
/// in percent of all cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mix([f64; Tile::ALL.len()]);

impl Mix {
    pub(crate) fn of(amounts: &[(Tile, f64)]) -> Self {
        let mut mix = Self::default();
        for &(tile, amount) in amounts {
            mix[tile] = amount;
        }
        mix
    }

    pub fn is_in_percent(tile: Tile) -> bool {
        tile != Tile::GreenBush
    }

    /// How many of `tile` go onto this many cells.
    pub fn count(&self, tile: Tile, cells: usize) -> u32 {
        let exact =
            if Self::is_in_percent(tile) { self[tile] * cells as f64 / 100.0 } else { self[tile] };
        exact.round() as u32
    }

    pub(crate) fn check(&self) -> Result<(), Message> {
        let is_wrong =
            |&tile: &Tile| Self::is_in_percent(tile) && !(0.0..=100.0).contains(&self[tile]);
        match Tile::ALL.into_iter().find(is_wrong) {
            Some(tile) => {
                Err(message!("bad-percentage", tile = tile.label(), found = self[tile].to_string()))
            }
            None => Ok(()),
        }
    }
}

impl Index<Tile> for Mix {
    type Output = f64;
    fn index(&self, tile: Tile) -> &f64 {
        &self.0[tile as usize]
    }
}

impl IndexMut<Tile> for Mix {
    fn index_mut(&mut self, tile: Tile) -> &mut f64 {
        &mut self.0[tile as usize]
    }
}

/// What randomising an existing map has to respect.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constraints<'a> {
    /// The cells that may change, if not all. Percentages are of these.
    pub area: Option<&'a Grid<bool>>,
    pub symmetry: Symmetry,
    /// Leave bases, goals, entries and tanks where they are.
    pub keep_placed: bool,
    /// Only Tanchiki has a use for it.
    pub layout: Layout,
}

impl Constraints<'_> {
    pub(crate) fn is_partial(&self) -> bool {
        self.area.is_some_and(|area| area.values().contains(&false))
    }
}

/// A map on its way to being random.
pub(crate) struct Plot {
    pub(crate) map: Map,
    /// The cells that may change.
    pub(crate) area: Grid<bool>,
    pub(crate) symmetry: Symmetry,
    pub(crate) layout: Layout,
}

impl Plot {
    /// Clears as much of `map` as the constraints allow. `placed` are the tiles that may be kept.
    pub(crate) fn cleared(map: &Map, constraints: Constraints<'_>, placed: &[Tile]) -> Self {
        let area = constraints.area.cloned().unwrap_or_else(|| Grid::filled(map.size(), true));
        let is_kept = |tile| constraints.keep_placed && placed.contains(&tile);
        let mut map = map.clone();
        map.merge(
            &area,
            |tile, may_change| if may_change && !is_kept(tile) { Tile::Ground } else { tile },
        );
        Self { map, area, symmetry: constraints.symmetry, layout: constraints.layout }
    }

    pub(crate) fn counts(
        &self,
        mix: &Mix,
        tiles: impl IntoIterator<Item = Tile>,
    ) -> Vec<(Tile, u32)> {
        let cells = self.area.cells_where(|inside| inside).count();
        tiles.into_iter().map(|tile| (tile, mix.count(tile, cells))).collect()
    }

    /// Finds `tile`, or else puts it on the free cell nearest to `usual`.
    pub(crate) fn find_or_put_near(&mut self, tile: Tile, usual: Cell) -> Result<Cell, Message> {
        self.find_or_put(tile, |_, free| free.into_iter().min_by_key(|cell| cell.steps_to(usual)))
    }

    /// Finds `tile`, or else puts it on the cell that `choose` takes from the free ones.
    pub(crate) fn find_or_put(
        &mut self,
        tile: Tile,
        choose: impl FnOnce(&Map, Vec<Cell>) -> Option<Cell>,
    ) -> Result<Cell, Message> {
        if let Some(cell) = self.map.find(tile).next() {
            return Ok(cell);
        }
        let free = self.map.find(Tile::Ground).filter(|&cell| self.area[cell]).collect();
        let cell =
            choose(&self.map, free).ok_or_else(|| message!("no-room-for", tile = tile.label()))?;
        self.map[cell] = tile;
        Ok(cell)
    }
}

/// The cells of `area` that mirror `cell`, itself included.
pub(crate) fn images_in(
    area: &Grid<bool>,
    symmetry: Symmetry,
    cell: Cell,
) -> impl Iterator<Item = Cell> + Clone {
    symmetry.images(cell, area.size()).filter(|&image| area[image])
}

/// True for exactly one of a set of mirror images.
pub(crate) fn leads(cell: Cell, mut images: impl Iterator<Item = Cell>) -> bool {
    images.all(|image| (cell.row, cell.column) <= (image.row, image.column))
}
