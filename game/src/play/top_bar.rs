//! What a small screen has in place of the side panel: a row of figures, and the panel behind a button.

use egui::{
    Align, Button, Frame, Label, Layout, Margin, Panel, Popup, PopupCloseBehavior, RichText,
    ScrollArea, Ui, vec2,
};
use tanchiki_shared::Message;
use tanchiki_ui::{language::Translate, look::theme::palette, tr};

use super::{cards::Choice, pause_button::pause_button};

const HEIGHT: f32 = 44.0;
const BUTTON: egui::Vec2 = vec2(40.0, 38.0);
const PANEL_WIDTH: f32 = 260.0;

/// `switch` pauses or resumes, if either can be done.
pub(super) fn show(
    ui: &mut Ui,
    figures: &[(Message, String)],
    switch: Option<Choice>,
    side_panel: impl FnOnce(&mut Ui) -> Option<Choice>,
) -> Option<Choice> {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        let more = ui
            .add(Button::new("").min_size(BUTTON))
            .accessible_name(tr!(ui, "figures-and-options"));
        for row in [-6.0, 0.0, 6.0] {
            let line = more.rect.shrink(11.0);
            ui.painter().hline(line.x_range(), line.center().y + row, (2.0, palette(ui).text));
        }
        let button = |ui: &mut Ui| pause_button(ui, switch != Some(Choice::Resume), BUTTON);
        let is_switched = ui.add_enabled_ui(switch.is_some(), button).inner.clicked();
        ui.with_layout(Layout::top_down(Align::Min), |ui| show_figures(ui, figures));
        (more, is_switched)
    };
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(6, 2));
    let bar = Panel::top("play-bar").exact_size(HEIGHT).resizable(false).frame(frame);
    let (more, is_switched) =
        bar.show(ui, |ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner).inner;

    let height = ui.content_rect().bottom() - more.rect.bottom() - 24.0;
    let popup = Popup::from_toggle_button_response(&more).width(PANEL_WIDTH);
    let shown = popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(PANEL_WIDTH);
        let area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
        area.show(ui, side_panel).inner.inspect(|_| ui.close())
    });
    shown.and_then(|shown| shown.inner).or(switch.filter(|_| is_switched))
}

fn show_figures(ui: &mut Ui, figures: &[(Message, String)]) {
    ui.columns(figures.len(), |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(figures) {
            ui.add(Label::new(RichText::new(ui.translate(name)).size(12.0).weak()).truncate());
            ui.add(Label::new(RichText::new(value).size(18.0)).truncate());
        }
    });
}
