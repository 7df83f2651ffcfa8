use super::sight::Foe;
use crate::{
    games::battlefield::{Battlefield, TankId},
    grid::{Cell, Direction},
    map::Tile,
    units::Ticks,
};

/// What a bot is driving its route for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Objective {
    /// How long until it plans again.
    pub(crate) lasts: Ticks,
    /// The enemy that it keeps its eye on, wherever its gun points.
    pub(crate) mark: Option<TankId>,
    /// Speed is its best defence, so it neither waits nor stops for enemies on its flanks.
    pub(crate) is_hurried: bool,
    /// The cell to face at the end of the route.
    pub(crate) watches: Option<Cell>,
    /// It fires at its mark from any distance, since nothing else will do.
    pub(crate) is_a_hunt: bool,
    /// The object or the wall that it is after. The objective is over once that is done.
    pub(crate) target: Option<Cell>,
    /// Where it fires at its target from the end of the route.
    pub(crate) shoots: Option<Direction>,
}

impl Objective {
    pub(super) fn is_done(&self, field: &Battlefield) -> bool {
        let is_gone = |cell| field.fixtures.at(cell).is_none() && field.map[cell] != Tile::Concrete;
        self.mark.is_some_and(|mark| !field[mark].is_alive()) || self.target.is_some_and(is_gone)
    }

    pub(crate) fn hunting(self, quarry: &Foe) -> Self {
        Self { mark: Some(quarry.id), watches: Some(quarry.cell), is_a_hunt: true, ..self }
    }
}
