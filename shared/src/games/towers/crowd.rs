use super::monster::Monster;
use crate::grid::{Cell, Grid, Size};

const NOBODY: u16 = u16::MAX;

/// The monsters, filed by cell so that a tower or a shot looks only at those near it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Crowd {
    /// In the order in which they came in.
    pub(super) monsters: Vec<Monster>,
    /// The first monster in each cell, and for each monster its cell and the next one there.
    first: Grid<u16>,
    links: Vec<(Cell, u16)>,
}

impl Crowd {
    pub(super) fn new(size: Size) -> Self {
        Self { monsters: Vec::new(), first: Grid::filled(size, NOBODY), links: Vec::new() }
    }

    /// Call it after monsters have moved, come or gone, and before looking for any.
    pub(super) fn file(&mut self) {
        for (cell, _) in self.links.drain(..) {
            self.first[cell] = NOBODY;
        }
        for (number, monster) in (0..).zip(&self.monsters) {
            let cell = monster.spot.cell();
            self.links.push((cell, std::mem::replace(&mut self.first[cell], number)));
        }
    }

    /// The living monsters in a cell, each with its place in [`Self::monsters`].
    pub(super) fn living_in(&self, cell: Cell) -> impl Iterator<Item = (usize, &Monster)> {
        let somebody = |number: u16| (number != NOBODY).then_some(usize::from(number));
        let first = self.first.get(cell).and_then(somebody);
        std::iter::successors(first, move |&number| somebody(self.links[number].1))
            .map(|number| (number, &self.monsters[number]))
            .filter(|(_, monster)| monster.is_alive())
    }
}
