//! Finding a route over the terrain that has been seen, and keeping to it.

use rustc_hash::FxHashMap;

use super::{
    route::{Route, Stop},
    sight::{Foe, view},
};
use crate::{
    chance::Chance,
    games::{
        battlefield::{Battlefield, Ground, TankId},
        objects::{Fixtures, Thing, line_of_sight},
    },
    grid::{Cell, Direction, Edges, Grid, Search, SearchGoal},
    map::{Map, Tile},
};

/// The cost of driving one cell. All other costs are in proportion.
pub(crate) const STEP: u32 = 10;
const TURN: u32 = 2;
/// The toll of a cell that is driven over only when there is no other way.
pub(super) const HAZARD: u32 = u8::MAX as u32;
/// Further from the goal than this, looking aside would search too much of a large field.
const THOROUGH_STEPS: u32 = 30;
/// From up to this many cells away, a shot at a moving tank is a good one.
pub(crate) const POST_RANGE: i32 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Navigator {
    own: TankId,
    /// The terrain as it was last seen. What has never been on the screen counts as open ground.
    chart: Map,
    fixtures: Fixtures,
    is_two_way: bool,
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
    /// Whether it keeps off ice, arrows and teleports, until it next takes its bearings.
    pub(crate) keeps_to_firm_ground: bool,
    /// Where it is exploring towards.
    lure: Option<Cell>,
    pub(super) route: Route,
}

impl Navigator {
    pub(super) fn new(field: &Battlefield, own: TankId) -> Self {
        let size = field.map.size();
        let mut navigator = Self {
            own,
            chart: Map::filled(size, Tile::Ground),
            fixtures: field.fixtures.clone(),
            is_two_way: field.is_two_way,
            keeps_to_firm_ground: false,
            costs: Tile::ALL
                .map(|tile| (!tile.stops_tanks() && tile != Tile::Flag).then_some(STEP)),
            tolls: Grid::filled(size, 0),
            tolled: Vec::new(),
            search: Search::new(size),
            here: Cell::default(),
            edges: field.edges,
            seeks_bargains: false,
            lure: None,
            route: Route::default(),
        };
        navigator.take_bearings(field);
        navigator
    }

    pub(crate) fn chart(&self) -> &Map {
        &self.chart
    }

