//! What the editor draws over the map.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use tanchiki::play::Trail;
use tanchiki_shared::{
    Cell, Direction,
    internal::{
        games::{Route, Survey},
        grid::{Grid, Symmetry},
        map::{Map, Tile},
    },
};
use tanchiki_ui::look::{
    Board,
    theme::{AMBER, EMBER, INK, LEAF, SKY},
};

use crate::documents::tile_map::tools::Area;

/// In points. A smaller cell has no room for a figure.
const SMALLEST_LABELLED_CELL: f32 = 20.0;
const MOST_NAMED_ENTRIES: usize = 200;

pub(super) struct Overlays<'a> {
    pub(super) painter: &'a Painter,
    pub(super) board: Board,
}

impl Overlays<'_> {
    pub(super) fn grid(&self) {
        if !self.board.shows_sprites() {
            return;
        }
        let (clip, whole) = (self.painter.clip_rect(), self.board.rect());
        let Some((first, last)) = Cell::bounds(self.board.cells_in(clip)) else { return };
        let stroke =
            Stroke::new(1.0 / self.painter.pixels_per_point(), Color32::from_black_alpha(60));
        for column in first.column..=last.column {
            self.painter.vline(
                self.board.cell_rect(Cell::new(column, 0)).left(),
                whole.y_range(),
                stroke,
            );
        }
        for row in first.row..=last.row {
            self.painter.hline(
                whole.x_range(),
                self.board.cell_rect(Cell::new(0, row)).top(),
                stroke,
            );
        }
    }

    pub(super) fn axes(&self, symmetry: Symmetry) {
        let (rect, stroke) =
            (self.board.rect().expand(8.0), Stroke::new(1.5, SKY.gamma_multiply(0.8)));
        if matches!(symmetry, Symmetry::LeftRight | Symmetry::Both) {
            self.painter.vline(rect.center().x, rect.y_range(), stroke);
        }
        if matches!(symmetry, Symmetry::TopBottom | Symmetry::Both) {
            self.painter.hline(rect.x_range(), rect.center().y, stroke);
        }
        if symmetry == Symmetry::HalfTurn {
            self.painter.circle_stroke(rect.center(), 9.0, stroke);
            self.painter.circle_filled(rect.center(), 2.5, stroke.color);
        }
    }

    /// Green if the way is open, and amber with rings on the walls to shoot if not.
    pub(super) fn route(&self, route: &Route, map: &Map) {
        let colour = if route.is_open() { LEAF } else { AMBER };
        let mut way = Trail::default();
        for &cell in &route.cells {
            way.extend_to(Board::middle_of(cell));
        }
        way.paint_way(self.painter, &self.board, colour.gamma_multiply(0.8));
        for &wall in route.cells.iter().filter(|&&cell| map.get(cell) == Some(Tile::Concrete)) {
            self.painter.circle(
                self.board.cell_rect(wall).center(),
                self.board.cell * 0.25,
                INK.gamma_multiply(0.6),
                (2.0, colour),
            );
        }
    }

    /// Problems' cells, whose base is whose, and rings to find the ends by when they are tiny.
    pub(super) fn landmarks(&self, map: &Map, survey: &Survey) {
        for (problem, cell) in
            survey.problems.iter().filter_map(|problem| Some((problem, problem.cell?)))
        {
            self.frame(cell, 2.0, if problem.is_error() { EMBER } else { AMBER });
        }
        if !self.board.shows_sprites() {
            let ends = survey.route.iter().flat_map(|route| {
                [(route.cells.first(), SKY), (route.cells.last(), Color32::WHITE)]
            });
            for (&cell, colour) in ends.filter_map(|(cell, colour)| Some((cell?, colour))) {
                self.painter.circle_stroke(self.board.cell_rect(cell).center(), 7.0, (2.0, colour));
            }
        } else if survey.census.of(Tile::Base) > 1 {
            for (player, base) in (1..=2).zip(map.find(Tile::Base)) {
                let corner = self.board.cell_rect(base).right_top() + vec2(-3.0, 3.0);
                self.painter.circle_filled(corner, 7.5, SKY);
                self.painter.text(
                    corner,
                    Align2::CENTER_CENTER,
                    player,
                    FontId::proportional(12.0),
                    INK,
                );
            }
        }
    }

    pub(super) fn hit_counts(&self, hits: &Grid<f32>) {
        if self.board.cell < SMALLEST_LABELLED_CELL {
            return;
        }
        let font = FontId::proportional((self.board.cell * 0.4).round().clamp(10.0, 16.0));
        for cell in self.board.cells_in(self.painter.clip_rect()) {
            let Some(count) = hits.get(cell).map(f32::round).filter(|&count| count > 0.0) else {
                continue;
            };
            for (shift, colour) in [(Vec2::splat(1.0), INK), (Vec2::ZERO, Color32::WHITE)] {
                let centre = self.board.cell_rect(cell).center() + shift;
                self.painter.text(centre, Align2::CENTER_CENTER, count, font.clone(), colour);
            }
        }
    }

    /// The cells that waves know the entries by.
    pub(super) fn entry_names(&self, map: &Map) {
        let shown = self.board.cells_in(self.painter.clip_rect());
        for cell in shown.filter(|&cell| map[cell] == Tile::Entry).take(MOST_NAMED_ENTRIES) {
            let name = self.painter.layout_no_wrap(
                cell.to_string(),
                FontId::proportional(12.0),
                Color32::WHITE,
            );
            let rect = Align2::CENTER_BOTTOM
                .anchor_size(self.board.cell_rect(cell).center_top(), name.size());
            self.painter.rect_filled(rect.expand2(vec2(3.0, 0.0)), 3, INK);
            self.painter.galley(rect.min, name, Color32::WHITE);
        }
    }

    pub(super) fn cursor(&self, cell: Cell) {
        self.frame(cell, 0.0, Color32::WHITE);
    }

    fn frame(&self, cell: Cell, gap: f32, colour: Color32) {
        let rect = Rect::from_center_size(
            self.board.cell_rect(cell).center(),
            Vec2::splat(self.board.cell.max(10.0) + 2.0 * gap),
        );
        self.painter.rect_stroke(rect, 3, (4.0, INK), StrokeKind::Outside);
        self.painter.rect_stroke(rect.expand(1.0), 3, (2.0, colour), StrokeKind::Outside);
    }

    /// Draws the border of an area, unless the cells are too small for it to tell anything.
    pub(super) fn outline(&self, area: &Area, colour: Color32) {
        if !self.board.shows_sprites() {
            return;
        }
        let mut edges = Vec::new();
        for cell in self.board.cells_in(self.painter.clip_rect()).filter(|&cell| area[cell]) {
            let rect = self.board.cell_rect(cell);
            let corners: [Pos2; 5] = [
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
                rect.left_top(),
            ];
            for (side, ends) in Direction::ALL.into_iter().zip(corners.windows(2)) {
                if area.get(cell.step(side)) != Some(true) {
                    edges.push(Rect::from_points(ends));
                }
            }
        }
        // The dark rim shows it on snow and ice.
        for (margin, colour) in [(2.0, Color32::BLACK), (1.0, colour)] {
            for edge in &edges {
                self.painter.rect_filled(edge.expand(margin), 0, colour);
            }
        }
    }
}
