//! Where the designer drove, stopped and was hit.

use egui::{Color32, Painter, Shape, vec2};
use tanchiki::play::Trail;
use tanchiki_shared::internal::playtest::Hit;
use tanchiki_ui::look::{
    Board,
    theme::{EMBER, INK},
};

const TRAIL: Color32 = Color32::from_rgb(226, 150, 255);

pub(super) fn paint(painter: &Painter, board: &Board, trail: &Trail) {
    lines(painter, board, trail, TRAIL);
    for &stop in &trail.stops {
        painter.circle_stroke(board.at(stop), board.cell * 0.3, (2.5, TRAIL));
    }
    for &Hit { place, is_fatal, .. } in &trail.hits {
        let (centre, radius) = (board.at(vec2(place.x, place.y)), (board.cell * 0.3).max(5.0));
        if !is_fatal {
            painter.circle(centre, radius * 0.7, EMBER, (1.5, INK));
            continue;
        }
        painter.circle(centre, radius * 1.2, INK, (2.0, EMBER));
        for arm in [vec2(0.55, 0.55), vec2(0.55, -0.55)] {
            painter.line_segment(
                [centre - arm * radius, centre + arm * radius],
                (2.5, Color32::WHITE),
            );
        }
    }
}

pub(crate) fn lines(painter: &Painter, board: &Board, trail: &Trail, colour: Color32) {
    let clipped = painter.with_clip_rect(board.rect());
    for stretch in &trail.stretches {
        let points = stretch.iter().map(|&place| board.at(place)).collect();
        clipped.add(Shape::line(points, ((board.cell * 0.09).clamp(1.5, 4.0), colour)));
    }
}
