//! The Cheats and Options menus.

use egui::{
    PopupCloseBehavior, RichText, Ui,
    containers::menu::{MenuButton, MenuConfig},
};
use tanchiki_shared::internal::{
    games::flag::{Cheats, Rules, Setup},
    rules::field,
};
use tanchiki_ui::{
    look::{number_field, widgets::caption},
    options::{choose_frame_rate, choose_speed},
    storage::Settings,
    tr,
};

const WIDTH: f32 = 320.0;

pub(super) fn draw(ui: &mut Ui, cheats: &mut Cheats, settings: &mut Settings, setup: &Setup) {
    menu(ui, tr!(ui, "cheats"), |ui| {
        for (is_on, name, hint) in [
            (&mut cheats.god_mode, tr!(ui, "god-mode"), tr!(ui, "god-mode-hint")),
            (&mut cheats.easy_move, tr!(ui, "easy-move"), tr!(ui, "easy-move-hint")),
            (&mut cheats.unlimited_ammo, tr!(ui, "unlimited-ammo"), tr!(ui, "unlimited-ammo-hint")),
            (
                &mut cheats.unattainable_flag,
                tr!(ui, "unattainable-flag"),
                tr!(ui, "unattainable-flag-hint"),
            ),
        ] {
            ui.checkbox(is_on, name).on_hover_text(hint);
        }
        ui.label(RichText::new(tr!(ui, "cheats-note")).small().weak());
    });
    menu(ui, tr!(ui, "options"), |ui| {
        caption(ui, &tr!(ui, "limit-of-tanks"));
        limit(
            ui,
            &tr!(ui, "limit-player"),
            "lives",
            &mut settings.limits.lives,
            setup.rules().lives,
        );
        limit(
            ui,
            &tr!(ui, "limit-opponent"),
            "enemies",
            &mut settings.limits.enemies,
            setup.enemies(),
        );
        ui.label(RichText::new(tr!(ui, "limit-note")).small().weak());
        ui.separator();
        caption(ui, &tr!(ui, "game-speed"));
        choose_speed(ui, &tr!(ui, "game-speed"), &mut settings.flag_speed);
        caption(ui, &tr!(ui, "frame-rate"));
        choose_frame_rate(ui, settings);
    });
}

/// A menu that stays open while things in it are switched.
fn menu(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    let config = MenuConfig::new()
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .style(egui::style::StyleModifier::default());
    MenuButton::new(title).config(config).ui(ui, |ui| {
        ui.set_width(WIDTH);
        // A menu's own layout would justify the notes.
        ui.vertical(contents);
    });
}

fn limit(ui: &mut Ui, name: &str, rule: &str, limit: &mut Option<u32>, own: u32) {
    let Ok(range) = field::<Rules>(rule).map(|field| field.range.clone()) else { return };
    let (mut is_set, mut number) = (limit.is_some(), limit.unwrap_or(own));
    let (_, is_typed) = egui::Sides::new().show(
        ui,
        |ui| ui.checkbox(&mut is_set, name),
        |ui| {
            let value = number_field(&mut number, |field| field.range(range).speed(0.2));
            ui.add_sized([64.0, 24.0], value).accessible_name(name).changed()
        },
    );
    *limit = (is_set || is_typed).then_some(number);
}
