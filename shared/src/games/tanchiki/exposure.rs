use super::orders::Orders;
use crate::{
    games::{
        battlefield::{Ground, in_line_of_fire, solver::Reach, within_shot},
        objects::Fixtures,
    },
    grid::{Edges, Grid},
};

/// Where an enemy must start for the player to be able to destroy it.
pub(super) struct Exposure {
    in_line: Grid<bool>,
    /// From these it can drive into the line of fire.
    within_shot: Grid<bool>,
}

impl Exposure {
    pub(super) fn new(reach: &Reach, fixtures: &Fixtures) -> Self {
        let in_line = in_line_of_fire(&reach.map, &reach.cells);
        let ground = Ground::new(&reach.map, fixtures, Edges::Closed);
        Self { within_shot: within_shot(ground, &in_line), in_line }
    }

    pub(super) fn covers(&self, tank: &Orders) -> bool {
        if tank.drives() { self.within_shot[tank.cell] } else { self.in_line[tank.cell] }
    }
}
