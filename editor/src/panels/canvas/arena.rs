//! The canvas of a level of the Ring.

use egui::{
    Align2, Color32, CursorIcon, FontId, Key, Painter, PointerButton, Pos2, Rect, Response, Shape,
    Ui, Vec2, vec2,
};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Direction,
    games::ring::{Metres, Object, Point, Setup, Thing},
    message,
    playtest::Position,
};
use tanchiki_ui::{
    input::InputFilter,
    language::Translate,
    look::{
        Board, SpriteBatch,
        theme::{AMBER, EMBER, INK, SKY},
    },
};

use super::{
    overlays::Overlays,
    picture::Layer,
    state::{Canvas, InputSource},
};
use crate::{
    tab::Tab,
    tools::{ArenaSelection, ToolSettings, objects_of},
};

/// In points, at any zoom.
const ICON: f32 = 24.0;
const GROUND: Color32 = Color32::from_rgb(57, 64, 47);
/// How far an arrow key moves an object or the cursor, and how far with Shift.
const STRIDES: (Metres, Metres) = (Metres(50.0), Metres(5.0));
/// With more objects than this in view, only the chosen one is labelled.
const MOST_LABELS: usize = 24;

fn on_screen(board: &Board, point: Point) -> Pos2 {
    let Position { x, y } = point.into();
    board.at(vec2(x, y))
}

fn in_arena(board: &Board, point: Pos2) -> Point {
    let place = (point - board.origin) / board.cell;
    Position { x: place.x, y: place.y }.into()
}

fn in_points(board: &Board, distance: Metres) -> f32 {
    (distance.0 / Point::CELL.0) as f32 * board.cell
}

impl Canvas {
    /// The place that a click or Enter would be on.
    pub(crate) fn aimed_point(&self, ui: &Ui, tab: &Tab) -> Option<Point> {
        match self.source {
            InputSource::Away => None,
            InputSource::Pointer(point) => Some(in_arena(&self.board(ui, tab), point).rounded()),
            InputSource::Keyboard => Some(self.arena_cursor),
        }
    }

