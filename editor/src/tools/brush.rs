use tanchiki_shared::{Cell, chance::Chance, map::Tile};

use super::{
    area::Area,
    gesture::{Effect, Gesture, Scene},
    tool_settings::Tool,
};

/// A freehand stroke of the brush, the eraser or the spray.
pub(super) struct Stroke {
    tool: Tool,
    tile: Tile,
    /// Decides which cells the spray hits, so that its preview is its result.
    seed: u64,
    last: Cell,
    covered: Area,
}

impl Stroke {
    pub(super) fn new(tool: Tool, tile: Tile, start: Cell, seed: u64, scene: &Scene<'_>) -> Self {
        Self { tool, tile, seed, last: start, covered: scene.empty_area() }
    }
}

impl Gesture for Stroke {
    fn pass(&mut self, cell: Cell, scene: &Scene<'_>) {
        let is_hit = |&cell: &Cell| {
            // Mirror images share one draw, or a stroke across the axis would come out denser.
            let images = scene.tool_settings.symmetry.images(cell, scene.map.size());
            let place = images
                .map(|image| (image.row as u64) << 16 | image.column as u64)
                .min()
                .unwrap_or(0);
            Chance::new(self.seed << 32 | place).below(100) < scene.tool_settings.density
        };
        let is_spray = self.tool == Tool::Spray;
        let size = if is_spray { scene.tool_settings.spray_size } else { scene.tool_settings.size };
        let cells = scene.swept(self.last, cell, size).filter(|cell| !is_spray || is_hit(cell));
        scene.cover(&mut self.covered, cells);
        self.last = cell;
    }

    fn effect(&self, _: Cell, scene: &Scene<'_>) -> Effect {
        scene.paint(self.tool.label(), self.covered.clone(), self.tile)
    }
}
