use std::path::PathBuf;

use egui::{Button, MenuBar, Ui};
use tanchiki_platform::files::file_name;
use tanchiki_ui::{language::Translate, tr};

use crate::command::{Command, Commands, Entry};

pub(crate) enum MenuChoice {
    Command(Command),
    Recent(PathBuf),
}

pub(super) fn show(ui: &mut Ui, commands: &Commands, recent: &[PathBuf]) -> Option<MenuChoice> {
    let bar = MenuBar::new().style(roomy).config(egui::menu::MenuConfig::new().style(roomy));
    bar.ui(ui, |ui| show_entries(ui, &commands.menus(), recent)).inner
}

fn show_entries(ui: &mut Ui, entries: &[Entry<'_>], recent: &[PathBuf]) -> Option<MenuChoice> {
    entries.iter().fold(None, |chosen, entry| show_entry(ui, entry, recent).or(chosen))
}

fn show_entry(ui: &mut Ui, entry: &Entry<'_>, recent: &[PathBuf]) -> Option<MenuChoice> {
    match entry {
        Entry::Command(offer) => {
            let button = Button::new(ui.translate(&offer.label))
                .shortcut_text(offer.keys(ui))
                .selected(offer.is_on);
            ui.add_enabled(offer.is_available, button)
                .clicked()
                .then(|| MenuChoice::Command(offer.command.clone()))
        }
        Entry::Menu(title, entries) => ui
            .menu_button(ui.translate(title), |ui| show_entries(ui, entries, recent))
            .inner
            .flatten(),
        Entry::RecentFiles => {
            ui.menu_button(tr!(ui, "recent-files"), |ui| recent_files(ui, recent)).inner.flatten()
        }
        Entry::Separator => {
            ui.separator();
            None
        }
    }
}

fn recent_files(ui: &mut Ui, recent: &[PathBuf]) -> Option<MenuChoice> {
    if recent.is_empty() {
        ui.weak(tr!(ui, "no-recent-files"));
    }
    recent.iter().fold(None, |chosen, path| {
        let button = ui.button(file_name(path)).on_hover_text(path.display().to_string());
        button.clicked().then(|| MenuChoice::Recent(path.clone())).or(chosen)
    })
}

fn roomy(style: &mut egui::Style) {
    egui::menu::menu_style(style);
    style.spacing.button_padding.x = 8.0;
    style.spacing.item_spacing = egui::vec2(2.0, 1.0);
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}
