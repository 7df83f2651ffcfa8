use std::ops::{Index, IndexMut};

use enum_map::EnumMap;

use super::{
    event::Event,
    geometry::{Area, Point},
    ground::Ground,
    meeting::Perks,
    tank::{Tank, TankId, TankKind},
};
use crate::{
    games::objects::{Fixtures, Signal, Signals},
    grid::{Cell, Direction, Edges, Grid},
    map::{Map, Tile},
    playtest::{Cause, Position},
    units::{Length, Ticks},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shell {
    pub centre: Point,
    pub direction: Direction,
    pub fired_by: TankKind,
    /// It comes from a quick gun.
    pub is_quick: bool,
    pub(super) owner: TankId,
    pub(super) fired_at: Ticks,
}

/// What is picked up is smaller than its cell by this much on each side.
pub(super) const PICKUP_MARGIN: Length = Length::from_pixels(10);

/// The terrain with the tanks and shells on it. No tank overlaps a wall or, ghosts aside, a tank.
#[derive(Clone, Debug, PartialEq)]
pub struct Battlefield {
    /// Closed doors and switches are metal on it.
    pub(crate) map: Map,
    pub(crate) fixtures: Fixtures,
    /// It has no ice, arrows or teleports, so that every way can be driven back.
    pub(super) is_two_way: bool,
    pub(super) perks: Perks,
    /// How many of the things that give each signal are not done.
    pub(super) owed: EnumMap<Signal, u32>,
    pub(super) signals: Signals,
    pub(super) frozen_until: Ticks,
    pub(crate) edges: Edges,
    pub(crate) events: Vec<Event>,
    /// What has harmed a player in this step.
    pub(crate) causes: Vec<Cause>,
    pub(super) shells: Vec<Shell>,
    time: Ticks,
    /// The players come first.
    tanks: Vec<Tank>,
    players: usize,
    /// The tank whose corner is in each cell. Two with corners in one cell would overlap.
    corners: Grid<Option<TankId>>,
    /// Players who drive through enemies. They may share a cell, so they are not in `corners`.
    ghosts: Vec<TankId>,
}

impl Battlefield {
    pub(crate) fn new(map: Map, fixtures: Fixtures, perks: Perks) -> Self {
        let mut owed = EnumMap::default();
        for signal in fixtures.waiting().filter_map(|fixture| fixture.thing.gives()) {
            owed[signal] += 1;
        }
        Self {
            is_two_way: Ground::is_two_way(&map, &fixtures),
            fixtures,
            perks,
            owed,
            signals: Signals::NONE,
            frozen_until: Ticks(0),
            corners: Grid::filled(map.size(), None),
            map,
            edges: Edges::Closed,
            events: Vec::new(),
            causes: Vec::new(),
            shells: Vec::new(),
            time: Ticks(0),
            tanks: Vec::new(),
            players: 0,
            ghosts: Vec::new(),
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn fixtures(&self) -> &Fixtures {
        &self.fixtures
    }

    pub(crate) fn ground(&self) -> Ground<'_> {
        let Self { map, fixtures, edges, is_two_way, .. } = self;
        Ground { map, fixtures, edges: *edges, is_two_way: *is_two_way }
    }

    /// Those that are on.
    pub fn signals(&self) -> Signals {
        self.signals
    }

    /// How many of the things that give a signal are not done.
    pub fn owed(&self, signal: Signal) -> u32 {
        self.owed[signal]
    }

    pub fn frozen_until(&self) -> Ticks {
        self.frozen_until
    }

    /// Whether a clock has stopped the enemies.
    pub fn are_enemies_frozen(&self) -> bool {
        self.time < self.frozen_until
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    pub fn time(&self) -> Ticks {
        self.time
    }

    /// The tanks that are not destroyed.
    pub fn tanks(&self) -> impl Iterator<Item = &Tank> {
        self.tanks.iter().filter(|tank| tank.is_alive())
    }

    /// The kind of each enemy that has been destroyed.
    pub fn wrecks(&self) -> impl Iterator<Item = TankKind> {
        self.tanks[self.players..].iter().filter(|tank| !tank.is_alive()).map(|tank| tank.kind)
    }

    /// The players' tanks, destroyed or not.
    pub fn players(&self) -> &[Tank] {
        &self.tanks[..self.players]
    }

    pub(crate) fn are_players_out(&self) -> bool {
        !self.players().iter().any(Tank::is_alive)
    }

    /// Whether a tank is neither destroyed nor hidden in a green bush.
    pub fn is_exposed(&self, tank: &Tank) -> bool {
        tank.is_alive() && self.map[self.map.size().wrap(tank.centre().cell())] != Tile::GreenBush
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Tank> {
        self.tanks().filter(|tank| tank.kind.is_enemy())
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = TankId> + use<> {
        (0..self.tanks.len() as u16).map(TankId)
    }

    #[cfg(test)]
    pub(crate) fn has_ghosts(&self) -> bool {
        !self.ghosts.is_empty()
    }

    pub fn shells(&self) -> &[Shell] {
        &self.shells
    }

    pub(crate) fn load(&self) -> usize {
        self.tanks.len() + self.shells.len()
    }

    /// The cell under a tank's centre.
    #[inline]
    pub fn cell_of(&self, tank: TankId) -> Cell {
        self.map.size().wrap(self[tank].centre().cell())
    }

    /// The cells that a tank covers some of.
    pub(crate) fn cells_under(&self, tank: &Tank) -> impl Iterator<Item = Cell> {
        Area::tile(tank.corner).cells().map(|cell| self.map.size().wrap(cell))
    }

    #[inline]
    pub(crate) fn player_place(&self) -> Position {
        self.wrap(self[TankId::of_seat(0)].centre()).into()
    }

    /// Adds a tank, whose place must be free.
    pub(crate) fn add(&mut self, tank: Tank) -> TankId {
        let id = TankId(self.tanks.len() as u16);
        self.corners[tank.corner.cell()] = Some(id);
        self.players += usize::from(!tank.kind.is_enemy());
        if let Some(signal) = tank.gives {
            self.owed[signal] += 1;
        }
        self.tanks.push(tank);
        id
    }

    /// Adds a tank in the middle of a game.
    pub(crate) fn send_in(&mut self, tank: Tank) -> TankId {
        self.events.push(Event::TankArrived { kind: tank.kind, cell: tank.corner.cell() });
        self.add(tank)
    }

    /// Moves a tank to `cell` or near it. With no free cell there, it stays where it is.
    pub(crate) fn send_back(&mut self, id: TankId, cell: Cell, facing: Direction) {
        self.clear_away(id);
        if let Some(cell) = self.free_cell_near(cell) {
            self[id].facing = facing;
            self.set_down(id, cell);
            self.events.push(Event::TankArrived { kind: self[id].kind, cell });
        }
        self.ghosts.push(id);
        self.let_through_enemies(id, false);
    }

    /// Moves a tank to `cell` if no other is there. Returns whether it has.
    pub(super) fn jump(&mut self, id: TankId, cell: Cell) -> bool {
        let is_free = !self.map[cell].stops_tanks()
            && !self.has_tank_in(Area::tile(Point::corner_of(cell)), |found| found != id);
        if is_free {
            let from = self[id].corner.cell();
            self.corners[cell] = self.corners[from].take_if(|there| *there == id);
            self.set_down(id, cell);
        }
        is_free
    }

    fn set_down(&mut self, id: TankId, cell: Cell) {
        let tank = &mut self[id];
        (tank.corner, tank.last_move) = (Point::corner_of(cell), Point::default());
        (tank.slide, tank.came_out_at) = (None, Some(cell));
    }

    /// Makes a tank a ghost, or solid again. That waits until it overlaps no other.
    pub(crate) fn let_through_enemies(&mut self, id: TankId, is_let: bool) {
        let is_ghost = self.ghosts.contains(&id);
        if is_let && !is_ghost && self[id].is_alive() {
            self.clear_away(id);
            self.ghosts.push(id);
        } else if !is_let
            && is_ghost
            && !self.has_tank_in(Area::tile(self[id].corner), |found| found != id)
        {
            self.clear_away(id);
            let cell = self[id].corner.cell();
            self.corners[cell] = Some(id);
        }
    }

    pub(super) fn stop_each_other(&self, one: TankId, other: TankId) -> bool {
        let has_ghost = self.ghosts.contains(&one) || self.ghosts.contains(&other);
        one != other && !(has_ghost && self[one].kind.opposes(self[other].kind))
    }

    pub(crate) fn begin_step(&mut self) {
        self.time = self.time + Ticks(1);
        self.events.clear();
        self.causes.clear();
        for tank in &mut self.tanks {
            tank.last_move = Point::default();
        }
    }

    /// Moves a tank, whose way must be clear.
    pub(super) fn shift(&mut self, id: TankId, direction: Direction, distance: Length) {
        let from = self[id].corner;
        let mut to = from.moved(direction, distance);
        if to.cell() != from.cell() {
            to = self.wrap(to);
            self.corners[to.cell()] =
                self.corners[from.cell()].take_if(|there| *there == id).or(self.corners[to.cell()]);
        }
        let tank = &mut self[id];
        tank.corner = to;
        tank.last_move = tank.last_move.moved(direction, distance);
        tank.odometer = (tank.odometer + distance).past_grid_line();
    }

    pub(super) fn clear_away(&mut self, id: TankId) {
        let cell = self[id].corner.cell();
        self.corners[cell].take_if(|there| *there == id);
        self.ghosts.retain(|&ghost| ghost != id);
    }

    /// Where a point beyond an edge comes in again.
    pub(super) fn wrap(&self, point: Point) -> Point {
        let cell = point.cell();
        point + Point::corner_of(self.map.size().wrap(cell) - cell)
    }

    /// Calls `found` with each tank that overlaps `area` and with its square, which for a tank
    /// reaching across an edge is on the same side as `area`.
    pub(super) fn for_tanks_in(&self, area: Area, mut found: impl FnMut(TankId, Area)) {
        let reach = Point::diagonal(Length::CELL - Length::LEAST);
        let (first, last) = Area { min: area.min - reach, ..area }.corner_cells();
        self.for_tanks_cornered_in(first, last, |id, square| {
            if square.overlaps(area) {
                found(id, square);
            }
        });
    }

    /// The same for each tank whose corner is in a rectangle of cells, and for each ghost.
    pub(super) fn for_tanks_cornered_in(
        &self,
        first: Cell,
        last: Cell,
        mut found: impl FnMut(TankId, Area),
    ) {
        self.corners.visit_wrapped(first, last, |id, beyond| {
            if let Some(id) = id {
                found(id, Area::tile(self[id].corner + Point::corner_of(beyond)));
            }
        });
        for &ghost in &self.ghosts {
            found(ghost, Area::tile(self[ghost].corner));
        }
    }

    fn has_tank_in(&self, area: Area, counts: impl Fn(TankId) -> bool) -> bool {
        let mut has = false;
        self.for_tanks_in(area, |id, _| has |= counts(id));
        has
    }

    /// Whether no tank covers any of `cell`.
    pub(crate) fn is_clear(&self, cell: Cell) -> bool {
        !self.has_tank_in(Area::tile(Point::corner_of(cell)), |_| true)
    }

    /// Whether a tank touches the star or the crate in `cell`.
    pub(crate) fn picks_up(&self, tank: TankId, cell: Cell) -> bool {
        let centre = Point::centre_of(cell);
        self.has_tank_in(Area::around(centre, Length::HALF_CELL - PICKUP_MARGIN), |id| id == tank)
    }
}

impl Index<TankId> for Battlefield {
    type Output = Tank;
    fn index(&self, id: TankId) -> &Tank {
        &self.tanks[usize::from(id.0)]
    }
}

impl IndexMut<TankId> for Battlefield {
    fn index_mut(&mut self, id: TankId) -> &mut Tank {
        &mut self.tanks[usize::from(id.0)]
    }
}
