//! The canvas of a level of the Ring.

use egui::{Color32, CursorIcon, Key, PointerButton, Rect, Response, Ui, Vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Direction,
    internal::{
        games::ring::{Metres, Object, Point},
        playtest::Position,
    },
};
use tanchiki_ui::{
    input::InputFilter,
    language::Translate,
    look::{Board, SpriteBatch, theme::EMBER, widgets::banner},
    touch::Touch,
};

use super::{
    ArenaTab, ArenaToolSettings,
    plan::{ICON, Plan, in_arena, on_screen},
};
use crate::documents::{
    Workspace,
    level::{Canvas, InputSource, LevelSettings},
};

/// How far an arrow key moves an object or the cursor, and how far with Shift.
const STRIDES: (Metres, Metres) = (Metres(50.0), Metres(5.0));

impl ArenaTab {
    /// The place that a click or Enter would be on.
    pub(super) fn aimed_point(&self, ui: &Ui, canvas: &Canvas) -> Option<Point> {
        match canvas.source {
            InputSource::Away => None,
            InputSource::Pointer(point) => {
                Some(in_arena(&canvas.board(ui, &self.level), point).rounded())
            }
            InputSource::Keyboard(_) => Some(self.cursor),
        }
    }

    pub(super) fn show_canvas(&mut self, ui: &Ui, workspace: &mut Workspace, is_in_front: bool) {
        let (canvas, tools) = (&mut workspace.level.canvas, &workspace.arena);
        let response = canvas.interact(ui, &mut self.level, is_in_front);
        if let Some(text) = self
            .level
            .glimpse_banner()
            .or_else(|| self.level.preview.banner())
            .or_else(|| self.level.trouble_banner())
        {
            banner(ui, canvas.rect, ui.translate(&text));
        }
        // The designer's own objects are out of sight, so none is to be edited.
        if self.level.preview.design().is_some() {
            self.chosen.clear();
        }
        if is_in_front {
            self.take_pointer(ui, &response, canvas, tools);
            if response.has_focus() {
                self.take_keys(ui, canvas, tools);
            }
        }
        self.draw(ui, &mut workspace.level, tools);
    }

