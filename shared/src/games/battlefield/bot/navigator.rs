//! Finding a route over the terrain that has been seen, and keeping to it.

use super::sight::{Foe, OWN, view};
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Point},
    grid::{Cell, Direction, Edges, Grid, Search, SearchGoal},
    map::{Map, Tile},
    units::Length,
};

/// The cost of driving one cell. All other costs are in proportion.
pub(crate) const STEP: u32 = 10;
const TURN: u32 = 2;
/// Further from the goal than this, looking aside would search too much of a large field.
const THOROUGH_STEPS: u32 = 30;
/// From up to this many cells away, a shot at a moving tank is a good one.
pub(crate) const POST_RANGE: i32 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Navigator {
    /// The terrain as it was last seen. What has never been on the screen counts as open ground.
    chart: Map,
    /// What each tile costs to drive into, if that can be done.
    costs: [Option<u32>; Tile::ALL.len()],
    /// What each cell costs on top of that, and the cells where that is anything.
    tolls: Grid<u8>,
    tolled: Vec<Cell>,
    search: Search,
    here: Cell,
    /// How it takes the edges to be, until it next takes its bearings.
    pub(crate) edges: Edges,
    /// Whether it looks aside for cells that cost less than a step, which takes longer.
    pub(crate) seeks_bargains: bool,
    /// Where it is exploring towards.
    lure: Option<Cell>,
    /// The cells still to be driven to, the next one last.
    route: Vec<Cell>,
}

impl Navigator {
    pub(super) fn new(field: &Battlefield) -> Self {
        let size = field.map.size();
        let mut navigator = Self {
            chart: Map::filled(size, Tile::Ground),
            costs: Tile::ALL
                .map(|tile| (!tile.stops_tanks() && tile != Tile::Flag).then_some(STEP)),
            tolls: Grid::filled(size, 0),
            tolled: Vec::new(),
            search: Search::new(size),
            here: Cell::default(),
            edges: field.edges,
            seeks_bargains: false,
            lure: None,
            route: Vec::new(),
        };
        navigator.take_bearings(field);
        navigator
    }

    pub(crate) fn chart(&self) -> &Map {
        &self.chart
    }

    pub(crate) fn here(&self) -> Cell {
        self.here
    }

    /// Where the route ends.
    pub(crate) fn destination(&self) -> Cell {
        self.route.first().copied().unwrap_or(self.here)
    }

    pub(crate) fn steps_left(&self) -> usize {
        self.route.len()
    }

    pub(crate) fn set_cost(&mut self, tile: Tile, cost: Option<u32>) {
        self.costs[tile as usize] = cost;
    }

    /// Makes the routes that are planned next keep away from a cell.
    pub(super) fn shun(&mut self, cell: Cell, toll: u32) {
        if let Some(so_far) = self.tolls.get(cell) {
            self.tolls[cell] = so_far.saturating_add(toll as u8);
            self.tolled.push(cell);
        }
    }

    /// The same for the cells in front of an enemy's gun.
    pub(crate) fn shun_gun_of(&mut self, foe: &Foe, cells: usize) {
        let mut cell = foe.cell;
        for _ in 0..cells {
            cell = cell.step(foe.facing);
            if self.chart.get(cell).is_none_or(Tile::stops_shells) {
                break;
            }
            self.shun(cell, STEP);
        }
    }

    /// Plans a route to `goal`. Returns whether there is one.
    pub(crate) fn head_for(&mut self, goal: Cell) -> bool {
        let (size, edges) = (self.chart.size(), self.edges);
        let steps = |cell: Cell| match edges {
            Edges::Closed => cell.steps_to(goal),
            Edges::Open => size.wrapped_steps(cell, goal),
        };
        // Guessing a turn for every step keeps the search narrow, and guessing less widens it.
        let thorough_steps = if self.seeks_bargains { THOROUGH_STEPS } else { 0 };
        let estimate = |steps: u32| steps * (STEP + TURN) - steps.min(thorough_steps) * STEP;
        self.plan(|_, cell, _| (cell == goal).then_some(0), |cell| estimate(steps(cell) as u32))
    }

    /// Plans a route to the cell where the drive and `stay` together cost least. That is given the
    /// chart, a cell and the cost of driving there. Returns whether any cell would do.
    pub(crate) fn head_for_best(&mut self, stay: impl Fn(&Map, Cell, u32) -> Option<u32>) -> bool {
        self.plan(stay, |_| 0)
    }

