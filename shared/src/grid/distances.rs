use std::hint::select_unpredictable;

use super::{
    cell::{Cell, Direction, Edges, Size},
    table::Grid,
};

const UNREACHED: u32 = u32::MAX;

/// The fewest steps from every cell to one origin.
///
/// One dense field serves every chasing tank at once and is mended in place when a wall falls, where
/// a search per tank would cost more than the rest of a step. It grows ring by ring, so it need
/// not reach further than the tanks are.
#[derive(Clone, Debug, PartialEq)]
pub struct Distances {
    origin: Cell,
    edges: Edges,
    steps: Grid<u32>,
    /// How many steps it has grown to, and the cells there. With none it is whole.
    radius: u32,
    rim: Vec<Cell>,
}

impl Distances {
    pub fn new(size: Size, origin: Cell, edges: Edges, passable: impl Fn(Cell) -> bool) -> Self {
        Self::to_any(size, (origin, &[]), edges, passable)
    }

    /// To whichever of `origins` is nearest, if there are any. The first counts as its origin.
    pub fn from_any(
        size: Size,
        origins: impl Iterator<Item = Cell>,
        edges: Edges,
        passable: impl Fn(Cell) -> bool,
    ) -> Option<Self> {
        let origins: Vec<Cell> = origins.collect();
        let (&first, others) = origins.split_first()?;
        Some(Self::to_any(size, (first, others), edges, passable))
    }

    pub(crate) fn to_any(
        size: Size,
        (origin, others): (Cell, &[Cell]),
        edges: Edges,
        passable: impl Fn(Cell) -> bool,
    ) -> Self {
        let mut distances = Self::begun_at(size, origin, edges);
        distances.steps.fill_cells(others.iter().copied(), 0);
        distances.rim.extend(others);
        distances.grow(passable, |_| false);
        distances
    }

    /// One that knows only of its origin, until it [reaches](Self::reach) further.
    pub(crate) fn begun_at(size: Size, origin: Cell, edges: Edges) -> Self {
        let mut steps = Grid::filled(size, UNREACHED);
        steps[origin] = 0;
        Self { origin, edges, steps, radius: 0, rim: vec![origin] }
    }

    /// Makes it such a one again.
    pub(crate) fn begin_again(&mut self, origin: Cell) {
        self.steps.fill(UNREACHED);
        self.rim.clear();
        self.rim.push(origin);
        (self.origin, self.steps[origin], self.radius) = (origin, 0, 0);
    }

    /// Grows until it has got to `cell`, or as far as it can.
    #[inline]
    pub(crate) fn reach(&mut self, cell: Cell, passable: impl Fn(Cell) -> bool) {
        if self.steps[cell] == UNREACHED && !self.rim.is_empty() {
            self.grow(passable, |it| it.steps[cell] != UNREACHED);
        }
    }

    /// The same where a step need not lead next door, nor back. `add_sources` is given a cell, and adds those
    /// from which one step leads to it.
    pub(crate) fn over(
        size: Size,
        (origin, others): (Cell, &[Cell]),
        edges: Edges,
        add_sources: impl Fn(Cell, &mut Vec<Cell>),
    ) -> Self {
        let (mut ring, mut next_ring) = ([&[origin], others].concat(), Vec::new());
        let (mut steps, mut count) = (Grid::filled(size, UNREACHED), 0);
        while !ring.is_empty() {
            for cell in ring.drain(..) {
                if steps[cell] == UNREACHED {
                    steps[cell] = count;
                    add_sources(cell, &mut next_ring);
                }
            }
            std::mem::swap(&mut ring, &mut next_ring);
            count += 1;
        }
        Self { origin, edges, steps, radius: count, rim: ring }
    }

    pub fn origin(&self) -> Cell {
        self.origin
    }

    pub fn steps(&self, cell: Cell) -> Option<u32> {
        Some(self.steps[cell]).filter(|&steps| steps != UNREACHED)
    }

    pub fn reached(&self) -> Grid<bool> {
        self.steps.map(|steps| steps != UNREACHED)
    }

    /// Takes in that `cell` has become passable, as far as it has grown. Gives the cells that have come nearer.
    pub(crate) fn open(&mut self, cell: Cell, passable: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut nearer = Vec::new();
        let neighbours = Direction::ALL.into_iter().filter_map(|way| self.neighbour(cell, way));
        let nearest = neighbours.filter_map(|next| self.steps(next)).min();
        if let Some(nearest) = nearest.filter(|&nearest| nearest < self.radius) {
            let (radius, rim) = (self.radius, std::mem::replace(&mut self.rim, vec![cell]));
            (self.steps[cell], self.radius) = (nearest + 1, nearest + 1);
            self.grow(passable, |it| {
                nearer.extend(&it.rim);
                it.radius == radius
            });
            self.radius = radius;
            self.rim.extend(rim);
        }
        nearer
    }

