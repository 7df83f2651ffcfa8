use tanchiki_shared::Cell;

use super::{
    area::region,
    gesture::{Effect, Gesture, Press, Scene},
    tool_settings::Tool,
};

/// Any of the three ways to select. Shift adds to the selection, and Ctrl takes from it.
pub(super) struct Select {
    pub(super) tool: Tool,
    pub(super) press: Press,
}

impl Gesture for Select {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let mut area = match self.tool {
            Tool::SelectRegion => region(scene.map, end),
            Tool::SelectTile => scene.map.map(|tile| Some(tile) == scene.map.get(end)),
            _ => {
                let mut area = scene.empty_area();
                scene
                    .map
                    .size()
                    .cells_between(self.press.cell, end)
                    .for_each(|cell| area[cell] = true);
                area
            }
        };
        let nothing = scene.empty_area();
        let before = scene.selection.unwrap_or(&nothing);
        if self.press.ctrl {
            area.merge(before, |now, before| before && !now);
        } else if self.press.shift {
            area.merge(before, |now, before| before || now);
        }
        Effect::Select(area)
    }

    fn has_two_ends(&self) -> bool {
        self.tool == Tool::SelectRectangle
    }
}
