use tanchiki_shared::Cell;

use super::{
    Effect,
    float::Float,
    gesture::{Gesture, Scene},
};

/// Drags the selected cells.
pub(super) struct MoveSelection {
    pub(super) float: Float,
    pub(super) start: Cell,
}

impl Gesture for MoveSelection {
    fn effect(&self, end: Cell, _: &Scene<'_>) -> Effect {
        let float = self.float.moved_by(end - self.start);
        let (sheet, selection) = float.landed();
        Effect::Move { sheet, selection, float }
    }

    fn has_two_ends(&self) -> bool {
        true
    }
}