    /// Plans a route to a cell from which one of `foes` can be shot, from near by if that can be.
    /// Gives the one that it is after.
    pub(crate) fn hunt<'a>(&mut self, foes: &'a [Foe]) -> Option<&'a Foe> {
        let quarry = |chart: &Map, post: Cell| {
            let exposed = foes.iter().filter(|foe| covers(chart, post, foe.cell, i32::MAX));
            exposed.min_by_key(|foe| foe.cell.steps_to(post))
        };
        let excess = |post: Cell, foe: &Foe| (post.steps_to(foe.cell) - POST_RANGE).max(0) as u32;
        let is_found = !foes.is_empty()
            && self.head_for_best(|chart, post, _| {
                Some(2 * STEP * excess(post, quarry(chart, post)?))
            });
        quarry(&self.chart, self.destination()).filter(|_| is_found)
    }

    /// How many steps the route between two cells would have. It forgets the one that it had.
    pub(crate) fn steps_between(&mut self, from: Cell, to: Cell) -> Option<usize> {
        let here = std::mem::replace(&mut self.here, from);
        let has_a_way = self.head_for(to);
        self.here = here;
        has_a_way.then_some(std::mem::take(&mut self.route).len())
    }

    /// Plans a route to some cell nearby, to get out of a jam.
    pub(super) fn step_aside(&mut self, chance: &mut Chance) {
        let mut offset = || chance.below(3) as i32 - 1;
        self.approach(self.here + Cell::new(offset(), offset()));
    }

    /// Plans a route towards some cell of the field, and keeps to that one until it is there.
    pub(crate) fn explore(&mut self, chance: &mut Chance) {
        let size = self.chart.size();
        let mut below = |bound: i32| chance.below(bound as u32) as i32;
        let lure =
            *self.lure.get_or_insert_with(|| Cell::new(below(size.width), below(size.height)));
        self.approach(lure);
        self.lure.take_if(|_| self.route.len() <= 1);
    }

    /// Plans a route to `lure`, or as near to it as is worth the drive.
    fn approach(&mut self, lure: Cell) {
        let steps = |cell: Cell| cell.steps_to(lure) as u32;
        self.plan(|_, cell, _| Some(steps(cell) * 4 * STEP), |cell| steps(cell) * (STEP + TURN));
    }

    fn plan(
        &mut self,
        stay: impl Fn(&Map, Cell, u32) -> Option<u32>,
        estimate: impl Fn(Cell) -> u32,
    ) -> bool {
        let route = self.search.run(&SearchGoal {
            from: self.here,
            edges: self.edges,
            step: |cell, way| {
                let cost = self.costs[self.chart[cell] as usize]? + u32::from(self.tolls[cell]);
                self.chart.can_be_forced(cell, way).then_some(cost)
            },
            turn: TURN,
            stay: |cell, cost| stay(&self.chart, cell, cost),
            estimate,
        });
        self.route = route.unwrap_or_default();
        // The cell that it is in matters only if it is to stay there.
        self.route.truncate(self.route.len().saturating_sub(1).max(1));
        !self.route.is_empty()
    }

    /// Charts what is on the screen, and forgets what was shunned.
    pub(super) fn take_bearings(&mut self, field: &Battlefield) {
        let (first, last) = view(field);
        self.chart.copy_from(&field.map, first, last);
        (self.here, self.edges) = (field.cell_of(OWN), field.edges);
        for cell in self.tolled.drain(..) {
            self.tolls[cell] = 0;
        }
    }

    /// The direction and distance of the next leg, for a tank that is content to be within `slack`
    /// of a cell. It lines up with a lane before it drives along it.
    pub(super) fn next_leg(&mut self, corner: Point, slack: Length) -> Option<(Direction, Length)> {
        loop {
            let gap = self.gap_to(*self.route.last()?, corner);
            let [onward, aside] = gap.directions();
            let leg = |way: Direction| Some((way, gap.along(way))).filter(|&(_, far)| far > slack);
            if let Some(leg) = leg(aside).or_else(|| leg(onward)) {
                return Some(leg);
            }
            self.route.pop();
        }
    }

    /// How much further the route goes on in this direction after its next cell.
    pub(super) fn straight_after_next(&self, direction: Direction) -> Length {
        let pairs = self.route.windows(2).rev().take(4);
        Length::CELL * pairs.take_while(|pair| pair[1].step(direction) == pair[0]).count() as i32
    }

    pub(super) fn next_cell(&self) -> Option<Cell> {
        self.route.last().copied()
    }

    /// The short way from `corner` to a cell near it, which may be over an edge.
    fn gap_to(&self, cell: Cell, corner: Point) -> Point {
        let (gap, size) = (Point::corner_of(cell) - corner, self.chart.size());
        let shorter = |gap: Length, cells: i32| {
            let whole = Length::CELL * cells;
            if gap.abs() * 2 > whole { gap - whole * gap.0.signum() } else { gap }
        };
        Point { x: shorter(gap.x, size.width), y: shorter(gap.y, size.height) }
    }
}

/// Whether a tank in `post` has a clear shot at `target`, which is at most `range` cells away.
pub(crate) fn covers(chart: &Map, post: Cell, target: Cell, range: i32) -> bool {
    let is_in_line = post.column == target.column || post.row == target.row;
    is_in_line
        && (1..=range).contains(&post.steps_to(target))
        && (post.least(target).through(post.most(target)))
            .all(|cell| cell == post || !chart[cell].stops_shells())
}
