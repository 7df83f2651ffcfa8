use super::sight::Foe;
use crate::{games::battlefield::TankId, grid::Cell, units::Ticks};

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
}

impl Objective {
    pub(crate) fn hunting(self, quarry: &Foe) -> Self {
        Self { mark: Some(quarry.id), watches: Some(quarry.cell), is_a_hunt: true, ..self }
    }
}
