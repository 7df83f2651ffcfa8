use egui::Key;
use tanchiki_shared::Cell;

use super::{Area, Role, Tool, gesture::Scene, selecting::Selecting};
use crate::icons::icon;

impl Tool {
    pub const SELECT_RECTANGLE: Self = Self {
        id: "select-rectangle",
        icon: icon!("select_rectangle"),
        key: Key::R,
        role: Role::Selects,
        options: &[],
        start: |press, _| Box::new(Selecting { press, cells, has_two_ends: true }),
    };
}

fn cells(scene: &Scene<'_>, from: Cell, to: Cell) -> Area {
    let mut area = scene.empty_area();
    scene.map.size().cells_between(from, to).for_each(|cell| area[cell] = true);
    area
}
