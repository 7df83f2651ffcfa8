use tanchiki_shared::{Cell, map::Tile};

use super::{
    area::region,
    gesture::{Effect, Gesture, Scene},
    tool_settings::Tool,
};

pub(super) struct Fill(pub(super) Tile);

impl Gesture for Fill {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        scene.paint_cells(
            Tool::Fill.label(),
            region(scene.map, end).cells_where(|inside| inside),
            self.0,
        )
    }
}
