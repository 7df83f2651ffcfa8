use egui::{Context, Ui};
use tanchiki_shared::text::Language;

use crate::{
    look::widgets::{button_row, choice, dialog, focus_by_default, primary_button},
    storage::{GAME_SPEEDS, Profile, SCALES, Settings, Theme},
    tr,
};

/// Shows the settings, saving each change at once. Returns whether they stay open.
pub fn show_settings(ctx: &Context, profile: &mut Profile) -> bool {
    let mut edited = profile.settings().clone();
    let response = dialog(ctx, "settings", &tr!(ctx, "settings"), 520.0, |ui| {
        egui::Grid::new("choices").spacing([24.0, 10.0]).show(ui, |ui| choices(ui, &mut edited));
        ui.add_space(8.0);
        ui.checkbox(&mut edited.shake_and_flashes, tr!(ui, "setting-effects"));
        ui.checkbox(&mut edited.system_file_dialogs, tr!(ui, "setting-system-dialogs"));
        button_row(ui, |ui| {
            let button = primary_button(ui, tr!(ui, "done"));
            focus_by_default(&button);
            button.clicked()
        })
    });
    if edited != *profile.settings() {
        profile.change_settings(|settings| *settings = edited);
    }
    !(response.inner || response.should_close())
}

fn choices(ui: &mut Ui, settings: &mut Settings) {
    ui.label(tr!(ui, "setting-language"));
    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    choice(
        ui,
        &mut settings.language,
        [(None, tr!(ui, "language-system"))].into_iter().chain(languages),
    );
    ui.end_row();

    ui.label(tr!(ui, "setting-theme"));
    choice(
        ui,
        &mut settings.theme,
        [(Theme::Dark, tr!(ui, "theme-dark")), (Theme::Light, tr!(ui, "theme-light"))],
    );
    ui.end_row();

    ui.label(tr!(ui, "setting-scale"));
    choice(ui, &mut settings.scale, SCALES.map(|scale| (scale, format!("{scale} %"))));
    ui.end_row();

    ui.label(tr!(ui, "game-speed"));
    choice(ui, &mut settings.game_speed, GAME_SPEEDS.map(|speed| (speed, format!("{speed}×"))));
    ui.end_row();
}
