use egui::{Button, Rect, Response, Shape, Stroke, Ui, Vec2, vec2};
use tanchiki_ui::{look::theme::palette, tr};

/// It offers to resume unless the game `is_playing`.
pub(super) fn pause_button(ui: &mut Ui, is_playing: bool, size: Vec2) -> Response {
    let name = if is_playing { tr!(ui, "pause") } else { tr!(ui, "resume") };
    let button = ui.add(Button::new("").min_size(size));
    let (centre, colour) = (button.rect.center(), palette(ui).text);
    if is_playing {
        for side in [-3.5, 3.5] {
            let bar = Rect::from_center_size(centre + vec2(side, 0.0), vec2(4.0, 14.0));
            ui.painter().rect_filled(bar, 1, colour);
        }
    } else {
        let corners = [vec2(-5.0, -7.0), vec2(7.0, 0.0), vec2(-5.0, 7.0)];
        let corners = corners.map(|corner| centre + corner).to_vec();
        ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
    button.accessible_name(name)
}
