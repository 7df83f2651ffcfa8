use std::{mem, ops::Range};

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{Design, objects::Object},
        level::{Contents, Level},
        map::{Map, Tile},
        rules::RuleLine,
    },
    message,
};

use super::{Content, History};

pub enum Edit {
    /// On a large map, a whole level for each stroke would soon fill the memory.
    Parts {
        tiles: Option<Patch>,
        objects: Option<Box<Splice>>,
    },
    Whole(Box<Level>),
}

impl Content for Level {
    type Edit = Edit;

    fn edit_to(&self, mut new: Self) -> Edit {
        let mut back = Edit::Parts {
            tiles: new.map().zip(self.map()).and_then(|(new, old)| Patch::between(new, old)),
            objects: Splice::between(new.design.objects(), self.design.objects()).map(Box::new),
        };
        // If taking the tiles and the objects back gives the old level, they are all that has changed.
        new.apply(&mut back);
        if new == *self {
            return back;
        }
        new.apply(&mut back);
        Edit::Whole(Box::new(new))
    }

    fn detail_of(&self, new: &Self) -> Option<Message> {
        let number = |line: &RuleLine| line.own.unwrap_or(line.default);
        let lines = self.design.rules().lines().into_iter().zip(new.design.rules().lines());
        let mut rules = lines.filter(|(old, new)| old.own != new.own && old.name == new.name);
        if let (Some((old, new)), None) = (rules.next(), rules.next()) {
            return Some(message!("detail-number", from = number(&old), to = number(&new)));
        }
        let (old, new) = self.map().zip(new.map())?;
        if old.size() != new.size() {
            return Some(message!(
                "detail-number",
                from = old.size().to_string(),
                to = new.size().to_string()
            ));
        }
        let cells = old.values().iter().zip(new.values()).filter(|(old, new)| old != new).count();
        (cells > 0).then(|| message!("detail-cells", count = cells))
    }

    fn apply(&mut self, edit: &mut Edit) {
        match (edit, &mut self.design) {
            (Edit::Parts { tiles, objects }, Design::Tiles(design)) => {
                if let Some(patch) = tiles {
                    patch.swap_with(design.map_mut());
                }
                if let Some((splice, objects)) = objects.as_mut().zip(design.objects_mut()) {
                    splice.swap_with(objects);
                }
            }
            (Edit::Parts { .. }, Design::Arena(_)) => {}
            (Edit::Whole(other), _) => mem::swap(self, other),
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

/// New objects in place of a stretch of the list.
pub struct Splice {
    stretch: Range<usize>,
    objects: Vec<Object>,
}

impl Splice {
    fn between(old: &[Object], new: &[Object]) -> Option<Self> {
        let is_same = |(old, new): &(&Object, &Object)| old == new;
        let start = old.iter().zip(new).take_while(is_same).count();
        let kept =
            old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
        let splice = Self {
            stretch: start..old.len() - kept,
            objects: new[start..new.len() - kept].to_vec(),
        };
        (!splice.stretch.is_empty() || !splice.objects.is_empty()).then_some(splice)
    }

    fn swap_with(&mut self, objects: &mut Vec<Object>) {
        let put = self.stretch.start..self.stretch.start + self.objects.len();
        let taken =
            objects.splice(mem::replace(&mut self.stretch, put), mem::take(&mut self.objects));
        self.objects = taken.collect();
    }
}
