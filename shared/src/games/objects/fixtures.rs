//! The objects that stay where they are put, which is all but tanks.

use super::{
    object::{Object, Thing},
    signal::Signal,
};
use crate::{
    grid::{Cell, Grid},
    map::{Map, Tile},
};

const NONE: u16 = u16::MAX;

#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    pub at: Cell,
    pub thing: Thing,
    /// It has been taken, hit, opened or set off. Only a switch is still there then.
    pub is_done: bool,
    /// The tile under it.
    pub floor: Tile,
}

/// At most one that is not done is in each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Fixtures {
    all: Vec<Fixture>,
    waiting: Grid<u16>,
}

impl Fixtures {
    /// Leaves out those that are outside the map or on another. Doors and switches become metal on `map`.
    pub fn set_on<'a>(map: &mut Map, objects: impl IntoIterator<Item = &'a Object>) -> Self {
        let mut fixtures = Self { all: Vec::new(), waiting: Grid::filled(map.size(), NONE) };
        for Object { at, thing } in objects {
            if thing.tank().is_none() && fixtures.waiting.get(*at) == Some(NONE) {
                fixtures.put(*at, thing.clone(), map[*at]);
                if thing.is_solid() {
                    map[*at] = Tile::Metal;
                }
            }
        }
        fixtures
    }

    pub fn all(&self) -> &[Fixture] {
        &self.all
    }

    /// Those that are not done.
    pub fn waiting(&self) -> impl Iterator<Item = &Fixture> {
        self.all.iter().filter(|fixture| !fixture.is_done)
    }

    /// The one in a cell of the map, unless it is done.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<&Thing> {
        self.all.get(usize::from(self.waiting[cell])).map(|fixture| &fixture.thing)
    }

    /// Where a tank that drives into `cell` comes out, if that is a teleport.
    pub(crate) fn exit_from(&self, cell: Cell) -> Option<Cell> {
        if let Some(&Thing::Teleport { to }) = self.at(cell) { Some(to) } else { None }
    }

    /// Each teleport's cell, and where it leads.
    pub(crate) fn teleports(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.all.iter().filter_map(|fixture| match fixture.thing {
            Thing::Teleport { to } => Some((fixture.at, to)),
            _ => None,
        })
    }

    /// The cell must have none.
    pub(crate) fn put(&mut self, at: Cell, thing: Thing, floor: Tile) {
        self.waiting[at] = self.all.len() as u16;
        self.all.push(Fixture { at, thing, is_done: false, floor });
    }

    /// Marks the one in `cell` as done.
    pub(crate) fn finish(&mut self, cell: Cell) {
        let nth = std::mem::replace(&mut self.waiting[cell], NONE);
        if let Some(fixture) = self.all.get_mut(usize::from(nth)) {
            fixture.is_done = true;
        }
    }

    /// `map` with those doors gone that `opens`.
    pub(crate) fn opened(&self, map: &Map, opens: impl Fn(Signal) -> bool) -> Map {
        let mut map = map.clone();
        for fixture in self.waiting() {
            if matches!(fixture.thing, Thing::Door { opens_on } if opens(opens_on)) {
                map[fixture.at] = fixture.floor;
            }
        }
        map
    }
}
