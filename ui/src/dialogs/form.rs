use egui::{Context, Key, Ui};

use super::Answer;
use crate::{
    look::widgets::{button_row, dialog, focus_by_default, large_button, primary_button},
    tr,
    window::struck,
};

/// A dialog that ends in a row of buttons. Enter presses the first, and Esc is Cancel.
pub fn form<T: Copy>(
    ctx: &Context,
    title: &str,
    width: f32,
    buttons: &[(String, Option<T>)],
    contents: impl FnOnce(&mut Ui),
) -> Answer<T> {
    let response = dialog(ctx, title, title, width, |ui| {
        let was_typing = ui.text_edit_focused();
        ui.scope(contents);
        // Enter in a field both ends the typing and answers the form.
        let is_entered = was_typing && struck(ui, Key::Enter);
        button_row(ui, |ui| {
            let mut answer = Answer::Pending;
            for (index, (label, value)) in buttons.iter().enumerate() {
                let button =
                    if index == 0 { primary_button(ui, label) } else { large_button(ui, label) };
                focus_by_default(&button);
                if button.clicked() || (index == 0 && is_entered) {
                    answer = value.map_or(Answer::Cancelled, Answer::Given);
                }
            }
            answer
        })
    });
    if response.should_close() { Answer::Cancelled } else { response.inner }
}

/// The buttons of a form that is either done or cancelled.
pub fn or_cancel(ctx: &Context, verb: String) -> [(String, Option<()>); 2] {
    [(verb, Some(())), (tr!(ctx, "cancel"), None)]
}
