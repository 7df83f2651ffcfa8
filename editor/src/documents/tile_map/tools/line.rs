use egui::Key;
use tanchiki_shared::{Cell, internal::map::Tile};

use super::{
    Effect, Role, Tool, ToolOption,
    gesture::{Gesture, Scene},
};
use crate::icons::icon;

impl Tool {
    pub const LINE: Self = Self {
        id: "line",
        icon: icon!("line"),
        key: Key::L,
        role: Role::Paints,
        options: &[ToolOption::Size],
        start: |press, scene| {
            Box::new(Line { tile: scene.tool_settings.tile, start: press.cell, joins: None })
        },
    };
}

pub(super) struct Line {
    pub(super) tile: Tile,
    pub(super) start: Cell,
    /// Where the line comes from if it is clicked rather than dragged: the end of the last stroke.
    pub(super) joins: Option<Cell>,
}

impl Gesture for Line {
    fn pass(&mut self, cell: Cell, _: &Scene<'_>) {
        self.joins.take_if(|_| cell != self.start);
    }

    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        scene.paint_cells(
            Tool::LINE.label(),
            scene.swept(self.joins.unwrap_or(self.start), end, scene.tool_settings.size),
            self.tile,
        )
    }

    fn has_two_ends(&self) -> bool {
        self.joins.is_none()
    }
}
