//! The battlefield from cell to cell, as routes are planned over it.

use rustc_hash::FxHashMap;

use crate::{
    games::objects::Fixtures,
    grid::{Cell, Direction, Distances, Edges},
    map::{Map, Tile},
};

#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(crate) map: &'a Map,
    pub(crate) fixtures: &'a Fixtures,
    pub(crate) edges: Edges,
    /// It has no ice, arrows or teleports, which is much quicker to search.
    pub(crate) is_two_way: bool,
}

impl<'a> Ground<'a> {
    pub(crate) fn new(map: &'a Map, fixtures: &'a Fixtures, edges: Edges) -> Self {
        Self { map, fixtures, edges, is_two_way: Self::is_two_way(map, fixtures) }
    }

    pub(super) fn is_two_way(map: &Map, fixtures: &Fixtures) -> bool {
        let floors = fixtures.all().iter().map(|fixture| &fixture.floor);
        // With no early exit this compiles to vector instructions.
        !map.values().iter().chain(floors).fold(false, |found, tile| found | tile.is_one_way())
            && fixtures.teleports().next().is_none()
    }

    /// Whether a tank can drive onto `cell` and off it again as it likes.
    pub(crate) fn is_firm(&self, cell: Cell) -> bool {
        !self.map[cell].is_one_way() && self.fixtures.exit_from(cell).is_none()
    }

    /// Whether an arrow forbids the step from `cell` to the next.
    pub(crate) fn is_against_arrow(&self, cell: Cell, way: Direction) -> bool {
        let next = self.map.size().wrap(cell.step(way));
        self.map[cell].points_against(way) || self.map[next].points_against(way)
    }

    /// Where a tank ends up that drives out of `from`, if it moves at all. It is asked of each cell in turn
    /// whether the tank `enters` it, and told whether the tank is sliding by then.
    #[inline]
    pub(crate) fn drive(
        &self,
        from: Cell,
        way: Direction,
        mut enters: impl FnMut(Cell, bool) -> bool,
    ) -> Option<Cell> {
        let size = self.map.size();
        let mut cell = size.neighbour(from, way, self.edges)?;
        if self.is_two_way {
            return enters(cell, false).then_some(cell);
        }
        if self.is_against_arrow(from, way) || !enters(cell, false) {
            return None;
        }
        loop {
            if let Some(exit) = self.fixtures.exit_from(cell) {
                return Some(exit);
            }
            let next = cell.step(way);
            let slides = self.map[cell] == Tile::Ice
                && size.contains(next)
                && !self.is_against_arrow(cell, way);
            if !slides || !enters(next, true) {
                return Some(cell);
            }
            cell = next;
        }
    }

    /// The same for a tank that enters what is `passable`. It cannot shoot its way on while it slides.
    pub(crate) fn drive_over(
        &self,
        from: Cell,
        way: Direction,
        passable: impl Fn(Tile) -> bool,
    ) -> Option<Cell> {
        self.drive(from, way, |cell, is_sliding| {
            passable(self.map[cell]) && !(is_sliding && self.map[cell].stops_tanks())
        })
    }

    /// The fewest drives from every cell to `goal`.
    pub(crate) fn routes_to(
        &self,
        goal: Cell,
        passable: impl Fn(Tile) -> bool + Copy,
    ) -> Distances {
        self.routes_to_any(goal, &[], passable)
    }

    /// The same to whichever is nearest, of `goal` and `others`.
    pub(super) fn routes_to_any(
        &self,
        goal: Cell,
        others: &[Cell],
        passable: impl Fn(Tile) -> bool + Copy,
    ) -> Distances {
        let size = self.map.size();
        if self.is_two_way {
            return Distances::to_any(size, (goal, others), self.edges, |cell| {
                passable(self.map[cell])
            });
        }
        let mut teleports: FxHashMap<Cell, Vec<Cell>> = FxHashMap::default();
        for (at, to) in self.fixtures.teleports() {
            teleports.entry(to).or_default().push(at);
        }
        Distances::over(size, (goal, others), self.edges, |end, sources| {
            let is_plain = self.is_firm(end) && passable(self.map[end]);
            for way in Direction::ALL {
                // Most cells are plain, and are entered from another such.
                match size.neighbour(end, way.turned(2), self.edges).map(|it| (it, self.map[it])) {
                    Some((from, tile)) if is_plain && !tile.is_one_way() => {
                        sources.extend(passable(tile).then_some(from));
                    }
                    _ => sources.extend(self.run_up(end, way, end, passable)),
                }
            }
            for &last in teleports.get(&end).into_iter().flatten() {
                for way in Direction::ALL {
                    sources.extend(self.run_up(last, way, end, passable));
                }
            }
        })
    }

    /// The cells from which a drive this way enters `last` and ends in `end`, the nearest first.
    fn run_up(
        &self,
        last: Cell,
        way: Direction,
        end: Cell,
        passable: impl Fn(Tile) -> bool + Copy,
    ) -> impl Iterator<Item = Cell> {
        let before = move |cell: Cell| {
            let from = self.map.size().neighbour(cell, way.turned(2), self.edges)?;
            (passable(self.map[from]) && !self.is_against_arrow(from, way)).then_some(from)
        };
        let ends_there = |&from: &Cell| self.drive_over(from, way, passable) == Some(end);
        std::iter::successors(before(last).filter(ends_there), move |&cell| {
            let next = self.map.get(cell.step(way));
            let slides_on = self.map[cell] == Tile::Ice
                && self.fixtures.exit_from(cell).is_none()
                && next.is_some_and(|tile| !tile.stops_tanks());
            before(cell).filter(|_| slides_on)
        })
    }

    /// A drive along `routes`: the first that serves, clockwise from `preferred`.
    pub(crate) fn way_along(
        &self,
        routes: &Distances,
        cell: Cell,
        preferred: Direction,
    ) -> Option<Direction> {
        if self.is_two_way {
            return routes.way_from(cell, preferred);
        }
        let here = routes.steps(cell)?;
        (0..4).map(|quarters| preferred.turned(quarters)).find(|&way| {
            let end = self.drive_over(cell, way, |tile| !tile.is_permanent());
            end.and_then(|end| routes.steps(end)).is_some_and(|steps| steps < here)
        })
    }
}
