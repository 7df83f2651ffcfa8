//! Which part of the field is shown, and what the pointer does on it.

use egui::{Event, Key, PointerButton, Rect, Response, Sense, Ui};
use tanchiki_shared::{Cell, internal::grid::Size};
use tanchiki_ui::{
    input::InputFilter,
    look::{Board, Camera, Viewport},
    touch::Touch,
};

use super::build_cursor::Intent;

/// In points. A field that does not fit at the smallest size scrolls, and starts at the usual one.
const SMALLEST_CELL: f32 = 12.0;
const USUAL_CELL: f32 = 30.0;
const ZOOM_STEP: f32 = 1.25;
/// How far the wheel turns to double the size, in points.
const WHEEL_PER_DOUBLING: f32 = 240.0;

#[derive(Default)]
pub(super) struct FieldCamera {
    camera: Camera,
    /// The cell that was last brought into view.
    revealed: Option<Cell>,
}

impl FieldCamera {
    /// Gives where the map lies, with `focus` in view if that has changed, and what the pointer asks.
    pub(super) fn look(
        &mut self,
        ui: &Ui,
        rect: Rect,
        size: Size,
        focus: Option<Cell>,
    ) -> (Board, Vec<Intent>) {
        let viewport = Viewport { rect, size, pixels_per_point: ui.pixels_per_point() };
        let response = ui.interact(rect, ui.scope_id().with("camera"), Sense::CLICK | Sense::DRAG);
        self.zoom(ui, &response, viewport);
        if self.camera != Camera::default() && response.dragged() {
            self.camera.pan(response.drag_delta(), viewport);
        }
        if let Some(cell) = focus.filter(|_| focus != self.revealed) {
            self.camera.reveal(cell, viewport);
        }
        self.revealed = focus;
        let board = self.camera.board(viewport);
        (board, pointer_intents(ui, &response, &board))
    }

    fn zoom(&mut self, ui: &Ui, response: &Response, viewport: Viewport) {
        let factor = ui.input(|input| {
            let steps =
                |keys: &[Key]| keys.iter().map(|&key| input.num_presses(key) as i32).sum::<i32>();
            let wheel = if response.hovered() { input.smooth_scroll_delta().y } else { 0.0 };
            ZOOM_STEP.powi(steps(&[Key::Plus, Key::Equals]) - steps(&[Key::Minus]))
                * (wheel / WHEEL_PER_DOUBLING).exp2()
                * input.zoom_delta()
        });
        let (cell, fitted) =
            (self.camera.board(viewport).cell, Camera::default().board(viewport).cell);
        let pivot = response.hover_pos().unwrap_or(viewport.rect.center());
        if cell * factor <= fitted && fitted >= SMALLEST_CELL {
            self.camera = Camera::default();
        } else if self.camera == Camera::default() && fitted < SMALLEST_CELL {
            self.camera.zoom(USUAL_CELL / cell, viewport.rect.center(), viewport);
        } else if (factor - 1.0).abs() > f32::EPSILON {
            self.camera.zoom(factor.max(SMALLEST_CELL / cell), pivot, viewport);
        }
    }
}

fn pointer_intents(ui: &Ui, response: &Response, board: &Board) -> Vec<Intent> {
    let point = response.hover_pos().or(response.interact_pointer_pos());
    let cell = point.map(|point| board.cell_at(point)).filter(|&cell| board.size.contains(cell));
    if Touch::is_in_use(ui) {
        return Vec::from_iter(response.clicked().then(|| cell.map_or(Intent::LetGo, Intent::Tap)));
    }
    let (has_moved, keeps_holding) = ui.input(|input| {
        let is_move =
            |event: &Event| matches!(event, Event::PointerMoved(_) | Event::MouseWheel { .. });
        (input.events.iter().any(is_move), input.modifiers.shift)
    });
    let is_click =
        response.clicked_by(PointerButton::Primary) && !InputFilter::is_focusing_click(ui);
    let press = if cell.is_some() { Intent::Press { keeps_holding } } else { Intent::LetGo };
    let intents = [
        (has_moved || is_click).then_some(Intent::Point(cell)),
        is_click.then_some(press),
        response.secondary_clicked().then_some(Intent::LetGo),
    ];
    intents.into_iter().flatten().collect()
}
