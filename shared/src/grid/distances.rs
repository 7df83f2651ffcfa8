use super::{
    cell::{Cell, Direction, Edges, Size},
    table::Grid,
};

const UNREACHED: u32 = u32::MAX;

/// The fewest steps from every cell to one origin.
///
/// One dense field serves every chasing tank at once and is mended in place when a wall falls, where
/// a search per tank would cost more than the rest of a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Distances {
    origin: Cell,
    edges: Edges,
    steps: Grid<u32>,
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
        let mut distances = Self { origin, edges, steps: Grid::filled(size, UNREACHED) };
        distances.spread(others.iter().copied().chain([origin]), 0, passable);
        distances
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
        Self { origin, edges, steps }
    }

    pub fn origin(&self) -> Cell {
        self.origin
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    pub fn steps(&self, cell: Cell) -> Option<u32> {
        Some(self.steps[cell]).filter(|&steps| steps != UNREACHED)
    }

    pub fn reached(&self) -> Grid<bool> {
        self.steps.map(|steps| steps != UNREACHED)
    }

    /// Takes in that `cell` has become passable.
    pub fn open(&mut self, cell: Cell, passable: impl Fn(Cell) -> bool) {
        let neighbours = Direction::ALL.into_iter().filter_map(|way| self.neighbour(cell, way));
        if let Some(nearest) = neighbours.filter_map(|next| self.steps(next)).min() {
            self.spread([cell], nearest + 1, passable);
        }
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

    fn neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.steps.size().neighbour(cell, way, self.edges)
    }

    fn spread(
        &mut self,
        starts: impl IntoIterator<Item = Cell>,
        steps: u32,
        passable: impl Fn(Cell) -> bool,
    ) {
        let last = self.steps.size().last_cell();
        // Beyond a closed edge a cell is its own neighbour, which is never further than itself.
        let (before_first, after_last) = if self.edges == Edges::Open {
            (last, Cell::default())
        } else {
            (Cell::default(), last)
        };
        // Room for a usual level at once, since the red tanks' routes come here several times a second.
        let mut queue = Vec::with_capacity(512);
        queue.extend(starts);
        for &start in &queue {
            self.steps[start] = steps;
        }
        let mut done = 0;
        while let Some(&cell @ Cell { column, row }) = queue.get(done) {
            done += 1;
            let further = self.steps[cell] + 1;
            let mut visit = |next: Cell| {
                if self.steps[next] > further && passable(next) {
                    self.steps[next] = further;
                    queue.push(next);
                }
            };
            visit(Cell::new(column, if row > 0 { row - 1 } else { before_first.row }));
            visit(Cell::new(column, if row < last.row { row + 1 } else { after_last.row }));
            visit(Cell::new(if column > 0 { column - 1 } else { before_first.column }, row));
            visit(Cell::new(
                if column < last.column { column + 1 } else { after_last.column },
                row,
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::bfs;

    use super::*;
    use crate::chance::Chance;

    #[test]
    fn distances_agree_with_a_plain_search_while_walls_fall() {
        let size = Size::new(9, 6);
        for seed in 0..40 {
            let mut chance = Chance::new(seed);
            let edges = [Edges::Closed, Edges::Open][seed as usize % 2];
            let origin = Cell::new(2, 3);
            let mut open = Grid::from_fn(size, |cell| cell == origin || chance.below(2) == 0);
            let mut distances = Distances::new(size, origin, edges, |cell| open[cell]);
            let mut walls: Vec<_> = open.cells_where(|open| !open).collect();
            chance.shuffle(&mut walls);
            for wall in walls.into_iter().take(8) {
                open[wall] = true;
                distances.open(wall, |cell| open[cell]);
                for goal in size.cells() {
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
