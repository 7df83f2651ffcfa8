//! What is drawn around the field and over its rim.

use egui::{Color32, Painter, Shape, Stroke, StrokeKind};
use tanchiki_shared::{Cell, internal::grid::Edges};
use tanchiki_ui::look::{
    Board,
    theme::{AMBER, INK, LEAF},
};

use super::scene::Props;
use crate::play::{effects::Effects, view::FrameInfo};

const BORDER: f32 = 5.0;

pub(super) fn draw(
    painter: &Painter,
    board: &Board,
    edges: Edges,
    props: Props<'_>,
    effects: &Effects,
    frame: FrameInfo,
) {
    border(painter, board, edges, effects.clock);
    point_to(painter, board, props.goal, AMBER);
    if let Some((_, cell)) = props.pickup {
        point_to(painter, board, cell, LEAF);
    }
    effects.paint_pain(painter, board, frame.shake_and_flashes);
}

/// A solid wall while the edges are closed, and running dashes once they are open.
fn border(painter: &Painter, board: &Board, edges: Edges, clock: f32) {
    match edges {
        Edges::Closed => {
            _ = painter.rect_stroke(
                board.rect(),
                1,
                (BORDER, Color32::from_rgb(98, 117, 139)),
                StrokeKind::Outside,
            );
        }
        Edges::Open => {
            let rect = board.rect().expand(BORDER / 2.0);
            let outline = [
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
                rect.left_top(),
            ];
            let dash = [board.cell / 2.0];
            painter.extend(Shape::dashed_line_with_offset(
                &outline,
                (BORDER - 1.0, LEAF),
                &dash,
                &dash,
                clock % 1.0 * board.cell,
            ));
        }
    }
}

/// On a field that scrolls, shows at the rim which way a cell is.
fn point_to(painter: &Painter, board: &Board, cell: Cell, colour: Color32) {
    let view = painter.clip_rect();
    let target = board.cell_rect(cell).center();
    if view.contains(target) {
        return;
    }
    let centre = view.shrink(30.0).clamp(target);
    let ahead = (target - centre).normalized();
    painter.circle(centre, 16.0, INK, (2.0, colour));
    let arrow =
        [ahead * 11.0, ahead.rot90() * 7.0 - ahead * 6.0, ahead.rot90() * -7.0 - ahead * 6.0];
    painter.add(Shape::convex_polygon(
        arrow.map(|corner| centre + corner).to_vec(),
        colour,
        Stroke::NONE,
    ));
}