    pub(super) fn work_on_arena(
        &mut self,
        ui: &Ui,
        response: &Response,
        tab: &mut Tab,
        tool_settings: &mut ToolSettings,
    ) {
        // The designer's own objects are out of sight, so none is to be edited.
        if tab.session.is_proposing() {
            tab.arena_selection.choose(None);
        }
        if ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed()) {
            self.source = response
                .hover_pos()
                .or(response.interact_pointer_pos())
                .map_or(InputSource::Away, InputSource::Pointer);
        }
        let board = self.board(ui, tab);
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
            self.press_on_arena(in_arena(&board, point), erases, &board, tab, tool_settings);
        }
        let drags = response.dragged_by(PointerButton::Primary)
            || response.drag_stopped_by(PointerButton::Primary);
        match (self.grip, self.aimed_point(ui, tab)) {
            (Some(grip), Some(point)) if drags && !pans => {
                tab.arena_selection.move_to(&mut tab.session.document, |_| point + grip);
            }
            _ if response.dragged() => {
                tab.camera.pan(response.drag_delta(), self.viewport(ui, tab));
            }
            _ => {}
        }
        if response.has_focus() {
            self.type_on_arena(ui, &board, tab, tool_settings);
        }
    }

    /// Takes hold of an object, or else places one.
    fn press_on_arena(
        &mut self,
        point: Point,
        erases: bool,
        board: &Board,
        tab: &mut Tab,
        tool_settings: &mut ToolSettings,
    ) {
        tab.session.finish(tool_settings);
        let (document, reach) =
            (&mut tab.session.document, Point::CELL * f64::from(ICON * 0.6 / board.cell));
        let near = ArenaSelection::object_near(objects_of(document), point, reach);
        tab.arena_selection.choose(near);
        self.grip = tab.arena_selection.chosen(document).map(|(_, object)| object.at - point);
        if erases {
            tab.arena_selection.delete(document);
        } else if let Some(thing) =
            tool_settings.arena.thing_for(tool_settings.arena.tool).filter(|_| near.is_none())
        {
            ArenaSelection::add(document, Object { thing, at: point });
        }
    }

    fn type_on_arena(
        &mut self,
        ui: &Ui,
        board: &Board,
        tab: &mut Tab,
        tool_settings: &mut ToolSettings,
    ) {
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
        if way != Point::default() && tab.arena_selection.chosen(&tab.session.document).is_some() {
            tab.arena_selection.move_to(&mut tab.session.document, |at| at + way);
        } else if way != Point::default() {
            (self.arena_cursor, self.source) = (self.arena_cursor + way, InputSource::Keyboard);
            tab.camera.reveal(Position::from(self.arena_cursor).cell(), self.viewport(ui, tab));
        }
        if enters && tab.session.is_proposing() {
            tab.session.finish(tool_settings);
        } else if enters {
            self.source = InputSource::Keyboard;
            self.press_on_arena(self.arena_cursor, false, board, tab, tool_settings);
        }
    }

    pub(super) fn draw_arena(
        &mut self,
        ui: &Ui,
        tab: &Tab,
        tool_settings: &ToolSettings,
        layer: Layer,
    ) {
        let (level, board, painter) =
            (tab.session.shown_level(), self.board(ui, tab), ui.painter_at(self.rect));
        let Some(setup) = level.ring() else { return };
        let plan = Plan { ui, painter: &painter, board, setup };
        plan.ground(self.shows_grid);
        self.heat_map(&painter, &board, tab, layer);
        if let Some(trail) = tab.trail().filter(|_| self.shows_trail) {
            Overlays { painter: &painter, board }.trail(trail);
        }
        let chosen = tab.arena_selection.chosen(&tab.session.document);
        plan.objects(chosen.map(|(nth, _)| nth));
        for object in tab
            .validator
            .survey()
            .problems
            .iter()
            .filter_map(|problem| setup.objects.get(problem.object?))
        {
            painter.circle_stroke(on_screen(&board, object.at), ICON * 0.8, (2.5, EMBER));
        }
        let Some(point) = self.aimed_point(ui, tab) else { return };
        let centre = on_screen(&board, point);
        if self.source == InputSource::Keyboard {
            painter.circle_stroke(centre, ICON * 0.6, (2.0, Color32::WHITE));
        }
        if setup
            .objects
            .iter()
            .any(|object| on_screen(&board, object.at).distance(centre) <= ICON * 0.6)
        {
            ui.set_cursor_icon(CursorIcon::Move);
        } else if let Some(thing) = tool_settings.arena.thing_for(tool_settings.arena.tool) {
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

struct Plan<'a> {
    ui: &'a Ui,
    painter: &'a Painter,
    board: Board,
    setup: &'a Setup,
}

impl Plan<'_> {
    fn ground(&self, shows_grid: bool) {
        const FIGURE_WIDTH: f32 = 34.0;
        let is_roomy = in_points(&self.board, Metres(500.0)) >= FIGURE_WIDTH;
        let step = if is_roomy { 500 } else { 1000 };
        let (rules, centre) = (self.setup.rules(), on_screen(&self.board, Point::CENTRE));
        let (radius, faint) =
            (in_points(&self.board, rules.ring_diameter * 0.5), Color32::from_white_alpha(110));
        self.painter.circle(centre, radius, GROUND, (4.0, Color32::from_rgb(98, 117, 139)));
        for metres in
            (step..*Setup::COORDINATES.end() as usize).step_by(step).filter(|_| shows_grid)
        {
            let (whole, line) = (self.board.rect(), (1.0, Color32::from_black_alpha(70)));
            let corner = on_screen(&self.board, Point { x: metres as f64, y: metres as f64 });
            self.painter.vline(corner.x, whole.y_range(), line);
            self.painter.hline(whole.x_range(), corner.y, line);
            let (shown, font, colour) = (
                whole.intersect(self.painter.clip_rect()),
                FontId::proportional(11.0),
                self.ui.visuals().weak_text_color(),
            );
            self.painter.text(
                Pos2::new(corner.x, shown.bottom()),
                Align2::CENTER_BOTTOM,
                metres,
                font.clone(),
                colour,
            );
            self.painter.text(
                Pos2::new(shown.left() + 2.0, corner.y),
                Align2::LEFT_CENTER,
                metres,
                font,
                colour,
            );
        }
        self.painter.circle(
            centre,
            in_points(&self.board, rules.zone_radius()),
            SKY.gamma_multiply(0.25),
            (2.0, SKY),
        );
        let earshot = in_points(&self.board, rules.engine_earshot);
        let ring: Vec<Pos2> = (0..=90)
            .map(|step| centre + Vec2::angled((step as f32 * 4.0).to_radians()) * earshot)
            .collect();
        self.painter.extend(Shape::dashed_line(&ring, (1.0, faint), 6.0, 6.0));
        self.painter.text(
            centre - vec2(0.0, earshot + 4.0),
            Align2::CENTER_BOTTOM,
            self.ui.translate(&message!("earshot")),
            FontId::proportional(11.0),
            faint,
        );
    }

    fn objects(&self, chosen: Option<usize>) {
        let places = self
            .setup
            .objects
            .iter()
            .enumerate()
            .map(|(nth, object)| (nth, object, on_screen(&self.board, object.at)));
        let shown: Vec<_> = places
            .filter(|&(.., centre)| self.painter.clip_rect().expand(ICON).contains(centre))
            .collect();
        let mut icons = SpriteBatch::new(self.ui, ICON);
        for &(_, object, centre) in &shown {
            icons.add(
                Sprite::of_thing(&object.thing),
                Rect::from_center_size(centre, Vec2::splat(ICON)),
            );
        }
        icons.paint(self.painter);
        for &(nth, object, centre) in
            shown.iter().filter(|&&(nth, ..)| shown.len() <= MOST_LABELS || chosen == Some(nth))
        {
            self.label(&object.thing, centre);
            if chosen == Some(nth) {
                self.painter.circle_stroke(centre, ICON * 0.7, (2.0, AMBER));
                if !matches!(object.thing, Thing::Bonus(_)) {
                    let range = in_points(&self.board, self.setup.rules().most_range);
                    self.painter.circle(centre, range, EMBER.gamma_multiply(0.08), (1.0, EMBER));
                }
            }
        }
    }

    /// What its icon does not show.
    fn label(&self, thing: &Thing, centre: Pos2) {
        let words: Vec<String> = match thing {
            Thing::Tank(crew) => {
                crew.traits.iter().map(|known| self.ui.translate(&known.label())).collect()
            }
            Thing::Bonus(kind) => vec![self.ui.translate(&kind.label())],
            Thing::Fortress => Vec::new(),
        };
        for (shift, colour) in [(Vec2::splat(1.0), INK), (Vec2::ZERO, Color32::WHITE)] {
            let under = centre + vec2(0.0, ICON * 0.8) + shift;
            self.painter.text(
                under,
                Align2::CENTER_TOP,
                words.join("\n"),
                FontId::proportional(11.0),
                colour,
            );
        }
    }
}
