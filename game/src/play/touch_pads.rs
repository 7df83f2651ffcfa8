//! Where the controls for fingers go: a pad for each thumb.

use egui::{Frame, Key, Panel, Rect, Ui, Vec2, vec2};
use tanchiki_ui::{
    look::{Screen, theme::palette},
    storage::{Action, Settings},
    touch, tr,
};

use super::view::View;

/// Takes room for the left pad and the right: beside the field if that stays wide enough, and else under it.
pub(super) fn reserve(ui: &mut Ui) -> [Rect; 2] {
    let (room, frame) = (ui.available_size(), Frame::new().fill(palette(ui).backdrop));
    let side = if Screen::is_small(ui) && room.min_elem() < 500.0 { 164.0 } else { 200.0 };
    let mut take = |panel: Panel| {
        let panel = panel.exact_size(side).resizable(false).show_separator_line(false);
        panel.frame(frame).show(ui, |ui| ui.max_rect()).inner
    };
    if room.x - 2.0 * side >= 0.75 * room.y {
        let columns = [take(Panel::left("left-pad")), take(Panel::right("right-pad"))];
        columns.map(|column| {
            column.with_min_y((column.bottom() - 1.2 * side).max(column.top())).shrink(4.0)
        })
    } else {
        let row = take(Panel::bottom("pads"));
        let width = (row.width() / 2.0).min(1.2 * side);
        [row.with_max_x(row.left() + width), row.with_min_x(row.right() - width)]
            .map(|pad| pad.shrink(4.0))
    }
}

/// A stick for the first player, and a button for each other key that the game has.
pub(super) fn show_for_tank<V: View>(ui: &mut Ui, settings: &Settings) {
    let ([left, right], key) = (reserve(ui), |action| settings.keys.key(0, action));
    let side = left.size().min_elem();
    let ways: [Key; 4] = [Action::Up, Action::Left, Action::Down, Action::Right].map(key);
    touch::stick(
        ui,
        Rect::from_center_size(left.center(), Vec2::splat(side)),
        &tr!(ui, "action-drive"),
        ways,
    );
    let round = |offset: Vec2, share: f32, label: String, action| {
        let rect =
            Rect::from_center_size(right.center() + offset * side, Vec2::splat(share * side));
        if V::key_at(key(action), settings).is_some() {
            touch::button(ui, rect, &label, key(action), action == Action::Fire);
        }
    };
    round(vec2(0.2, 0.18), 0.6, tr!(ui, "touch-fire"), Action::Fire);
    round(vec2(-0.28, -0.28), 0.44, tr!(ui, "touch-boost"), Action::Boost);
}
