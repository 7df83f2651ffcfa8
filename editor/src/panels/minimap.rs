use egui::{Color32, Rect, Role, Sense, StrokeKind, Ui};
use tanchiki_ui::{
    look::{
        Board,
        theme::{AMBER, palette},
        widgets::describe,
    },
    tr,
};

use super::canvas::Canvas;
use crate::tab::Tab;

/// The whole map, with a frame around what the canvas shows. A click or a drag moves that.
pub(crate) fn show(ui: &mut Ui, canvas: &mut Canvas, tab: &mut Tab) {
    let (frame, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    describe(&response, Role::Canvas, &tr!(ui, "minimap"));
    let viewport = canvas.viewport(ui, tab);
    let cell = Board::cell_to_fit(viewport.size, frame);
    let rect = Rect::from_center_size(frame.center(), Board::extent(viewport.size) * cell);
    if let Some(point) = response.interact_pointer_pos() {
        tab.camera.look_at((point - rect.min) / cell, viewport);
    }
    ui.painter().rect_filled(frame, 4, palette(ui).backdrop);
    canvas.minimap.paint(ui.painter(), tab.session.shown_map(), rect, Color32::WHITE);

    let board = canvas.board(ui, tab);
    if !viewport.rect.contains_rect(board.rect()) {
        let shown = egui::emath::RectTransform::from_to(board.rect(), rect)
            .transform_rect(viewport.rect.intersect(board.rect()));
        ui.painter().rect_stroke(shown, 0, (1.5, AMBER), StrokeKind::Middle);
    }
}