    /// A step towards the origin: the first that serves, clockwise from `preferred`.
    pub fn way_from(&self, cell: Cell, preferred: Direction) -> Option<Direction> {
        let here = self.steps(cell)?;
        (0..4)
            .map(|quarters| preferred.turned(quarters))
            .find(|&way| self.neighbour(cell, way).is_some_and(|next| self.steps[next] < here))
    }

    /// `cell` and each further one of a shortest way that keeps straight where it can, with the
    /// direction in which it is entered.
    pub fn walk_from(
        &self,
        cell: Cell,
        heading: Direction,
    ) -> impl Iterator<Item = (Cell, Direction)> {
        std::iter::successors(Some((cell, heading)), |&(cell, heading)| {
            let way = self.way_from(cell, heading)?;
            Some((self.neighbour(cell, way)?, way))
        })
    }

    /// A shortest route from `cell` to the origin, both included. At each step `prefer` turns the
    /// last direction into the one to try first.
    pub fn route_from(
        &self,
        mut cell: Cell,
        mut prefer: impl FnMut(Direction) -> Direction,
    ) -> Option<Vec<Cell>> {
        let mut route = vec![cell];
        let mut way = Direction::Up;
        while cell != self.origin {
            way = self.way_from(cell, prefer(way))?;
            cell = self.neighbour(cell, way)?;
            route.push(cell);
        }
        Some(route)
    }

    #[inline]
    pub(super) fn neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.steps.size().neighbour(cell, way, self.edges)
    }

    #[inline]
    pub(super) fn around(&self, cell: Cell) -> [Cell; 4] {
        self.steps.size().around(cell, self.edges)
    }

    fn grow(&mut self, passable: impl Fn(Cell) -> bool, mut is_enough: impl FnMut(&Self) -> bool) {
        let (size, edges) = (self.steps.size(), self.edges);
        // Room for a usual level's rings at once, since the red tanks' routes come here several times a second.
        let mut ring = Vec::with_capacity(256);
        self.rim.reserve(256);
        while !self.rim.is_empty() && !is_enough(self) {
            self.radius += 1;
            let (Self { steps, radius, rim, .. }, mut found) = (&mut *self, 0);
            ring.resize(4 * rim.len(), Cell::default());
            for &cell in &*rim {
                for next in size.around(cell, edges) {
                    // Walls are too random for a branch to be foreseen.
                    let is_new = (steps[next] > *radius) & passable(next);
                    steps[next] = select_unpredictable(is_new, *radius, steps[next]);
                    ring[found] = next;
                    found += usize::from(is_new);
                }
            }
            ring.truncate(found);
            std::mem::swap(rim, &mut ring);
        }
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::bfs;

    use super::*;
    use crate::chance::Chance;

    #[test]
    fn distances_agree_with_a_plain_search_while_they_grow_and_walls_fall() {
        let size = Size::new(9, 6);
        for seed in 0..40 {
            let mut chance = Chance::new(seed);
            let edges = [Edges::Closed, Edges::Open][seed as usize % 2];
            let origin = Cell::new(2, 3);
            let mut open = Grid::from_fn(size, |cell| cell == origin || chance.below(2) == 0);
            let mut distances = Distances::begun_at(size, origin, edges);
            let mut walls: Vec<_> = open.cells_where(|open| !open).collect();
            chance.shuffle(&mut walls);
            for wall in walls.into_iter().take(8) {
                open[wall] = true;
                distances.open(wall, |cell| open[cell]);
                let mut goals: Vec<_> = size.cells().collect();
                chance.shuffle(&mut goals);
                for goal in goals.into_iter().take(1 + seed as usize % 5 * 8) {
                    distances.reach(goal, |cell| open[cell]);
                    let next = |&cell: &Cell| {
                        let around = Direction::ALL.map(|way| size.neighbour(cell, way, edges));
                        around.into_iter().flatten().filter(|&next| open[next])
                    };
                    let expected =
                        bfs(&origin, next, |&cell| cell == goal).map(|route| route.len());
                    assert_eq!(distances.steps(goal).map(|steps| steps as usize + 1), expected);
                    assert_eq!(
                        distances.route_from(goal, |way| way).map(|route| route.len()),
                        expected
                    );
                }
            }
        }
    }
}
