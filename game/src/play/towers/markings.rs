//! What is drawn over the field to build by: ranges, the tower in hand, and where a wave will come.

use egui::{Align2, Color32, FontId, Painter, Rect, StrokeKind, Ui, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Cell, Direction,
    internal::{
        games::towers::{Figures, Refusal, Tower, TowerKind, Walks, World},
        map::Tile,
        units::Span,
    },
};
use tanchiki_ui::{
    look::{
        Board, SpriteBatch,
        theme::{AMBER, EMBER, INK, colour_of_tower},
    },
    tr,
};

use super::build_cursor::BuildCursor;

pub(super) struct Markings<'a> {
    pub(super) ui: &'a Ui,
    pub(super) painter: Painter,
    pub(super) board: Board,
    pub(super) world: &'a World,
}

impl Markings<'_> {
    /// Rings each entry that the next wave will take, with a badge of the first monster to come by it.
    pub(super) fn entries(&self, clock: f32) {
        let Some(wave) = self.world.next_wave() else { return };
        let (side, mut badges) = (self.board.cell, SpriteBatch::new(self.ui, self.board.cell));
        let shown = self.board.cells_in(self.painter.clip_rect());
        for cell in shown.filter(|&cell| self.world.map()[cell] == Tile::Entry) {
            let first = wave.0.iter().find(|group| group.entry.is_none_or(|entry| entry == cell));
            let Some(group) = first else { continue };
            let centre = self.board.cell_rect(cell).center();
            self.beckon(cell, AMBER, clock);
            let badge =
                self.board.rect().shrink(0.4 * side).clamp(centre + vec2(0.75, -0.75) * side);
            self.painter.circle(badge, side * 0.4, INK, (2.0, AMBER));
            badges.add(
                Sprite::Monster(group.kind, false),
                Rect::from_center_size(badge, vec2(side, side) * 0.8),
            );
        }
        badges.paint(&self.painter);
    }

    /// A ring, and another that keeps spreading from it.
    pub(super) fn beckon(&self, cell: Cell, colour: Color32, clock: f32) {
        let (centre, side, spread) =
            (self.board.cell_rect(cell).center(), self.board.cell, clock.fract());
        self.painter.circle_stroke(centre, side * 0.56, (2.5, colour));
        self.painter.circle_stroke(
            centre,
            side * (0.56 + 0.5 * spread),
            (3.0, colour.gamma_multiply(1.0 - spread)),
        );
    }

    pub(super) fn build_cursor(&self, build_cursor: &BuildCursor, walks: &Walks) {
        if let Some(tower) = build_cursor.chosen(self.world) {
            self.chosen(tower);
        }
        let Some(cell) = build_cursor.cursor() else { return };
        match (self.world.economy().tower_at(cell), build_cursor.held()) {
            (Some(tower), _) => {
                self.range(cell, tower.figures.range, Color32::from_white_alpha(70));
            }
            (None, Some(kind)) => self.ghost(kind, cell, walks),
            (None, None) => {}
        }
        let is_bold = build_cursor.keyboard_cursor().is_some();
        self.frame(cell, if is_bold { Color32::WHITE } else { Color32::from_white_alpha(60) });
    }

    /// Its range, and faintly the range that an upgrade would give it.
    fn chosen(&self, tower: &Tower) {
        let colour = colour_of_tower(tower.kind);
        self.range(tower.cell, tower.figures.range, colour);
        if let Some(next) = tower.next_figures(self.world.rules()) {
            let centre = self.board.cell_rect(tower.cell).center();
            self.on_field().circle_stroke(
                centre,
                next.range.cells() * self.board.cell,
                (1.0, colour.gamma_multiply(0.4)),
            );
        }
        self.frame(tower.cell, AMBER);
    }

    fn ghost(&self, kind: TowerKind, cell: Cell, walks: &Walks) {
        let (ui, world) = (self.ui, self.world);
        let Figures { range, price, .. } = Figures::of(kind, 1, world.rules());
        let refusal = world.economy().check_building(kind, cell, world.map(), world.rules()).err();
        self.range(
            cell,
            range,
            if refusal.is_none() { colour_of_tower(kind) } else { Color32::GRAY },
        );
        let mut batch = SpriteBatch::new(ui, self.board.cell);
        let tint = Color32::WHITE.gamma_multiply(if refusal.is_none() { 0.9 } else { 0.45 });
        for sprite in [Sprite::Tower(kind), Sprite::Gun(kind)] {
            batch.add_turned(sprite, self.board.cell_rect(cell), Direction::Up, tint);
        }
        batch.paint(&self.painter);

        let text = match (refusal, walks.prospect(kind, cell).hit_rate()) {
            (Some(Refusal::NoSite), _) => tr!(ui, "ghost-no-site"),
            (_, Some(rate)) => tr!(ui, "ghost-hits", price = price, rate = rate.0),
            (_, None) => tr!(ui, "ghost-out-of-range", price = price),
        };
        self.tag(cell, text, if refusal.is_none() { Color32::WHITE } else { EMBER });
    }

    fn tag(&self, cell: Cell, text: String, colour: Color32) {
        let text = self.painter.layout_no_wrap(text, FontId::proportional(13.0), colour);
        let (size, room) = (text.size() + vec2(12.0, 6.0), self.painter.clip_rect());
        let under = self.board.cell_rect(cell).center_bottom() + vec2(0.0, 6.0);
        let wanted = Align2::CENTER_TOP.anchor_size(under, size).min;
        let rect = Rect::from_min_size(wanted.min(room.max - size).max(room.min), size);
        self.painter.rect_filled(rect, 5, INK.gamma_multiply(0.88));
        self.painter.galley(rect.center() - text.size() / 2.0, text, colour);
    }

    fn range(&self, cell: Cell, range: Span, colour: Color32) {
        let (centre, radius) =
            (self.board.cell_rect(cell).center(), range.cells() * self.board.cell);
        self.on_field().circle(
            centre,
            radius,
            colour.gamma_multiply(0.06),
            (2.0, colour.gamma_multiply(0.8)),
        );
    }

    fn frame(&self, cell: Cell, colour: Color32) {
        self.painter.rect_stroke(self.board.cell_rect(cell), 4, (2.0, colour), StrokeKind::Outside);
    }

    fn on_field(&self) -> Painter {
        self.painter.with_clip_rect(self.board.rect())
    }
}