    pub(crate) fn ground(&self) -> Ground<'_> {
        Ground {
            map: &self.chart,
            fixtures: &self.fixtures,
            edges: self.edges,
            is_two_way: self.is_two_way,
        }
    }

    /// The cells that it is to drive through, the next one first.
    pub(crate) fn cells_ahead(&self) -> impl Iterator<Item = Cell> {
        self.route.stops.iter().rev().map(|stop| stop.cell)
    }

    pub(crate) fn here(&self) -> Cell {
        self.here
    }

    /// Where the route ends.
    pub(crate) fn destination(&self) -> Cell {
        self.route.end().unwrap_or(self.here)
    }

    pub(crate) fn steps_left(&self) -> usize {
        self.route.steps_left()
    }

    pub(crate) fn set_cost(&mut self, tile: Tile, cost: Option<u32>) {
        self.costs[tile as usize] = cost;
    }

    /// Makes the routes that are planned next keep away from a cell.
    pub(crate) fn shun(&mut self, cell: Cell, toll: u32) {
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
        let steps = |cell: Cell| size.fewest_steps(cell, goal, edges);
        // Guessing a turn for every step keeps the search narrow, and guessing less widens it.
        let thorough_steps = if self.seeks_bargains { THOROUGH_STEPS } else { 0 };
        let estimate = |steps: u32| steps * (STEP + TURN) - steps.min(thorough_steps) * STEP;
        self.plan(|_, cell, _| (cell == goal).then_some(0), |cell| estimate(steps(cell) as u32))
    }

    /// Plans a route to `from`, and one drive on from there.
    pub(crate) fn head_through(&mut self, from: Cell, way: Direction) -> bool {
        let has_a_way = self.head_for(from);
        if has_a_way && self.route.rest.is_none() {
            self.route.stops.retain(|stop| stop.cell != self.here);
            let cell = self.chart.size().wrap(from.step(way));
            self.route.stops.insert(0, Stop { cell, leaves_at: None });
        }
        has_a_way
    }

    /// Plans a route to the nearest object that `is_wanted`, if that is within `steps` and leaves a way back.
    pub(crate) fn head_for_object(
        &mut self,
        steps: i32,
        is_wanted: impl Fn(&Thing) -> bool,
    ) -> Option<Cell> {
        let wanted = self.fixtures.waiting().filter(|fixture| is_wanted(&fixture.thing));
        let near: Vec<Cell> =
            wanted.map(|it| it.at).filter(|cell| cell.steps_to(self.here) <= steps).collect();
        let was_keeping = std::mem::replace(&mut self.keeps_to_firm_ground, true);
        let is_near = !near.is_empty()
            && self.head_for_best(|_, cell, _| near.contains(&cell).then_some(0))
            && self.steps_left() <= steps as usize
            && self.cells_ahead().all(|cell| self.is_harmless(cell));
        self.keeps_to_firm_ground = was_keeping;
        is_near.then(|| self.destination())
    }

    /// Plans a route to the nearest key or switch. Gives its cell, and where to fire if it is a switch.
    pub(crate) fn head_for_giver(&mut self) -> Option<(Cell, Option<Direction>)> {
        let mut posts = FxHashMap::default();
        for giver in self.fixtures.waiting().filter(|fixture| fixture.thing.gives().is_some()) {
            if !giver.thing.is_solid() {
                posts.insert(giver.at, (giver.at, None));
                continue;
            }
            for way in Direction::ALL {
                for post in line_of_sight(&self.chart, (giver.at, way.turned(2)), None) {
                    posts.entry(post).or_insert((giver.at, Some(way)));
                }
            }
        }
        let is_found =
            !posts.is_empty() && self.head_for_best(|_, cell, _| posts.get(&cell).map(|_| 0));
        posts.get(&self.destination()).copied().filter(|_| is_found)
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
        has_a_way.then_some(std::mem::take(&mut self.route).steps_left())
    }

    /// Plans a route to some cell nearby, to get out of a jam.
    pub(super) fn step_aside(&mut self, chance: &mut Chance) {
        self.keeps_to_firm_ground = true;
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
        self.lure.take_if(|_| self.route.steps_left() <= 1);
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
        let Self {
            chart,
            fixtures,
            costs,
            tolls,
            edges,
            is_two_way,
            keeps_to_firm_ground,
            search,
            here,
            ..
        } = self;
        let (chart, fixtures, keeps_to_firm_ground) = (&*chart, &*fixtures, *keeps_to_firm_ground);
        let ground = Ground { map: chart, fixtures, edges: *edges, is_two_way: *is_two_way };
        let step = |from, way| {
            let mut cost = 0;
            let end = ground.drive(from, way, |cell, _| {
                // Concrete that stops a slide is shot only by design.
                let is_brake = || chart[cell] == Tile::Concrete && chart.is_beside_ice(cell);
                let enters = chart.can_be_forced(cell, way) && (*is_two_way || !is_brake());
                let toll = costs[chart[cell] as usize].filter(|_| enters);
                toll.inspect(|toll| cost += toll + u32::from(tolls[cell])).is_some()
            })?;
            let is_firm =
                || ground.is_firm(from) && ground.is_firm(chart.size().wrap(from.step(way)));
            (*is_two_way || !keeps_to_firm_ground || is_firm()).then_some((end, cost))
        };
        // Through a teleport the goal may be nearer than it looks.
        let looks_ahead = *is_two_way || fixtures.teleports().next().is_none();
        let estimate = |cell| if looks_ahead { estimate(cell) } else { 0 };
        let stay = |cell, cost| stay(chart, cell, cost);
        let goal = SearchGoal { from: *here, step, turn: TURN, stay, estimate };
        let Some(drives) = search.run(&goal) else {
            self.route = Route::default();
            return false;
        };
        self.route = self.route_of(&drives);
        true
    }

    /// `drives` are from the last back to the cell that it is in, each with where it ends.
    fn route_of(&self, drives: &[(Cell, Direction)]) -> Route {
        let entered =
            |pair: &[(Cell, Direction)]| self.chart.size().wrap(pair[1].0.step(pair[0].1));
        let carries =
            |cell| self.chart[cell] == Tile::Ice || self.fixtures.exit_from(cell).is_some();
        // The cell that it is in matters only if it is to stay there.
        if let [(here, _)] = *drives {
            return Route::untimed([here].into_iter());
        }
        let last = drives.windows(2).rposition(|pair| !self.is_two_way && carries(entered(pair)));
        let route = Route::untimed(drives.windows(2).skip(last.unwrap_or(0)).map(entered));
        Route { rest: last.map(|last| (drives[0].0, last)), ..route }
    }

    /// Charts what is on the screen, and forgets what was shunned. A level with objects is taken as known,
    /// as it is to a player who has tried it a few times.
    pub(super) fn take_bearings(&mut self, field: &Battlefield) {
        let is_known = !field.fixtures.all().is_empty() || !self.is_two_way;
        let whole = (Cell::default(), self.chart.size().last_cell());
        let (first, last) = if is_known { whole } else { view(field, self.own) };
        self.chart.copy_from(&field.map, first, last);
        (self.here, self.edges) = (field.cell_of(self.own), field.edges);
        self.keeps_to_firm_ground = false;
        for cell in self.tolled.drain(..) {
            self.tolls[cell] = 0;
        }
        if self.fixtures.all() != field.fixtures.all() {
            self.fixtures.clone_from(&field.fixtures);
        }
        for fixture in field.fixtures.waiting() {
            // Where there is ice, a key that is taken too soon may open a door that was needed as a stop.
            if fixture.thing == Thing::Mine || (!self.is_two_way && fixture.thing.gives().is_some())
            {
                self.shun(fixture.at, HAZARD);
            }
        }
    }

    /// Whether a route may be bent through `cell` with no thought.
    pub(super) fn is_harmless(&self, cell: Cell) -> bool {
        let tile = self.chart[cell];
        self.costs[tile as usize].is_some()
            && !tile.stops_tanks()
            && u32::from(self.tolls[cell]) < HAZARD
            && self.ground().is_firm(cell)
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
