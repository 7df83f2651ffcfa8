use egui::Key;
use tanchiki_shared::{Cell, internal::map::Tile};

use super::{
    Area, Effect, Press, Role, Tool, ToolOption,
    gesture::{Gesture, Scene},
    line::Line,
};
use crate::icons::icon;

impl Tool {
    pub const BRUSH: Self = Self {
        id: "brush",
        icon: icon!("brush"),
        key: Key::B,
        role: Role::Paints,
        options: &[ToolOption::Size],
        start: |press, scene| stroke(Self::BRUSH, scene.tool_settings.tile, press, scene),
    };
}

/// With Shift it is a straight line from the end of the last one.
pub(super) fn stroke(tool: Tool, tile: Tile, press: Press, scene: &Scene<'_>) -> Box<dyn Gesture> {
    if press.shift {
        Box::new(Line { tile, start: press.cell, joins: scene.past.last_end })
    } else {
        Box::new(Stroke { tool, tile, last: press.cell, covered: scene.empty_area() })
    }
}

struct Stroke {
    tool: Tool,
    tile: Tile,
    last: Cell,
    covered: Area,
}

impl Gesture for Stroke {
    fn pass(&mut self, cell: Cell, scene: &Scene<'_>) {
        scene.cover(&mut self.covered, scene.swept(self.last, cell, scene.tool_settings.size));
        self.last = cell;
    }

    fn effect(&self, _: Cell, scene: &Scene<'_>) -> Effect {
        scene.paint(self.tool.label(), self.covered.clone(), self.tile)
    }
}
