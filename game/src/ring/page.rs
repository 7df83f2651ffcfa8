use egui::{CentralPanel, Frame, Ui};
use tanchiki_shared::Message;

use crate::{
    language::Translate,
    look::theme::palette,
    speech::{MenuEvent, Narrator, SpokenMenu},
};

const WIDTH: f32 = 620.0;
/// For the title and its text.
const HEADROOM: f32 = 150.0;

/// A spoken menu that fills the window.
pub(super) fn show(
    ui: &mut Ui,
    menu: &mut SpokenMenu,
    narrator: &Narrator,
    (title, text): (&Message, &[Message]),
    items: &[Message],
) -> Option<MenuEvent> {
    let in_words = |messages: &[Message]| -> Vec<String> {
        messages.iter().map(|message| ui.translate(message)).collect()
    };
    let (title, text, items) = (ui.translate(title), in_words(text).join(" "), in_words(items));
    let panel =
        CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop).inner_margin(20));
    let contents = |ui: &mut Ui| {
        let (whole, room) = (ui.max_rect(), (ui.available_height() - HEADROOM).max(80.0));
        let column = whole.shrink2(egui::vec2(((whole.width() - WIDTH) / 2.0).max(0.0), 0.0));
        let list = |ui: &mut Ui| menu.show(ui, narrator, [&title, &text], &items, room);
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), list).inner
    };
    panel.show(ui, contents).inner
}
