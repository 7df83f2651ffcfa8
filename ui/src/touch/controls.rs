//! How the controls for fingers look.

use egui::{
    Align, CornerRadius, FontId, Key, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, text::LayoutJob,
    vec2,
};

use super::translator::{Control, Touch};
use crate::look::{
    theme::{AMBER, INK, palette},
    widgets::describe,
};

/// `rect` cut into equal parts, in reading order.
pub fn cells(rect: Rect, columns: u8, rows: u8) -> impl Iterator<Item = Rect> {
    let size = rect.size() / vec2(columns.into(), rows.into());
    let places = (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)));
    places.map(move |(column, row)| {
        Rect::from_min_size(rect.min + size * vec2(column.into(), row.into()), size)
    })
}

/// Holds `key` while a finger is on it. The one that `is_main` stands out.
pub fn button(ui: &Ui, rect: Rect, label: &str, key: Key, is_main: bool) {
    let is_held = offer(ui, Control::Button(rect, key), rect, label).is_some();
    let colours = palette(ui);
    let (fill, ink) = match (is_main, is_held) {
        (_, true) => (colours.text, colours.panel),
        (true, false) => (AMBER, INK),
        (false, false) => (colours.control, colours.text),
    };
    let is_round = rect.width() >= 64.0 && (rect.aspect_ratio() - 1.0).abs() < 0.01;
    let radius = if is_round { CornerRadius::from(rect.width() / 2.0) } else { 8.into() };
    ui.painter().rect_filled(rect.shrink(2.0), radius, fill);
    let (usual, room) =
        (FontId::proportional(if is_round { 16.0 } else { 12.5 }), rect.width() - 4.0);
    let width_of =
        |word: &str| ui.painter().layout_no_wrap(word.into(), usual.clone(), ink).size().x;
    // A long word is made smaller rather than broken.
    let share = (0.95 * room / label.split(' ').map(width_of).fold(1.0, f32::max)).min(1.0);
    let font = FontId::proportional((2.0 * share * usual.size).floor() / 2.0);
    let job = LayoutJob::simple(label.into(), font, ink, room);
    let text = ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job });
    ui.painter().galley(rect.center() - Vec2::Y * text.size().y / 2.0, text, ink);
}

/// Holds one of `keys`, which are for up, left, down and right.
pub fn stick(ui: &Ui, rect: Rect, label: &str, keys: [Key; 4]) {
    let offset = offer(ui, Control::Stick(rect, keys), rect, label);
    let (painter, colours, radius) = (ui.painter(), palette(ui), rect.width() / 2.0);
    painter.circle(rect.center(), radius - 2.0, colours.card, Stroke::new(1.5, colours.line));
    for way in [Vec2::UP, Vec2::LEFT, Vec2::DOWN, Vec2::RIGHT] {
        let (tip, base) = (way * 0.88, way * 0.7);
        let corners = [tip, base + way.rot90() * 0.15, base - way.rot90() * 0.15];
        let corners = corners.map(|corner| rect.center() + corner * radius).to_vec();
        painter.add(Shape::convex_polygon(corners, colours.weak_text, Stroke::NONE));
    }
    let fill = if offset.is_some() { AMBER } else { colours.control };
    let tilt = offset.map_or(Vec2::ZERO, |it| it.normalized() * it.length().min(0.55 * radius));
    painter.circle(rect.center() + tilt, 0.4 * radius, fill, Stroke::new(1.5, colours.weak_text));
}

fn offer(ui: &Ui, control: Control, rect: Rect, label: &str) -> Option<Vec2> {
    describe(&ui.interact(rect, ui.scope_id().with(label), Sense::hover()), Role::Button, label);
    // Where a card lies over it, a finger is meant for the card.
    let is_uncovered = ui.layer_id_at(rect.center()).is_none_or(|layer| layer == ui.layer_id());
    is_uncovered.then(|| Touch::offer(ui, control))?
}
