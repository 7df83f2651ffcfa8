use egui::{Context, Id, PointerButton, Rect};
use tanchiki_shared::{Cell, Problem, games::ring::Point, map::Tile, playtest::Position};
use tanchiki_ui::look::{Board, Viewport};

use super::cell_texture::CellTexture;
use crate::tab::Tab;

/// What last moved the cursor, if it is on the canvas at all.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum InputSource {
    Away,
    Pointer(egui::Pos2),
    Keyboard,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drag {
    Tool(PointerButton),
    Pan(PointerButton),
}

/// The one canvas, which shows whichever tab is active.
pub(crate) struct Canvas {
    pub(crate) shows_grid: bool,
    pub(crate) shows_route: bool,
    pub(crate) shows_trail: bool,
    /// Where it was last drawn.
    pub(super) rect: Rect,
    pub(super) source: InputSource,
    pub(super) drag: Option<Drag>,
    /// In an arena: the keyboard's cursor, and the way from the pointer to the object that it holds.
    pub(super) arena_cursor: Point,
    pub(super) grip: Option<Point>,
    pub(crate) minimap: CellTexture<Tile>,
    /// The map on a canvas that is zoomed far out.
    pub(super) overview: CellTexture<Tile>,
    pub(super) hover_overview: CellTexture<Tile>,
    pub(super) unreachable: CellTexture<bool>,
    pub(super) selection: CellTexture<bool>,
    pub(super) heat: CellTexture<u8>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            shows_grid: true,
            shows_route: true,
            shows_trail: true,
            rect: Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(100.0)),
            source: InputSource::Away,
            drag: None,
            arena_cursor: Point::CENTRE,
            grip: None,
            minimap: CellTexture::default(),
            overview: CellTexture::default(),
            hover_overview: CellTexture::default(),
            unreachable: CellTexture::default(),
            selection: CellTexture::default(),
            heat: CellTexture::default(),
        }
    }
}

impl Canvas {
    pub(super) fn id() -> Id {
        Id::unique("canvas")
    }

    pub(crate) fn viewport(&self, ctx: &Context, tab: &Tab) -> Viewport {
        Viewport {
            rect: self.rect,
            size: tab.level().design.extent(),
            pixels_per_point: ctx.pixels_per_point(),
        }
    }

    pub(crate) fn board(&self, ctx: &Context, tab: &Tab) -> Board {
        tab.camera.board(self.viewport(ctx, tab))
    }

    /// The cell that a click or Enter would be on. It may be beyond the map.
    pub(crate) fn aimed_cell(&self, ctx: &Context, tab: &Tab) -> Option<Cell> {
        match self.source {
            InputSource::Away => None,
            InputSource::Pointer(point) => Some(self.board(ctx, tab).cell_at(point)),
            InputSource::Keyboard => Some(tab.level().design.extent().clamp(tab.cursor)),
        }
    }

    /// Puts the keyboard's cursor on `cell`, and brings that into view.
    pub(crate) fn point_at(&mut self, ctx: &Context, tab: &mut Tab, cell: Cell) {
        let viewport = self.viewport(ctx, tab);
        (tab.cursor, self.source) = (viewport.size.clamp(cell), InputSource::Keyboard);
        tab.camera.reveal(tab.cursor, viewport);
    }

    pub(crate) fn show_problem(&mut self, ctx: &Context, tab: &mut Tab, problem: &Problem) {
        if let Some(cell) = problem.cell {
            self.point_at(ctx, tab, cell);
        }
        tab.arena_selection.choose(problem.object);
        if let Some((_, object)) = tab.arena_selection.chosen(&tab.session.document) {
            let (cell, viewport) = (Position::from(object.at).cell(), self.viewport(ctx, tab));
            tab.camera.reveal(cell, viewport);
        }
    }

    /// Zooms at the pointer, or at the cursor, or failing both at the middle.
    pub(crate) fn zoom(&self, ctx: &Context, tab: &mut Tab, factor: f32) {
        let pivot = match self.source {
            InputSource::Pointer(point) => point,
            InputSource::Keyboard => {
                self.rect.clamp(self.board(ctx, tab).cell_rect(tab.cursor).center())
            }
            InputSource::Away => self.rect.center(),
        };
        tab.camera.zoom(factor, pivot, self.viewport(ctx, tab));
    }
}
