use egui::{
    Align, Button, Frame, Layout, Margin, RichText, ScrollArea, Ui,
    scroll_area::ScrollBarVisibility,
};
use tanchiki_ui::{
    language::Translate,
    look::theme::{AMBER, INK, palette},
    tr,
};

use super::tabs::Tabs;
use crate::{
    command::{Command, Commands, ShellCommand, Slot},
    documents::{
        Tab,
        level::{BotCommand, LevelCommand, meter},
    },
    icons,
};

/// The open files, the Play button and the meter.
pub(super) fn show(
    ui: &mut Ui,
    tabs: &Tabs,
    commands: &Commands,
    shows_meter: bool,
) -> Vec<Command> {
    let mut clicked = Vec::new();
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            if shows_meter && tabs.shown().level().is_some_and(|level| meter::show(ui, level)) {
                clicked.push(LevelCommand::Bots(BotCommand::Measure).into());
            }
            let label = RichText::new(tr!(ui, "play")).color(INK);
            let play = Button::image_and_text(icons::image(icons::PLAY, 16.0).tint(INK), label)
                .fill(AMBER)
                .min_size(egui::vec2(0.0, 30.0));
            if ui.add(play).on_hover_text(tr!(ui, "play-hint")).clicked() {
                clicked.extend(commands.in_slot(Slot::Play).map(|offer| offer.command.clone()));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.style_mut().always_scroll_the_only_direction = true;
                let area = ScrollArea::horizontal()
                    .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
                    .max_width(ui.available_width() - 32.0);
                if let Some((index, closes)) = area.show(ui, |ui| titles(ui, tabs)).inner {
                    clicked.push(ShellCommand::ShowTab(index).into());
                    clicked.extend(closes.then(|| ShellCommand::CloseTab.into()));
                }
                if icons::quiet_button(ui, icons::PLUS, &tr!(ui, "new-level")).clicked() {
                    clicked.push(ShellCommand::New.into());
                }
            });
        },
    );
    clicked
}

/// Gives the tab that was clicked, and whether that was to close it.
fn titles(ui: &mut Ui, tabs: &Tabs) -> Option<(usize, bool)> {
    ui.spacing_mut().item_spacing.x = 3.0;
    let (active, followed) = (tabs.shown_index(), ui.scope_id().with("followed"));
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(followed), active))
        != active;
    let mut clicked = None;
    for (index, tab) in tabs.iter().enumerate() {
        let fill = if index == active { palette(ui).control } else { palette(ui).card };
        let shown = Frame::new()
            .fill(fill)
            .corner_radius(6)
            .inner_margin(Margin::symmetric(3, 2))
            .show(ui, |ui| title(ui, tab, index == active));
        if index == active {
            let rect = shown.response.rect;
            ui.painter().hline(
                rect.x_range().shrink(5.0),
                rect.bottom() - 1.0,
                (2.0, palette(ui).accent),
            );
            if has_moved {
                ui.scroll_to_rect(rect, None);
            }
        }
        clicked = shown.inner.map(|closes| (index, closes)).or(clicked);
    }
    clicked
}

/// If the tab was clicked, says whether that was to close it.
fn title(ui: &mut Ui, tab: &Tab, is_active: bool) -> Option<bool> {
    let name = ui.translate(&tab.title());
    let text = RichText::new(if tab.is_changed() { format!("{name} •") } else { name.clone() });
    ui.add_space(6.0);
    let mut button = ui.add(Button::new(if is_active { text } else { text.weak() }).frame(false));
    if let Some(path) = tab.path() {
        button = button.on_hover_text(path.display().to_string());
    }
    let closes = icons::quiet_button(ui, icons::CLOSE, &tr!(ui, "close-named", name = name))
        .clicked()
        || button.middle_clicked();
    (closes || button.clicked()).then_some(closes)
}
