use egui::{Frame, Label, Margin, Panel, RichText, Ui};

use super::narrator::Narrator;
use crate::{look::theme::palette, reader::ScreenReader, tr};

const HEIGHT: f32 = 74.0;
/// A longer text is shown smaller.
const MOST_LARGE_CHARS: usize = 150;

/// A panel with what is being said.
pub fn show_captions(ui: &mut Ui, narrator: &Narrator) {
    let caption = narrator.caption();
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(16, 6));
    Panel::bottom("captions").exact_size(HEIGHT).resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;

        if narrator.needs_reader() && !ScreenReader::is_running(ui) {
            ui.add(
                Label::new(RichText::new(tr!(ui, "no-voice")).small().color(palette(ui).accent))
                    .truncate(),
            );
        }
        let size = if caption.chars().count() > MOST_LARGE_CHARS { 14.0 } else { 18.0 };
        ui.label(RichText::new(caption).size(size));
    });
}
