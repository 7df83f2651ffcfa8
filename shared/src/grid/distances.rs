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
    /// If there are any, it grows only where a short enough way to one of them may lead.
    aims: Vec<Aim>,
}

/// A cell that is known to be at most so many steps from the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    cell: Cell,
    most_steps: u32,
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
        Self { origin, edges, steps, radius: 0, rim: vec![origin], aims: Vec::new() }
    }

    /// The same for an origin that has moved on a little, when only `cells` are likely to be asked for.
    pub(crate) fn moved_to(&self, origin: Cell, cells: impl Iterator<Item = Cell>) -> Self {
        /// With more aims, or nearer ones, checking them costs more than it saves.
        const MOST_AIMS: usize = 8;
        const LEAST_RADIUS: u32 = 40;
        /// For the origin's step, and for a tank that strays a little.
        const SPARE_STEPS: u32 = 3;
        let aim = |cell| Some(Aim { cell, most_steps: self.steps(cell)? + SPARE_STEPS });
        let aims = (self.radius >= LEAST_RADIUS)
            .then(|| cells.take(MOST_AIMS + 1).map(aim).collect::<Option<Vec<_>>>());
        let aims = aims.flatten().filter(|aims| aims.len() <= MOST_AIMS).unwrap_or_default();
        Self { aims, ..Self::begun_at(self.steps.size(), origin, self.edges) }
    }

    /// Grows until it knows of every shortest way from each of `cells`. Only then are their figures sure.
    pub(crate) fn reach(
        &mut self,
        cells: impl Iterator<Item = Cell> + Clone,
        passable: impl Fn(Cell) -> bool + Copy,
    ) {
        for cell in cells.clone() {
            if !self.knows(cell) {
                self.grow(passable, |it| it.steps[cell] != UNREACHED);
                if !self.knows(cell) {
                    *self = Self::begun_at(self.steps.size(), self.origin, self.edges);
                    return self.reach(cells, passable);
                }
            }
        }
    }

    fn knows(&self, cell: Cell) -> bool {
        match self.steps(cell) {
            Some(steps) => self.aims.is_empty() || self.leads_to_an_aim(cell, steps),
            None => self.aims.is_empty() && self.rim.is_empty(),
        }
    }

    /// If this holds of a cell, it holds of each one on a shortest way there, so none of those is left out.
    fn leads_to_an_aim(&self, cell: Cell, steps: u32) -> bool {
        let rest = |aim: &Aim| self.steps.size().fewest_steps(cell, aim.cell, self.edges) as u32;
        self.aims.iter().any(|aim| steps + rest(aim) <= aim.most_steps)
    }

    fn narrow_rim(&mut self) {
        if !self.aims.is_empty() {
            let mut rim = std::mem::take(&mut self.rim);
            rim.retain(|&cell| self.leads_to_an_aim(cell, self.steps[cell]));
            self.rim = rim;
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
        Self { origin, edges, steps, radius: count, rim: ring, aims: Vec::new() }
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

    /// Takes in that `cell` has become passable, as far as it has grown.
    pub(crate) fn open(&mut self, cell: Cell, passable: impl Fn(Cell) -> bool) {
        let neighbours = Direction::ALL.into_iter().filter_map(|way| self.neighbour(cell, way));
        let nearest = neighbours.filter_map(|next| self.steps(next)).min();
        if let Some(nearest) = nearest.filter(|&nearest| nearest < self.radius) {
            let (radius, rim) = (self.radius, std::mem::replace(&mut self.rim, vec![cell]));
            (self.steps[cell], self.radius) = (nearest + 1, nearest + 1);
            self.grow(passable, |it| it.radius == radius);
            self.radius = radius;
            self.rim.extend(rim);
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

    fn grow(&mut self, passable: impl Fn(Cell) -> bool, is_enough: impl Fn(&Self) -> bool) {
        let last = self.steps.size().last_cell();
        // Beyond a closed edge a cell is its own neighbour, which is never further than itself.
        let (before_first, after_last) = if self.edges == Edges::Open {
            (last, Cell::default())
        } else {
            (Cell::default(), last)
        };
        // Room for a usual level's rings at once, since the red tanks' routes come here several times a second.
        let mut ring = Vec::with_capacity(256);
        self.rim.reserve(256);
        while !self.rim.is_empty() && !is_enough(self) {
            self.narrow_rim();
            self.radius += 1;
            let (Self { steps, radius, rim, .. }, mut found) = (&mut *self, 0);
            ring.resize(4 * rim.len(), Cell::default());
            for &Cell { column, row } in &*rim {
                let around = [
                    Cell::new(column, if row > 0 { row - 1 } else { before_first.row }),
                    Cell::new(column, if row < last.row { row + 1 } else { after_last.row }),
                    Cell::new(if column > 0 { column - 1 } else { before_first.column }, row),
                    Cell::new(
                        if column < last.column { column + 1 } else { after_last.column },
                        row,
                    ),
                ];
                for next in around {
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
    fn distances_that_grow_towards_a_few_cells_lead_from_any_cell_as_whole_ones_do() {
        let (size, mut narrow) = (Size::new(71, 60), 0);
        for seed in 0..10 {
            let (mut chance, edges) =
                (Chance::new(seed), [Edges::Closed, Edges::Open][seed as usize % 2]);
            let mut open = Grid::from_fn(size, |_| chance.below(4) > 0);
            let mut tanks = [(0, 0), (35, 30), (40, 8)].map(|(column, row)| Cell::new(column, row));
            let mut distances = Distances::begun_at(size, tanks[0], edges);
            for _ in 0..60 {
                for tank in &mut tanks {
                    let way = Direction::Up.turned(chance.below(4) as usize);
                    *tank = size.neighbour(*tank, way, edges).unwrap_or(*tank);
                    if !std::mem::replace(&mut open[*tank], true) {
                        distances.open(*tank, |cell| open[cell]);
                    }
                }
                if chance.below(4) == 0 {
                    distances = distances.moved_to(tanks[0], tanks[1..].iter().copied());
                }
                let whole = Distances::new(size, distances.origin, edges, |cell| open[cell]);
                distances.reach(tanks[1..].iter().copied(), |cell| open[cell]);
                for &tank in &tanks[1..] {
                    assert_eq!(distances.steps(tank), whole.steps(tank));
                    for way in Direction::ALL {
                        assert!(distances.walk_from(tank, way).eq(whole.walk_from(tank, way)));
                    }
                }
                narrow += distances.aims.len();
            }
        }
        assert!(narrow > 300, "{narrow}");
    }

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
                    distances.reach([goal].into_iter(), |cell| open[cell]);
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
