use std::ops::{Index, IndexMut};

use super::{
    event::Event,
    geometry::{Area, Point},
    tank::{Tank, TankId, TankKind},
};
use crate::{
    grid::{Cell, Direction, Edges, Grid},
    map::Map,
    units::{Length, Ticks},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shell {
    pub centre: Point,
    pub direction: Direction,
    pub fired_by: TankKind,
    pub(super) owner: TankId,
}

/// The terrain with the tanks and shells on it. No tank overlaps a wall or another tank.
#[derive(Clone, Debug, PartialEq)]
pub struct Battlefield {
    pub(crate) map: Map,
    pub(crate) edges: Edges,
    pub(crate) events: Vec<Event>,
    pub(super) shells: Vec<Shell>,
    time: Ticks,
    tanks: Vec<Tank>,
    /// The tank whose corner is in each cell. Two with corners in one cell would overlap.
    corners: Grid<Option<TankId>>,
}

impl Battlefield {
    pub(crate) fn new(map: Map) -> Self {
        Self {
            corners: Grid::filled(map.size(), None),
            map,
            edges: Edges::Closed,
            events: Vec::new(),
            shells: Vec::new(),
            time: Ticks(0),
            tanks: Vec::new(),
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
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

    pub fn enemies(&self) -> impl Iterator<Item = &Tank> {
        self.tanks().filter(|tank| tank.kind.is_enemy())
    }

    #[cfg(test)]
    pub(crate) fn ids(&self) -> impl Iterator<Item = TankId> + use<> {
        (0..self.tanks.len() as u16).map(TankId)
    }

    pub fn shells(&self) -> &[Shell] {
        &self.shells
    }

    /// The cell under a tank's centre.
    pub fn cell_of(&self, tank: TankId) -> Cell {
        self.map.size().wrap(self[tank].centre().cell())
    }

    /// Adds a tank, whose place must be free.
    pub(crate) fn add(&mut self, tank: Tank) -> TankId {
        let id = TankId(self.tanks.len() as u16);
        self.corners[tank.corner.cell()] = Some(id);
        self.tanks.push(tank);
        id
    }

    pub(crate) fn begin_step(&mut self) {
        self.time = self.time + Ticks(1);
        self.events.clear();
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
            self.corners[from.cell()] = None;
            self.corners[to.cell()] = Some(id);
        }
        let tank = &mut self[id];
        tank.corner = to;
        tank.last_move = tank.last_move.moved(direction, distance);
        tank.odometer = (tank.odometer + distance).past_grid_line();
    }

    pub(super) fn clear_away(&mut self, id: TankId) {
        let cell = self[id].corner.cell();
        self.corners[cell] = None;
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

    /// The same for each tank whose corner is in a rectangle of cells.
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
    }

    /// Whether a tank covers any of `cell` by more than `margin` from the cell's sides.
    pub(crate) fn covers(&self, tank: TankId, cell: Cell, margin: Length) -> bool {
        let centre = Area::tile(Point::corner_of(cell)).centre();
        let mut covered = false;
        self.for_tanks_in(Area::around(centre, Length::HALF_CELL - margin), |id, _| {
            covered |= id == tank;
        });
        covered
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
