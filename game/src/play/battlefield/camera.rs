//! Which part of the field is shown where.

use egui::{Rect, Ui, Vec2};
use tanchiki_shared::games::battlefield::{Battlefield, Tank};

use super::effects::Effects;
use crate::{look::Board, play::view::Moment};

/// A field whose cells would be smaller than this, in points, scrolls instead of shrinking.
const SMALLEST_CELL: f32 = 15.0;
const SCROLLING_CELL: f32 = 36.0;
const LARGEST_CELL: f32 = 72.0;
const MARGIN: f32 = 14.0;

/// The whole field if it can be read so. Otherwise each player has a part of `rect` that follows them.
pub(super) fn shots(
    ui: &Ui,
    rect: Rect,
    field: &Battlefield,
    effects: &Effects,
    moment: Moment,
) -> Vec<(Rect, Board)> {
    let (size, extent) = (field.map().size(), Board::extent(field.map().size()));
    let shake = if moment.shake_and_flashes { effects.shake() } else { Vec2::ZERO };
    let shot = |rect: Rect, cell: f32, tank: &Tank| {
        let half_view = (rect.shrink(MARGIN).size() / cell / 2.0).min(extent / 2.0);
        let focus = place_of(tank, moment).clamp(half_view, extent - half_view);
        (rect, Board::new(size, cell, focus + shake, rect.center(), ui.pixels_per_point()))
    };
    let (fitting, players) = (Board::cell_to_fit(size, rect.shrink(MARGIN)), field.players());
    match players {
        [first, second] if fitting < SMALLEST_CELL => {
            // The first player's keys are on the right of the keyboard.
            let (left, right) = rect.split_left_right_at_fraction(0.5);
            [(right, first), (left, second)]
                .map(|(half, tank)| shot(half.shrink(3.0), SCROLLING_CELL, tank))
                .into()
        }
        _ if fitting < SMALLEST_CELL => vec![shot(rect, SCROLLING_CELL, &players[0])],
        _ => vec![shot(rect, fitting.min(LARGEST_CELL), &players[0])],
    }
}

/// A tank's centre between two steps, measured in cells.
pub(super) fn place_of(tank: &Tank, moment: Moment) -> Vec2 {
    Board::place_of(tank.centre()) - Board::place_of(tank.last_move) * (1.0 - moment.blend)
}
