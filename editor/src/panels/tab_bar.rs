use std::path::Path;

use egui::{
    Align, Button, Frame, Layout, Margin, RichText, ScrollArea, Ui,
    scroll_area::ScrollBarVisibility,
};
use tanchiki_shared::Message;
use tanchiki_ui::{
    language::Translate,
    look::theme::{AMBER, INK, palette},
    tr,
};

use super::meter;
use crate::{
    command::{BotCommand, Command, FileCommand},
    icons,
    tab::Tabs,
};

/// The open files, the Play button and the meter.
pub(crate) fn show(ui: &mut Ui, tabs: &mut Tabs, shows_meter: bool) -> Option<Command> {
    let mut command = None;
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            if shows_meter
                && tabs.campaign().is_none()
                && meter::show(ui, &tabs.active().playtest_state)
            {
                command = Some(Command::Bots(BotCommand::Measure));
            }
            let label = RichText::new(ui.translate(&Command::Play.label())).color(INK);
            let play = Button::image_and_text(icons::image(icons::PLAY, 16.0).tint(INK), label)
                .fill(AMBER)
                .min_size(egui::vec2(0.0, 30.0));
            if ui.add(play).on_hover_text(tr!(ui, "play-hint")).clicked() {
                command = Some(Command::Play);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.style_mut().always_scroll_the_only_direction = true;
                let area = ScrollArea::horizontal()
                    .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
                    .max_width(ui.available_width() - 32.0);
                command = command.or(area.show(ui, |ui| titles(ui, tabs)).inner);
                if icons::quiet_button(ui, icons::PLUS, &tr!(ui, "new-level")).clicked() {
                    command = Some(Command::File(FileCommand::New));
                }
            });
        },
    );
    command
}

fn titles(ui: &mut Ui, tabs: &mut Tabs) -> Option<Command> {
    ui.spacing_mut().item_spacing.x = 3.0;
    let (active, followed) = (tabs.shown_index(), ui.scope_id().with("followed"));
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(followed), active))
        != active;
    let mut clicked = None;
    let levels = tabs.iter().map(|tab| (tab.title(), tab.path(), tab.is_changed()));
    let campaigns =
        tabs.campaigns().iter().map(|tab| (tab.title(), Some(tab.file.path()), tab.is_changed()));
    for (index, tab) in levels.chain(campaigns).enumerate() {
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
    let (index, closes) = clicked?;
    tabs.activate(index);
    closes.then_some(Command::File(FileCommand::CloseTab))
}

/// If the tab was clicked, says whether that was to close it.
fn title(
    ui: &mut Ui,
    (name, path, is_changed): (Message, Option<&Path>, bool),
    is_active: bool,
) -> Option<bool> {
    let name = ui.translate(&name);
    let text = RichText::new(if is_changed { format!("{name} •") } else { name.clone() });
    ui.add_space(6.0);
    let mut button = ui.add(Button::new(if is_active { text } else { text.weak() }).frame(false));
    if let Some(path) = path {
        button = button.on_hover_text(path.display().to_string());
    }
    let closes = icons::quiet_button(ui, icons::CLOSE, &tr!(ui, "close-named", name = name))
        .clicked()
        || button.middle_clicked();
    (closes || button.clicked()).then_some(closes)
}
