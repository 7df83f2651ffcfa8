use egui::Key;
use tanchiki_shared::{Cell, internal::map::Tile};

use super::{
    Effect, Role, Tool, ToolOption,
    brush::stroke,
    gesture::{Gesture, Scene},
};
use crate::icons::icon;

impl Tool {
    pub const ERASER: Self = Self {
        id: "eraser",
        icon: icon!("eraser"),
        key: Key::E,
        role: Role::Erases,
        options: &[ToolOption::Size],
        start: |press, scene| Box::new(Erasing(stroke(Self::ERASER, Tile::Ground, press, scene))),
    };
}

/// A stroke of ground that takes the objects too. One that begins on an object takes only objects.
struct Erasing(Box<dyn Gesture>);

impl Gesture for Erasing {
    fn pass(&mut self, cell: Cell, scene: &Scene<'_>) {
        self.0.pass(cell, scene);
    }

    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let mut effect = self.0.effect(end, scene);
        if let Effect::Paint { sheet, footprint, .. } = &mut effect {
            sheet.remove_objects(footprint);
            if scene.object_in(scene.start).is_some() {
                sheet.map.clone_from(scene.map);
            }
        }
        effect
    }

    fn has_two_ends(&self) -> bool {
        self.0.has_two_ends()
    }
}
