use egui::{
    Color32, Context, EventFilter, Id, Painter, Pos2, Rect, Response, Role, Sense, Ui, Vec2,
};
use tanchiki_shared::{Cell, Message, internal::runs::Standing, message};
use tanchiki_ui::{
    look::{
        Board, Viewport,
        theme::INK,
        widgets::{describe, focus_by_default},
    },
    tr,
};

use super::{CellTexture, HeatMap, LevelSettings, OpenLevel, Page};

/// What last moved the cursor, if it is on the canvas at all.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum InputSource {
    Away,
    Pointer(Pos2),
    /// With the cell that its cursor is in.
    Keyboard(Cell),
}

/// The one canvas, on which whichever level is shown is drawn.
pub(crate) struct Canvas {
    pub(crate) shows_grid: bool,
    pub(crate) shows_trail: bool,
    /// Where it was last drawn.
    pub(crate) rect: Rect,
    pub(crate) source: InputSource,
    heat: CellTexture<u8>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            shows_grid: true,
            shows_trail: true,
            rect: Rect::from_min_size(Pos2::ZERO, Vec2::splat(100.0)),
            source: InputSource::Away,
            heat: CellTexture::default(),
        }
    }
}

impl Canvas {
    pub(crate) fn id() -> Id {
        Id::unique("canvas")
    }

    pub(crate) fn viewport(&self, ctx: &Context, level: &OpenLevel) -> Viewport {
        Viewport {
            rect: self.rect,
            size: level.current().design.extent(),
            pixels_per_point: ctx.pixels_per_point(),
        }
    }

    pub(crate) fn board(&self, ctx: &Context, level: &OpenLevel) -> Board {
        level.camera.board(self.viewport(ctx, level))
    }

    pub(crate) fn has_keyboard_cursor(&self) -> bool {
        matches!(self.source, InputSource::Keyboard(_))
    }

    pub(crate) fn reveal(&self, ctx: &Context, level: &mut OpenLevel, cell: Cell) {
        level.camera.reveal(cell, self.viewport(ctx, level));
    }

    pub(crate) fn pan(&self, ctx: &Context, level: &mut OpenLevel, offset: Vec2) {
        level.camera.pan(offset, self.viewport(ctx, level));
    }

    /// Zooms at the pointer, or at the cursor, or failing both at the middle.
    pub(crate) fn zoom(&self, ctx: &Context, level: &mut OpenLevel, factor: f32) {
        let pivot = match self.source {
            InputSource::Pointer(point) => point,
            InputSource::Keyboard(cell) => {
                self.rect.clamp(self.board(ctx, level).cell_rect(cell).center())
            }
            InputSource::Away => self.rect.center(),
        };
        level.camera.zoom(factor, pivot, self.viewport(ctx, level));
    }

    /// Takes its place in `ui`, and pans and zooms by the wheel or by fingers. `is_in_front` is false while a menu or
    /// a dialog has the keyboard.
    pub(crate) fn interact(
        &mut self,
        ui: &Ui,
        level: &mut OpenLevel,
        is_in_front: bool,
    ) -> Response {
        self.rect = ui.max_rect();
        if let Some(fingers) = ui.multi_touch() {
            if is_in_front && self.rect.contains(fingers.start_pos) {
                self.pan(ui, level, fingers.translation_delta);
                level.camera.zoom(fingers.zoom_delta, fingers.center_pos, self.viewport(ui, level));
            }
        } else if matches!(self.source, InputSource::Pointer(_)) {
            let (factor, offset) =
                ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
            if (factor - 1.0).abs() > f32::EPSILON {
                self.zoom(ui, level, factor);
            }
            if offset != Vec2::ZERO {
                self.pan(ui, level, offset);
            }
        }
        let response = ui.interact(self.rect, Self::id(), Sense::click_and_drag());
        describe(&response, Role::Canvas, &tr!(ui, "canvas"));
        if is_in_front {
            focus_by_default(&response);
            let tab = ui.input(|input| input.modifiers.ctrl);
            let filter =
                EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, escape: true };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        }
        response
    }

    /// Returns whether there was one to draw. A stale one, of the level as it was before, is faint.
    pub(crate) fn heat_map(
        &mut self,
        painter: &Painter,
        board: &Board,
        found: Option<(&HeatMap, bool)>,
    ) -> bool {
        let Some((heat, is_stale)) = found.filter(|(heat, _)| heat.cells.size() == board.size)
        else {
            return false;
        };
        let strength = if is_stale { 0.45 } else { 1.0 };
        self.heat.paint(
            painter,
            &heat.cells,
            board.rect(),
            Color32::WHITE.gamma_multiply(strength),
        );
        true
    }

    /// One game's way, where the recorded games that `page` shows were given up, and what is pointed out.
    pub(crate) fn trail(&self, painter: &Painter, board: &Board, level: &OpenLevel, page: Page) {
        if let Some(shown) = level.trail().filter(|_| self.shows_trail) {
            shown.paint(painter, board);
        }
        let chosen = level.games.chosen().filter(|(_, group)| {
            page == Page::Playtest && group.level.design.extent() == board.size
        });
        for cell in
            chosen.iter().flat_map(|(_, group)| group.given_up()).filter_map(|(_, cell)| cell)
        {
            white_flag(painter, board.cell_rect(cell).center(), (0.4 * board.cell).max(7.0));
        }
        level.paint_frames(painter, board, page == Page::Playtest);
    }
}

fn white_flag(painter: &Painter, centre: Pos2, radius: f32) {
    let at = |x: f32, y: f32| centre + radius * Vec2::new(x, y);
    painter.circle(centre, radius, INK, (1.5, Color32::WHITE));
    painter.line_segment([at(-0.35, -0.6), at(-0.35, 0.6)], (1.5, Color32::WHITE));
    painter.rect_filled(Rect::from_min_max(at(-0.35, -0.55), at(0.5, 0.05)), 0, Color32::WHITE);
}

impl OpenLevel {
    /// The heat map that the Play-test page has chosen, while that is open, and whether it is stale.
    pub(crate) fn heat_map<'a>(&'a self, settings: &LevelSettings) -> Option<(&'a HeatMap, bool)> {
        let page = (settings.page == Page::Playtest).then_some(&settings.playtest_page)?;
        if let Some((version, group)) = self.games.chosen() {
            let is_stale = version.is_some() || group.kind.standing == Standing::LaterRound;
            return Some((group.digest().heat_map(page.heat)?, is_stale));
        }
        let result = self.playtest_state.result(page.skill)?;
        Some((result.digest.heat_map(page.heat)?, self.playtest_state.is_stale(result)))
    }

    /// What that heat map has counted in `cell`.
    pub(crate) fn heat_figure(&self, settings: &LevelSettings, cell: Cell) -> Option<Message> {
        let count = self.heat_map(settings)?.0.counts.get(cell)?;
        Some(message!("heat-figure", heat = settings.playtest_page.heat.label(), count = count))
    }

    /// What the canvas is to say of a file that cannot be read any more.
    pub(crate) fn trouble_banner(&self) -> Option<Message> {
        self.document.trouble().map(|cause| message!("file-spoilt", cause = cause.clone()))
    }
}
