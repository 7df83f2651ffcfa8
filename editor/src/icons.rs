//! The editor's icons. They are drawn in white, and take the colour of the text around them.

use egui::{Button, Image, Response, Ui, Vec2};
use tanchiki_shared::internal::grid::Symmetry;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Icon {
    pub(crate) uri: &'static str,
    pub(crate) svg: &'static [u8],
}

/// The icon in the file of this name.
macro_rules! icon {
    ($name:literal) => {
        $crate::icons::Icon {
            uri: concat!("bytes://", $name, ".svg"),
            svg: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/icons/", $name, ".svg")),
        }
    };
}
pub(crate) use icon;

pub(crate) const EDIT: Icon = icon!("brush");
pub(crate) const PLAY: Icon = icon!("play");
pub(crate) const CLOSE: Icon = icon!("close");
pub(crate) const PLUS: Icon = icon!("plus");
pub(crate) const RESET: Icon = icon!("reset");
pub(crate) const DICE: Icon = icon!("dice");
pub(crate) const UP: Icon = icon!("up");
pub(crate) const DOWN: Icon = icon!("down");
pub(crate) const DUPLICATE: Icon = icon!("duplicate");
pub(crate) const EYE: Icon = icon!("eye");
pub(crate) const BIN: Icon = icon!("bin");
pub(crate) const ERROR: Icon = icon!("error");
pub(crate) const WARNING: Icon = icon!("warning");
pub(crate) const FINE: Icon = icon!("fine");

pub(crate) fn of_symmetry(symmetry: Symmetry) -> Icon {
    match symmetry {
        Symmetry::Off => icon!("symmetry_off"),
        Symmetry::LeftRight => icon!("symmetry_left_right"),
        Symmetry::TopBottom => icon!("symmetry_top_bottom"),
        Symmetry::Both => icon!("symmetry_both"),
        Symmetry::HalfTurn => icon!("symmetry_half_turn"),
    }
}

pub(crate) fn image(icon: Icon, side: f32) -> Image<'static> {
    Image::from_bytes(icon.uri, icon.svg).fit_to_exact_size(Vec2::splat(side))
}

/// Adds a button that has only a picture, `side` points square. `name` is its accessible name.
pub(crate) fn square_button(ui: &mut Ui, button: Button<'_>, side: f32, name: &str) -> Response {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, Vec2::splat(2.0));
    let response = ui.add_sized(Vec2::splat(side), button);
    ui.spacing_mut().button_padding = padding;
    response.accessible_name(name)
}

/// A small button with no frame until it is hovered.
pub(crate) fn quiet_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let button = Button::image(image(icon, 16.0))
        .image_tint_follows_text_color(true)
        .frame_when_inactive(false);
    square_button(ui, button, 24.0, name).on_hover_text(name)
}
