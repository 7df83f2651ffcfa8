//! What every source comes to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{TileDesign, objects::Object},
        grid::{Grid, Size},
        level::{Level, MOST_NAME_CHARS},
        map::{SIDES, Tile, level_size},
    },
    message,
};

use super::{marks::Mark, pictures::Cutting, symbol::Symbol};

/// A cell's topmost symbols, from the top down, each as its place in the drawing's usages.
type Stack = [u16; 4];
const EMPTY: u16 = u16::MAX;

/// A grid of symbols, and some marks on it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Drawing {
    pub(super) name: String,
    pub(crate) origin: Origin,
    stacks: Grid<Stack>,
    pub(super) layers: Vec<Layer>,
    pub(super) marks: Vec<Mark>,
    /// How many cells the marks may cover in all.
    marked_cells: usize,
    pub(crate) usages: Vec<Usage>,
    places: BTreeMap<Symbol, u16>,
    /// Those of our own tileset.
    pub(crate) objects: Vec<Object>,
    /// What reading has left out or assumed.
    pub(crate) notes: Vec<Message>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Origin {
    Text,
    /// A text in the characters and the size of Battle City.
    Stage,
    Tiled,
    Exported(Box<Exported>),
}

/// The level that a map was exported from. The drawing takes the place of its map.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Exported {
    pub(crate) level: Level,
    pub(crate) design: TileDesign,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Layer {
    pub(super) name: String,
    pub(super) cells: usize,
}

/// What a source tells of one symbol.
#[derive(Clone, Serialize, Deserialize)]
pub struct Usage {
    pub symbol: Symbol,
    /// How many cells or marks it has.
    pub count: u32,
    /// What it is called, the closest name first.
    pub names: Vec<String>,
    /// The layer that has most of it, and how much that is. A mark has none.
    pub(super) layer: Option<(usize, u32)>,
    /// Its tileset's, which says less than its layer's.
    pub(crate) family: String,
    /// If it is from our own tileset.
    pub(crate) tile: Option<Tile>,
    pub(crate) picture: Option<Cutting>,
}

impl Usage {
    pub fn is_mark(&self) -> bool {
        self.layer.is_none()
    }
}

impl Drawing {
    /// As many as the most layers of the largest map have.
    pub(crate) const MOST_CELLS: usize = 64 * 512 * 512;

    /// It may be below a level's smallest, but not above its largest, and a side of no cells is refused.
    pub(crate) fn checked_size(width: usize, height: usize) -> Result<Size, Message> {
        let side = |cells: usize| if cells == 0 { 0 } else { cells.max(*SIDES.start() as usize) };
        level_size(side(width), side(height)).map(|_| Size::new(width as i32, height as i32))
    }

    pub(crate) fn note_once(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(crate) fn new(name: &str, size: Size, origin: Origin) -> Self {
        Self {
            name: name.chars().take(MOST_NAME_CHARS).collect(),
            origin,
            stacks: Grid::filled(size, [EMPTY; 4]),
            layers: Vec::new(),
            marks: Vec::new(),
            marked_cells: 0,
            usages: Vec::new(),
            places: BTreeMap::new(),
            objects: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.stacks.size()
    }

    pub fn usages(&self) -> &[Usage] {
        &self.usages
    }

    /// Whether it was exported from here and has nothing foreign in it, so that there is nothing to ask.
    pub fn is_our_own(&self) -> bool {
        self.is_exported() && self.usages.iter().all(|usage| usage.tile.is_some())
    }

    /// Such a one knows its game.
    pub fn is_exported(&self) -> bool {
        matches!(self.origin, Origin::Exported(_))
    }

    /// Lays it on top. Its cells must be within the drawing.
    pub(crate) fn add_layer(
        &mut self,
        name: &str,
        cells: impl Iterator<Item = (Cell, Symbol)>,
    ) -> Result<(), Message> {
        let (mut counts, mut is_too_deep) = (Vec::new(), false);
        for (cell, symbol) in cells {
            let (place, stack) = (self.place_of(symbol)?, &mut self.stacks[cell]);
            stack.rotate_right(1);
            is_too_deep |= stack[0] != EMPTY;
            stack[0] = place;
            counts.resize(self.usages.len(), 0);
            counts[usize::from(place)] += 1;
        }
        for (usage, &count) in self.usages.iter_mut().zip(&counts) {
            usage.count += count;
            if count > usage.layer.map_or(0, |(_, most)| most) {
                usage.layer = Some((self.layers.len(), count));
            }
        }
        if is_too_deep {
            self.note_once(message!("left-out-deep"));
        }
        let cells = counts.iter().sum::<u32>() as usize;
        self.layers.extend((cells > 0).then(|| Layer { name: name.to_owned(), cells }));
        Ok(())
    }

    /// `mark` is given the place of its symbol.
    pub(crate) fn add_mark(
        &mut self,
        symbol: Symbol,
        names: Vec<String>,
        mark: impl FnOnce(usize) -> Mark,
    ) -> Result<(), Message> {
        let place = usize::from(self.place_of(symbol)?);
        let (mark, usage) = (mark(place).within(self.size()), &mut self.usages[place]);
        if usage.count == 0 {
            usage.names = names;
        }
        usage.count += 1;
        self.marked_cells += mark.most_cells(self.stacks.size());
        if self.marked_cells > Self::MOST_CELLS {
            return Err(message!("too-many-cells", most = Self::MOST_CELLS));
        }
        self.marks.push(mark);
        Ok(())
    }

    fn place_of(&mut self, symbol: Symbol) -> Result<u16, Message> {
        if let Some(&place) = self.places.get(&symbol) {
            return Ok(place);
        }
        let place = self.usages.len() as u16;
        if place == EMPTY {
            return Err(message!("too-many-symbols", most = u32::from(EMPTY)));
        }
        self.places.insert(symbol.clone(), place);
        let (names, family) = Default::default();
        self.usages.push(Usage {
            symbol,
            count: 0,
            names,
            layer: None,
            family,
            tile: None,
            picture: None,
        });
        Ok(place)
    }

    /// In each cell, the place of the topmost usage that `shows`.
    pub(super) fn topmost(&self, shows: impl Fn(usize) -> bool) -> Grid<Option<usize>> {
        self.stacks.map(|stack| {
            stack
                .into_iter()
                .take_while(|&place| place != EMPTY)
                .map(usize::from)
                .find(|&it| shows(it))
        })
    }

    /// The cells that have the usage at this place.
    pub fn cells_of(&self, place: usize) -> Grid<bool> {
        let mut cells = self.stacks.map(|stack| stack.contains(&(place as u16)));
        let marks = self.marks.iter().filter(|mark| mark.place == place);
        cells.fill_cells(marks.flat_map(Mark::cells), true);
        cells
    }
}
