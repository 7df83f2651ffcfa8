use egui::Key;
use tanchiki_shared::Cell;

use super::{Area, Role, Tool, area::region, gesture::Scene, selecting::Selecting};
use crate::icons::icon;

impl Tool {
    pub const SELECT_REGION: Self = Self {
        id: "select-region",
        icon: icon!("select_region"),
        key: Key::W,
        role: Role::Selects,
        options: &[],
        start: |press, _| Box::new(Selecting { press, cells, has_two_ends: false }),
    };
}

fn cells(scene: &Scene<'_>, _: Cell, end: Cell) -> Area {
    region(scene.map, end)
}
