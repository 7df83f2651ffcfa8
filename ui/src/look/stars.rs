use egui::{Color32, Context, Image};
use tanchiki_art::Sprite;

use super::Atlas;

/// One that has yet to be earned is only a shadow.
pub fn star_image(ctx: &Context, is_earned: bool, points: f32) -> Image<'static> {
    let tint =
        if is_earned { Color32::WHITE } else { Color32::from_rgba_unmultiplied(60, 80, 200, 110) };
    Atlas::image(ctx, Sprite::Star, points).tint(tint)
}
