use egui::Key;
use tanchiki_shared::{Cell, internal::map::Tile};

use super::{
    Effect, Role, Tool,
    area::region,
    gesture::{Gesture, Scene},
};
use crate::icons::icon;

impl Tool {
    pub const FILL: Self = Self {
        id: "fill",
        icon: icon!("fill"),
        key: Key::F,
        role: Role::Paints,
        options: &[],
        start: |_, scene| Box::new(Fill(scene.tool_settings.tile)),
    };
}

struct Fill(Tile);

impl Gesture for Fill {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        scene.paint_cells(
            Tool::FILL.label(),
            region(scene.map, end).cells_where(|inside| inside),
            self.0,
        )
    }
}
