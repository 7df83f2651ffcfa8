use egui::{Color32, Rect, Role, Sense, StrokeKind, Ui};
use tanchiki_ui::{
    look::{
        Board,
        theme::{AMBER, palette},
        widgets::describe,
    },
    tr,
};

use super::TileMapTab;
use crate::documents::level::Canvas;

impl TileMapTab {
    /// The whole map, with a frame around what the canvas shows. A click or a drag moves that.
    pub(super) fn show_minimap(&mut self, ui: &mut Ui, canvas: &Canvas) {
        let (frame, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        describe(&response, Role::Canvas, &tr!(ui, "minimap"));
        let viewport = canvas.viewport(ui, &self.session.level);
        let cell = Board::cell_to_fit(viewport.size, frame);
        let rect = Rect::from_center_size(frame.center(), Board::extent(viewport.size) * cell);
        if let Some(point) = response.interact_pointer_pos() {
            self.session.level.camera.look_at((point - rect.min) / cell, viewport);
        }
        ui.painter().rect_filled(frame, 4, palette(ui).backdrop);
        self.textures.minimap.paint(ui.painter(), self.session.shown_map(), rect, Color32::WHITE);

        let board = canvas.board(ui, &self.session.level);
        if !viewport.rect.contains_rect(board.rect()) {
            let shown = egui::emath::RectTransform::from_to(board.rect(), rect)
                .transform_rect(viewport.rect.intersect(board.rect()));
            ui.painter().rect_stroke(shown, 0, (1.5, AMBER), StrokeKind::Middle);
        }
    }
}
