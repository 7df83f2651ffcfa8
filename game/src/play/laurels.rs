//! What a game's last card has to show for it: its stars, and the tally of what was destroyed.

use egui::{Align, Layout, RichText, Ui, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::Message;
use tanchiki_ui::{
    language::Translate,
    look::{Atlas, Screen, star_image},
    storage::Star,
};

/// They light up one after another.
const SECONDS_A_STAR: f64 = 0.3;

/// Each kind of enemy, with its name and how many fell.
pub(super) type Tally = Vec<(Sprite, Message, u32)>;

/// `stars` are those on offer, each with whether it was earned. The card has been shown for so many `seconds`.
pub(super) fn show_stars(ui: &mut Ui, stars: &[(Star, bool)], seconds: f64) {
    let side = if Screen::of(ui) == Screen::Sideways { 26.0 } else { 54.0 };
    if stars.is_empty() {
        return;
    }
    ui.columns(stars.len(), |columns| {
        for (nth, (ui, &(star, is_earned))) in columns.iter_mut().zip(stars).enumerate() {
            let is_lit = is_earned && seconds >= SECONDS_A_STAR * nth as f64;
            let name = RichText::new(ui.translate(&star.label())).size(14.0);
            let layout = if side < 40.0 {
                Layout::left_to_right(Align::Center)
            } else {
                Layout::top_down(Align::Center)
            };
            ui.allocate_ui_with_layout(vec2(ui.available_width(), side), layout, |ui| {
                ui.add(star_image(ui, is_lit, side));
                ui.label(if is_lit { name } else { name.weak() });
            });
        }
    });
}

pub(super) fn show_tally(ui: &mut Ui, tally: &Tally) {
    let mut fallen = tally.iter().filter(|&&(.., count)| count > 0).peekable();
    if fallen.peek().is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (sprite, name, count) in fallen {
            let name = ui.translate(name);
            ui.add(Atlas::image(ui, *sprite, 30.0).alt_text(&name)).on_hover_text(name);
            ui.label(RichText::new(format!("× {count}")).size(18.0));
            ui.add_space(14.0);
        }
    });
}
