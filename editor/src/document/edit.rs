use std::{mem, ops::Range};

use tanchiki_shared::{
    Cell, Level,
    map::{Map, Tile},
};

/// A change to a level. Applying it turns it into the change that takes it back.
pub(super) enum Edit {
    Tiles(Patch),
    Level(Box<Level>),
}

impl Edit {
    /// The edit that gives `level` this map, if it has another.
    pub(super) fn to_map(level: &Level, map: Map) -> Option<Self> {
        if map.size() == level.design.map().size() {
            return Patch::between(level.design.map(), &map).map(Self::Tiles);
        }
        let mut resized = level.clone();
        resized.design.set_map(map);
        Some(Self::Level(Box::new(resized)))
    }

    pub(super) fn apply(&mut self, level: &mut Level) {
        match self {
            Self::Tiles(patch) => {
                if let Some(map) = level.design.map_mut() {
                    patch.swap_with(map);
                }
            }
            Self::Level(other) => mem::swap(level, other),
        }
    }
}

/// New tiles for some cells. Kept as runs, it takes little more than a byte a cell.
pub(super) struct Patch {
    /// Places in the map's reading order.
    runs: Box<[Range<u32>]>,
    tiles: Box<[Tile]>,
}

impl Patch {
    fn between(old: &Map, new: &Map) -> Option<Self> {
        let width = old.size().width;
        let changed = (old.rows_unlike(new))
            .flat_map(|row| Cell::new(0, row).through(Cell::new(width - 1, row)))
            .filter(|&cell| old[cell] != new[cell]);
        let (mut runs, mut tiles) = (Vec::<Range<u32>>::new(), Vec::new());
        for cell in changed {
            let place = (cell.row * width + cell.column) as u32;
            match runs.last_mut() {
                Some(run) if run.end == place => run.end += 1,
                _ => runs.push(place..place + 1),
            }
            tiles.push(new[cell]);
        }
        (!tiles.is_empty()).then(|| Self { runs: runs.into(), tiles: tiles.into() })
    }

    fn swap_with(&mut self, map: &mut Map) {
        for (place, tile) in self.runs.iter().cloned().flatten().zip(&mut self.tiles) {
            mem::swap(&mut map.values_mut()[place as usize], tile);
        }
    }
}
