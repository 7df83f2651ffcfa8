use egui::{Frame, Label, Margin, Panel, RichText, ScrollArea, Ui};

use super::narrator::Narrator;
use crate::{
    look::{Screen, theme::palette},
    reader::ScreenReader,
    tr,
};

const HEIGHT: f32 = 74.0;
/// A longer text is shown smaller.
const MOST_LARGE_CHARS: usize = 150;

/// A panel with what is being said.
pub fn show_captions(ui: &mut Ui, narrator: &Narrator) {
    let caption = narrator.caption();
    let (height, margin, [large, small]) = match Screen::of(ui) {
        Screen::Roomy => (HEIGHT, 16, [18.0, 14.0]),
        Screen::Upright => (92.0, 8, [14.0, 13.0]),
        Screen::Sideways => (58.0, 8, [14.0, 13.0]),
    };
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(margin, 6));
    Panel::bottom("captions").exact_size(height).resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;

        if narrator.needs_reader() && !ScreenReader::is_running(ui) {
            ui.add(
                Label::new(RichText::new(tr!(ui, "no-voice")).small().color(palette(ui).accent))
                    .truncate(),
            );
        }
        let size = if caption.chars().count() > MOST_LARGE_CHARS { small } else { large };
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .show(ui, |ui| ui.label(RichText::new(caption).size(size)));
    });
}
