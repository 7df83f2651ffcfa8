//! Spoken menus of messages, and the page that one fills.

use egui::{CentralPanel, Frame, Key, Panel, Rect, Stroke, Ui};
use tanchiki_shared::Message;

use super::{
    menu::{MenuEvent, SpokenMenu},
    narrator::{Narrator, sentences},
};
use crate::{
    language::Translate,
    look::{
        Screen,
        theme::{LEAF, palette},
    },
    touch::{self, Touch},
    tr,
};

const WIDTH: f32 = 620.0;

/// A spoken menu that fills the window.
pub fn show(
    ui: &mut Ui,
    menu: &mut SpokenMenu,
    narrator: &Narrator,
    opening: (&Message, &[Message]),
    items: &[Message],
) -> Option<MenuEvent> {
    frame(ui, |ui, room| list(ui, menu, narrator, opening, items, room))
}

/// A spoken menu that is at most `room` high.
pub fn list(
    ui: &mut Ui,
    menu: &mut SpokenMenu,
    narrator: &Narrator,
    (title, text): (&Message, &[Message]),
    items: &[Message],
    room: f32,
) -> Option<MenuEvent> {
    let in_words = |messages: &[Message]| -> Vec<String> {
        messages.iter().map(|message| ui.translate(message)).collect()
    };
    let (title, text, items) = (ui.translate(title), sentences(in_words(text)), in_words(items));
    menu.show(ui, narrator, [&title, &text], &items, room)
}

/// `contents` is told how high it may be.
pub fn frame<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui, f32) -> R) -> R {
    if Touch::is_in_use(ui) {
        menu_keys(ui);
    }
    let margin = if Screen::is_small(ui) { 8 } else { 20 };
    let panel =
        CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop).inner_margin(margin));
    let centred = |ui: &mut Ui| {
        let (whole, room) = (ui.max_rect(), ui.available_height());
        let column = whole.shrink2(egui::vec2(((whole.width() - WIDTH) / 2.0).max(0.0), 0.0));
        backdrop(ui, whole);
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| contents(ui, room)).inner
    };
    panel.show(ui, centred).inner
}

/// A tap on an item opens it. With these, a finger can also hear an item, and set it.
fn menu_keys(ui: &mut Ui) {
    let keys = [
        (tr!(ui, "touch-back"), Key::Escape),
        (tr!(ui, "touch-less"), Key::ArrowLeft),
        (tr!(ui, "touch-up"), Key::ArrowUp),
        (tr!(ui, "touch-down"), Key::ArrowDown),
        (tr!(ui, "touch-more"), Key::ArrowRight),
        (tr!(ui, "ok"), Key::Enter),
    ];
    let panel = Panel::bottom("menu-keys").exact_size(46.0).resizable(false);
    panel.frame(Frame::new().fill(palette(ui).backdrop)).show(ui, |ui| {
        let row =
            ui.max_rect().shrink2(egui::vec2((ui.max_rect().width() - WIDTH).max(8.0) / 2.0, 2.0));
        for ((label, key), rect) in keys.into_iter().zip(touch::cells(row, 6, 1)) {
            touch::button(ui, rect, &label, key, key == Key::Enter);
        }
    });
}

/// A scope's rings, so that the page looks like the game that it leads to.
fn backdrop(ui: &Ui, whole: Rect) {
    let (centre, line) = (whole.center(), Stroke::new(1.5, LEAF.gamma_multiply(0.16)));
    for ring in 1..=6_u8 {
        ui.painter().circle(
            centre,
            f32::from(ring) * whole.width() / 11.0,
            LEAF.gamma_multiply(0.015),
            line,
        );
    }
    ui.painter().hline(whole.x_range(), centre.y, line);
    ui.painter().vline(centre.x, whole.y_range(), line);
}
