use egui::Key;
use tanchiki_shared::{
    Cell,
    internal::{chance::Chance, map::Tile},
};

use super::{
    Area, Effect, Role, Tool, ToolOption,
    gesture::{Gesture, Scene},
};
use crate::icons::icon;

impl Tool {
    pub const SPRAY: Self = Self {
        id: "spray",
        icon: icon!("spray"),
        key: Key::D,
        role: Role::Paints,
        options: &[ToolOption::SpraySize, ToolOption::Density],
        start: |press, scene| {
            Box::new(Spray {
                tile: scene.tool_settings.tile,
                last: press.cell,
                covered: scene.empty_area(),
            })
        },
    };
}

struct Spray {
    tile: Tile,
    last: Cell,
    covered: Area,
}

impl Gesture for Spray {
    fn pass(&mut self, cell: Cell, scene: &Scene<'_>) {
        let swept = scene.swept(self.last, cell, scene.tool_settings.spray_size);
        scene.cover(&mut self.covered, swept.filter(|&cell| is_hit(cell, scene)));
        self.last = cell;
    }

    fn effect(&self, _: Cell, scene: &Scene<'_>) -> Effect {
        scene.paint(Tool::SPRAY.label(), self.covered.clone(), self.tile)
    }
}

/// It depends only on the cell and the number of the stroke, so that a preview is its result.
fn is_hit(cell: Cell, scene: &Scene<'_>) -> bool {
    // Mirror images share one draw, or a stroke across the axis would come out denser.
    let images = scene.tool_settings.symmetry.images(cell, scene.map.size());
    let place = images.map(|image| (image.row as u64) << 16 | image.column as u64).min();
    Chance::new(scene.past.strokes << 32 | place.unwrap_or(0)).below(100)
        < scene.tool_settings.density
}
