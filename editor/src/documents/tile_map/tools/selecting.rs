//! What the ways to select have in common.

use tanchiki_shared::Cell;

use super::{
    Area, Effect, Press,
    gesture::{Gesture, Scene},
};

/// Shift adds to the selection, and Ctrl takes from it.
pub(super) struct Selecting {
    pub(super) press: Press,
    /// The cells that are meant by a drag from one cell to another.
    pub(super) cells: fn(&Scene<'_>, Cell, Cell) -> Area,
    pub(super) has_two_ends: bool,
}

impl Gesture for Selecting {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let (mut area, nothing) = ((self.cells)(scene, self.press.cell, end), scene.empty_area());
        let before = scene.selection.unwrap_or(&nothing);
        if self.press.ctrl {
            area.merge(before, |now, before| before && !now);
        } else if self.press.shift {
            area.merge(before, |now, before| before || now);
        }
        Effect::Select(area)
    }

    fn has_two_ends(&self) -> bool {
        self.has_two_ends
    }
}