    fn take_pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        canvas: &mut Canvas,
        tools: &ArenaToolSettings,
    ) {
        if ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed()) {
            canvas.source = response
                .hover_pos()
                .or(response.interact_pointer_pos())
                .map_or(InputSource::Away, InputSource::Pointer);
        }
        if ui.multi_touch().is_some() {
            self.is_pinching = true;
            return;
        }
        self.is_pinching &= !ui.input(|input| input.pointer.any_pressed());
        if self.is_pinching {
            return;
        }
        let board = canvas.board(ui, &self.level);
        let (pans, is_pressed) = ui.input(|input| {
            (input.key_down(Key::Space) || input.pointer.middle_down(), input.pointer.any_pressed())
        });
        let pans = pans || InputFilter::is_focusing_click(ui);
        let pressed_at =
            ui.input(|input| input.pointer.press_origin()).or(response.interact_pointer_pos());
        if let Some(point) =
            pressed_at.filter(|_| is_pressed && response.contains_pointer() && !pans)
        {
            response.request_focus();
            let erases = ui.input(|input| input.pointer.button_pressed(PointerButton::Secondary));
            self.take_hold(
                in_arena(&board, point),
                &board,
                ui.input(|input| input.modifiers.shift),
            );
            if !Touch::is_in_use(ui) {
                self.act(in_arena(&board, point), erases, tools);
            }
        }
        // A finger may be the first of two, so it places nothing until it is lifted.
        if let Some(point) = pressed_at.filter(|_| Touch::is_in_use(ui) && response.clicked()) {
            self.act(in_arena(&board, point), false, tools);
        }
        let drags = response.dragged_by(PointerButton::Primary)
            || response.drag_stopped_by(PointerButton::Primary);
        match (self.grip, self.aimed_point(ui, canvas)) {
            (Some(grip), Some(point)) if drags && !pans => self.move_chosen(|_| point + grip),
            _ if response.dragged() => canvas.pan(ui, &mut self.level, response.drag_delta()),
            _ => {}
        }
    }

    /// Of the object at `point`, if there is one.
    fn take_hold(&mut self, point: Point, board: &Board, adds: bool) {
        self.apply_preview();
        self.choose_near(point, Point::CELL * f64::from(ICON * 0.6 / board.cell), adds);
        self.grip = self.chosen().map(|(_, object)| object.at - point);
    }

    /// Erases what is held, or places an object if nothing is.
    fn act(&mut self, point: Point, erases: bool, tools: &ArenaToolSettings) {
        if erases {
            self.delete_chosen();
        } else if let Some(thing) = tools.thing_for(tools.tool).filter(|_| self.chosen.is_empty()) {
            self.add(Object { thing, at: point });
        }
    }

    fn take_keys(&mut self, ui: &Ui, canvas: &mut Canvas, tools: &ArenaToolSettings) {
        let (way, enters) = ui.input(|input| {
            let along =
                |forth, back| input.num_presses(forth) as f64 - input.num_presses(back) as f64;
            let way = Point {
                x: along(Key::ArrowRight, Key::ArrowLeft),
                y: along(Key::ArrowUp, Key::ArrowDown),
            };
            (
                way * if input.modifiers.shift { STRIDES.1 } else { STRIDES.0 }.0,
                input.key_pressed(Key::Enter),
            )
        });
        if way != Point::default() && self.chosen().is_some() {
            self.move_chosen(|at| at + way);
        } else if way != Point::default() {
            self.cursor = self.cursor + way;
            let cell = Position::from(self.cursor).cell();
            canvas.source = InputSource::Keyboard(cell);
            canvas.reveal(ui, &mut self.level, cell);
        }
        if enters && self.level.preview.design().is_some() {
            self.apply_preview();
        } else if enters {
            canvas.source = InputSource::Keyboard(Position::from(self.cursor).cell());
            self.take_hold(
                self.cursor,
                &canvas.board(ui, &self.level),
                ui.input(|input| input.modifiers.shift),
            );
            self.act(self.cursor, false, tools);
        }
    }

    fn draw(&self, ui: &Ui, settings: &mut LevelSettings, tools: &ArenaToolSettings) {
        let (heat, canvas, setup) =
            (self.level.heat_map(settings), &mut settings.canvas, self.shown_setup());
        let (board, painter) = (canvas.board(ui, &self.level), ui.painter_at(canvas.rect));
        let plan = Plan { ui, painter: &painter, board, setup };
        plan.ground(canvas.shows_grid);
        canvas.heat_map(&painter, &board, heat);
        canvas.trail(&painter, &board, &self.level, settings.page);
        plan.objects(&self.chosen);
        for object in self
            .level
            .survey()
            .problems
            .iter()
            .filter_map(|problem| setup.objects.get(problem.object?))
        {
            painter.circle_stroke(on_screen(&board, object.at), ICON * 0.8, (2.5, EMBER));
        }
        let Some(point) = self.aimed_point(ui, canvas) else { return };
        let centre = on_screen(&board, point);
        if canvas.has_keyboard_cursor() {
            painter.circle_stroke(centre, ICON * 0.6, (2.0, Color32::WHITE));
        }
        if setup
            .objects
            .iter()
            .any(|object| on_screen(&board, object.at).distance(centre) <= ICON * 0.6)
        {
            ui.set_cursor_icon(CursorIcon::Move);
        } else if let Some(thing) = tools.thing_for(tools.tool) {
            let (mut ghost, rect) =
                (SpriteBatch::new(ui, ICON), Rect::from_center_size(centre, Vec2::splat(ICON)));
            ghost.add_turned(
                Sprite::of_thing(&thing),
                rect,
                Direction::Up,
                Color32::WHITE.gamma_multiply(0.6),
            );
            ghost.paint(&painter);
        }
    }
}
