use super::rules::Rules;
use crate::{
    games::battlefield::{TankKind, in_line_of_fire, within_shot},
    grid::{Cell, Grid},
    map::Map,
    units::Speed,
};

/// Where an enemy must start for the player to be able to destroy it, and so open the edges.
pub(super) struct Exposure {
    in_line: Grid<bool>,
    /// From these it can drive into the line of fire.
    pub(super) within_shot: Grid<bool>,
}

impl Exposure {
    /// For a player who keeps to `driven`.
    pub(super) fn new(map: &Map, driven: &Grid<bool>) -> Self {
        let in_line = in_line_of_fire(map, driven);
        Self { within_shot: within_shot(map, &in_line), in_line }
    }

    pub(super) fn covers(&self, cell: Cell, kind: TankKind, rules: &Rules) -> bool {
        let speed = if kind == TankKind::Red { rules.red_speed } else { rules.white_speed };
        if speed == Speed(0) { self.in_line[cell] } else { self.within_shot[cell] }
    }
}
