//! The parts that the dialogs share.

use egui::{Context, Key, Ui};
use tanchiki_shared::internal::{grid::Size, map::SIDES};
use tanchiki_ui::{
    dialogs::Answer,
    look::{
        number_field,
        widgets::{button_row, dialog, focus_by_default, large_button, primary_button},
    },
    tr,
    window::struck,
};

/// A dialog that ends in a row of buttons. Enter presses the first, and Esc is Cancel.
pub(crate) fn form<T: Copy>(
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
pub(crate) fn or_cancel(ctx: &Context, verb: String) -> [(String, Option<()>); 2] {
    [(verb, Some(())), (tr!(ctx, "cancel"), None)]
}

/// Two rows of a grid.
pub(crate) fn size_fields(ui: &mut Ui, size: &mut Size) {
    for (name, side) in [(tr!(ui, "width"), &mut size.width), (tr!(ui, "height"), &mut size.height)]
    {
        let label = ui.label(name);
        ui.horizontal(|ui| {
            ui.add_sized([64.0, 24.0], number_field(side, |field| field.range(SIDES).speed(0.2)))
                .labelled_by(label.id);
            ui.weak(tr!(ui, "side-range", least = *SIDES.start(), most = *SIDES.end()));
        });
        ui.end_row();
    }
}
