use egui::Key;
use tanchiki_shared::Cell;

use super::{
    Effect, Role, Tool,
    gesture::{Gesture, Scene},
};
use crate::icons::icon;

impl Tool {
    pub const PICK: Self = Self {
        id: "pick",
        icon: icon!("pick"),
        key: Key::I,
        role: Role::Picks,
        options: &[],
        start: |_, _| Box::new(Pick),
    };
}

struct Pick;

impl Gesture for Pick {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let object = scene.object_in(end).map(|object| Effect::PickObject(object.thing.clone()));
        object.unwrap_or_else(|| Effect::Pick(scene.map.get(end)))
    }
}
