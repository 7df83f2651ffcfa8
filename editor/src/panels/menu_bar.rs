use std::path::PathBuf;

use egui::{Button, MenuBar, Ui};
use tanchiki_platform::files::file_name;
use tanchiki_shared::games::GameKind;
use tanchiki_ui::{language::Translate, tr};

use crate::command::{Command, Entry, menus};

/// How a command stands at the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CommandState {
    Unavailable,
    Available,
    /// A switch that is on, or the choice that is made.
    On,
}

pub(crate) enum MenuChoice {
    Command(Command),
    Recent(PathBuf),
}

pub(crate) struct Menus<'a> {
    pub(crate) game: GameKind,
    pub(crate) recent: &'a [PathBuf],
    pub(crate) state: &'a dyn Fn(Command) -> CommandState,
}

impl Menus<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<MenuChoice> {
        MenuBar::new()
            .style(roomy)
            .config(egui::menu::MenuConfig::new().style(roomy))
            .ui(ui, |ui| self.entries(ui, &menus(self.game)))
            .inner
    }

    fn entries(&self, ui: &mut Ui, entries: &[Entry]) -> Option<MenuChoice> {
        entries.iter().fold(None, |chosen, entry| self.entry(ui, entry).or(chosen))
    }

    fn entry(&self, ui: &mut Ui, entry: &Entry) -> Option<MenuChoice> {
        match entry {
            Entry::Command(command) => {
                let state = (self.state)(*command);
                let button = Button::new(ui.translate(&command.label()))
                    .shortcut_text(command.keys(ui, self.game))
                    .selected(state == CommandState::On);
                ui.add_enabled(state != CommandState::Unavailable, button)
                    .clicked()
                    .then_some(MenuChoice::Command(*command))
            }
            Entry::Menu(title, entries) => {
                ui.menu_button(ui.translate(title), |ui| self.entries(ui, entries)).inner.flatten()
            }
            Entry::RecentFiles => {
                ui.menu_button(tr!(ui, "recent-files"), |ui| self.recent_files(ui)).inner.flatten()
            }
            Entry::Separator => {
                ui.separator();
                None
            }
        }
    }

    fn recent_files(&self, ui: &mut Ui) -> Option<MenuChoice> {
        if self.recent.is_empty() {
            ui.weak(tr!(ui, "no-recent-files"));
        }
        self.recent.iter().fold(None, |chosen, path| {
            let button = ui.button(file_name(path)).on_hover_text(path.display().to_string());
            button.clicked().then(|| MenuChoice::Recent(path.clone())).or(chosen)
        })
    }
}

fn roomy(style: &mut egui::Style) {
    egui::menu::menu_style(style);
    style.spacing.button_padding.x = 8.0;
    style.spacing.item_spacing = egui::vec2(2.0, 1.0);
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}
