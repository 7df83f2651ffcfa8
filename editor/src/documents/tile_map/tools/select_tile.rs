use egui::Key;
use tanchiki_shared::Cell;

use super::{Area, Role, Tool, gesture::Scene, selecting::Selecting};
use crate::icons::icon;

impl Tool {
    pub const SELECT_TILE: Self = Self {
        id: "select-tile",
        icon: icon!("select_tile"),
        key: Key::S,
        role: Role::Selects,
        options: &[],
        start: |press, _| Box::new(Selecting { press, cells, has_two_ends: false }),
    };
}

fn cells(scene: &Scene<'_>, _: Cell, end: Cell) -> Area {
    scene.map.map(|tile| Some(tile) == scene.map.get(end))
}
