use std::collections::VecDeque;

use egui::Context;
use tanchiki_shared::Message;

use crate::{
    language::Translate,
    look::widgets::{button_row, dialog, focus_by_default, primary_button},
    tr,
};

/// Messages that the user has to see, shown one at a time.
#[derive(Default)]
pub struct Notices(VecDeque<(Message, Message)>);

impl Notices {
    pub fn push(&mut self, title: Message, text: Message) {
        let notice = (title, text);
        if !self.0.contains(&notice) {
            self.0.push_back(notice);
        }
    }

    /// Adds what went wrong with the user's settings or records.
    pub fn push_troubles(&mut self, troubles: impl IntoIterator<Item = Message>) {
        for trouble in troubles {
            self.push(tanchiki_shared::message!("profile-trouble"), trouble);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn show(&mut self, ctx: &Context) {
        let Some((title, text)) = self.0.front() else { return };
        let response = dialog(ctx, "notice", &ctx.translate(title), 480.0, |ui| {
            egui::ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
                ui.add(egui::Label::new(ui.translate(text)).selectable(true));
            });
            button_row(ui, |ui| {
                let button = primary_button(ui, tr!(ui, "ok"));
                focus_by_default(&button);
                button.clicked()
            })
        });
        if response.inner || response.should_close() {
            self.0.pop_front();
        }
    }
}
