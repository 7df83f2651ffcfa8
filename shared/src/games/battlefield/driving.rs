use super::{
    field::Battlefield,
    geometry::{Area, Point},
    sliding::Slide,
    tank::TankId,
};
use crate::{
    grid::{Cell, Direction, Edges},
    map::Tile,
    units::Length,
};

impl Battlefield {
    /// Turns a tank and drives it up to `distance`, at most a cell. If it clips a corner by up to
    /// `assist` it slips towards the gap instead. Returns whether it moves, which on ice it does by itself.
    pub(crate) fn drive(
        &mut self,
        id: TankId,
        direction: Direction,
        distance: Length,
        assist: Length,
    ) -> bool {
        if self[id].is_sliding() {
            return true;
        }
        self[id].facing = direction;
        let Some((way, room)) = self.way_forward(id, direction, distance, assist) else {
            return false;
        };
        self.shift(id, way, room);
        if !self.is_two_way && way == direction && self.map[self.cell_of(id)] == Tile::Ice {
            self[id].slide = Some(Slide { direction, pace: distance });
        }
        true
    }

    /// The same for a move that only lines a tank up with its cell, and so starts no slide.
    pub(crate) fn nudge(&mut self, id: TankId, direction: Direction, distance: Length) -> bool {
        let was_sliding = self[id].is_sliding();
        let has_moved = self.drive(id, direction, distance, Length::ZERO);
        self[id].slide.take_if(|_| !was_sliding);
        has_moved
    }

    pub(crate) fn can_drive(&self, id: TankId, direction: Direction, assist: Length) -> bool {
        self.way_forward(id, direction, Length::LEAST, assist).is_some()
    }

    /// How much of `wanted`, at most a cell, a tank could drive straight on.
    pub(super) fn room_ahead(&self, id: TankId, direction: Direction, wanted: Length) -> Length {
        self.room(id, self[id].corner, direction, wanted)
    }

    /// The way and the distance to the nearest lane, for a tank that is to drive in `direction`.
    pub(crate) fn way_to_lane(
        &self,
        id: TankId,
        direction: Direction,
    ) -> Option<(Direction, Length)> {
        let nearest = lanes_beside(self[id].corner, direction)[0];
        (nearest.1 > Length::ZERO).then_some(nearest)
    }

    fn way_forward(
        &self,
        id: TankId,
        direction: Direction,
        distance: Length,
        assist: Length,
    ) -> Option<(Direction, Length)> {
        let corner = self[id].corner;
        let room = self.room(id, corner, direction, distance);
        if room > Length::ZERO {
            return Some((direction, room));
        }
        let leads_on = |&(side, offset): &(Direction, Length)| {
            Length::ZERO < offset
                && offset <= assist
                && self.room(id, corner, side, offset) == offset
                && self.room(id, corner.moved(side, offset), direction, Length::LEAST)
                    > Length::ZERO
        };
        let (side, offset) = lanes_beside(corner, direction).into_iter().find(leads_on)?;
        Some((side, offset.min(distance)))
    }

    /// How much of `wanted` a tank could drive if it stood at `corner`.
    fn room(&self, id: TankId, corner: Point, direction: Direction, wanted: Length) -> Length {
        let body = Area::tile(corner);
        let strip = || body.ahead(direction, wanted);
        let size = self.map.size();
        let stops_it =
            |tile: Tile| tile.stops_tanks() || (tile == Tile::Flag && !self[id].kind.is_enemy());
        let is_wall = |cell: Cell| {
            let behind = || size.wrap(cell.step(direction.turned(2)));
            (self.edges == Edges::Closed && !size.contains(cell))
                || stops_it(self.map[size.wrap(cell)])
                || (!self.is_two_way && self.ground().is_against_arrow(behind(), direction))
        };
        // Most steps stop short of the next grid line. Then no wall can be in the way, and a tank
        // only if its corner is in one of the three cells ahead.
        let to_line = corner.to_grid_line(direction);
        let crosses_line = to_line < wanted;
        let mut room = if crosses_line && strip().cells().any(is_wall) { to_line } else { wanted };

        let (near, aside) = (corner.cell().step(direction), direction.turned(1).offset());
        let (one, other) =
            (near - aside, aside + if crosses_line { near.step(direction) } else { near });
        self.for_tanks_cornered_in(one.least(other), one.most(other), |found, square| {
            if square.overlaps(strip()) && self.stop_each_other(id, found) {
                room = room.min(body.gap_to(square, direction));
            }
        });
        room
    }
}

/// The ways and distances to the lanes on either side, the nearer first. A tie goes to the lane of
/// the cell that holds the tank's centre.
fn lanes_beside(corner: Point, direction: Direction) -> [(Direction, Length); 2] {
    let onward = if direction.is_vertical() { Direction::Right } else { Direction::Down };
    let past = corner.along(onward).past_grid_line();
    let (back, on) = ((onward.turned(2), past), (onward, Length::CELL - past));
    if past < Length::HALF_CELL { [back, on] } else { [on, back] }
}
