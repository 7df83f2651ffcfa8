//! The peak radar's own small screen: where the target will be, from where the shell would burst.

use egui::{Align2, FontId, Rect, StrokeKind, Ui, vec2};
use tanchiki_shared::internal::games::ring::World;
use tanchiki_ui::{
    look::theme::{AMBER, EMBER, GLASS, PHOSPHOR},
    tr,
};

pub(super) const HEIGHT: f32 = 104.0;

pub(super) fn draw(ui: &Ui, rect: Rect, world: &World) {
    let (painter, rules, lock) = (ui.painter_at(rect), world.rules(), world.lock());
    let is_direct = lock.is_some_and(|lock| lock.is_direct);
    let colour = if is_direct {
        AMBER
    } else {
        PHOSPHOR.gamma_multiply(if lock.is_some() { 0.9 } else { 0.3 })
    };
    painter.rect(rect, 6, GLASS, (1.5, colour), StrokeKind::Inside);
    let (centre, points_per_metre) =
        (rect.center(), (HEIGHT / 2.0 - 12.0) / rules.peak_band.0 as f32);
    painter.hline(rect.x_range(), centre.y, (1.0, colour.gamma_multiply(0.4)));
    painter.vline(centre.x, rect.y_range(), (1.0, colour.gamma_multiply(0.4)));
    painter.circle_stroke(centre, rules.direct_hit.0 as f32 * points_per_metre, (1.5, colour));
    let text = match lock {
        Some(lock) => {
            let aside = lock.bearing.0.to_radians() * world.player().range.0;
            let place = centre + vec2(aside as f32, -lock.beyond.0 as f32) * points_per_metre;
            painter.circle_filled(rect.shrink(7.0).clamp(place), 5.0, EMBER);
            if is_direct {
                tr!(ui, "sight-direct")
            } else {
                tr!(ui, "sight-miss", metres = lock.miss.0.round())
            }
        }
        None if world.radars_work() => tr!(ui, "sight-no-lock"),
        None => tr!(ui, "radars-off"),
    };
    painter.text(
        rect.min + vec2(8.0, 5.0),
        Align2::LEFT_TOP,
        text,
        FontId::proportional(13.0),
        if lock.is_some() { colour } else { PHOSPHOR.gamma_multiply(0.65) },
    );
}
