use crate::{
    games::battlefield::{
        geometry::{Area, Point},
        shells::RADIUS,
    },
    grid::Direction,
    map::Map,
    units::Length,
};

/// A shell strikes a tank whose centre comes nearer to its own than this, both along and aside.
pub(super) const STRIKE: Length = Length(Length::HALF_CELL.0 + RADIUS.0);

/// The line that a shell flies along, or would.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) from: Point,
    pub(super) direction: Direction,
}

impl Lane {
    /// That of a tank with this centre.
    pub(super) fn of_gun(centre: Point, direction: Direction) -> Self {
        Self { from: centre.moved(direction, Length::HALF_CELL - RADIUS), direction }
    }

    pub(super) fn along(self, point: Point) -> Length {
        (point - self.from).along(self.direction)
    }

    /// How far to the right of the line a point is.
    pub(super) fn aside(self, point: Point) -> Length {
        self.across(point - self.from)
    }

    /// How much of a movement is to the right.
    pub(super) fn across(self, movement: Point) -> Length {
        movement.along(self.direction.turned(1))
    }

    /// Whether no wall stops a shell before it is level with a tank that has this centre.
    pub(super) fn is_open_to(self, centre: Point, map: &Map) -> bool {
        let flight = (self.along(centre) - STRIKE).max(Length::ZERO);
        let mut cells = Area::around(self.from, RADIUS).swept(self.direction, flight).cells();
        cells.all(|cell| map.get(cell).is_some_and(|tile| !tile.stops_shells()))
    }
}
