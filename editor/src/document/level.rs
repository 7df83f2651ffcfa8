use std::{mem, ops::Range};

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::Design,
        level::{Contents, Level},
        map::{Map, Tile},
    },
};

use super::{Content, History};

pub enum Edit {
    Tiles(Patch),
    Whole(Box<Level>),
}

impl Content for Level {
    type Edit = Edit;

    fn edit_to(&self, mut new: Self) -> Edit {
        let back = new.map().zip(self.map()).and_then(|(new, old)| Patch::between(new, old));
        if let Some(mut patch) = back.map(Edit::Tiles) {
            // If taking the tiles back gives the old level, they are all that has changed.
            new.apply(&mut patch);
            if new == *self {
                return patch;
            }
            new.apply(&mut patch);
        }
        Edit::Whole(Box::new(new))
    }

    fn apply(&mut self, edit: &mut Edit) {
        match edit {
            Edit::Tiles(patch) => {
                if let Some(map) = self.map_mut() {
                    patch.swap_with(map);
                }
            }
            Edit::Whole(other) => mem::swap(self, other),
        }
    }

    fn read(bytes: &[u8]) -> Result<Self, Message> {
        Self::from_bytes(bytes)
    }

    fn write(&self) -> Result<String, Message> {
        self.to_ron()
    }

    fn into_contents(self) -> Contents {
        Contents::Level(self)
    }
}

impl History<Level> {
    pub fn set_design(&mut self, label: Message, design: Design) {
        let mut level = self.current().clone();
        level.design = design;
        self.set(label, level);
    }
}

/// New tiles for some cells. Kept as runs, it takes little more than a byte a cell.
pub struct Patch {
    /// Places in the map's reading order.
    runs: Box<[Range<u32>]>,
    tiles: Box<[Tile]>,
}

impl Patch {
    fn between(old: &Map, new: &Map) -> Option<Self> {
        if old.size() != new.size() {
            return None;
        }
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
