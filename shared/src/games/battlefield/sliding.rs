//! What ice does to a tank.

use super::{field::Battlefield, geometry::Point, tank::TankId};
use crate::{grid::Direction, map::Tile, units::Length};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slide {
    pub(super) direction: Direction,
    /// In a step: as fast as it drove onto the ice.
    pub(super) pace: Length,
}

impl Battlefield {
    /// Moves a sliding tank for one step. It lines up with its lane as it goes and stops on a whole cell,
    /// so that where it ends does not depend on a few pixels.
    pub(super) fn slide_on(&mut self, id: TankId) {
        let has_not_driven = self[id].last_move == Point::default();
        let Some(Slide { direction, pace }) = self[id].slide.filter(|_| has_not_driven) else {
            return;
        };
        let (cell, to_line) = (self.cell_of(id), self[id].corner.to_grid_line(direction));
        // An edge stops it even when it is open, or a row of ice would never let go.
        let goes_on = self.map[cell] == Tile::Ice && self.map.size().contains(cell.step(direction));
        let wanted = match to_line {
            Length::ZERO if goes_on => pace,
            _ => pace.min(to_line),
        };
        let aside = self.way_to_lane(id, direction).map(|(side, offset)| (side, offset.min(pace)));
        for (way, distance) in aside.into_iter().chain([(direction, wanted)]) {
            self.shift(id, way, self.room_ahead(id, way, distance));
        }
        if self[id].last_move == Point::default() {
            self[id].slide = None;
        }
    }
}
