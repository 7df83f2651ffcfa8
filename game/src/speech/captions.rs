use std::time::Duration;

use egui::{Frame, Label, Margin, Panel, RichText, Ui, accesskit::Live};

use super::narrator::{Narrator, Outlet};
use crate::{look::theme::palette, tr};

const HEIGHT: f32 = 74.0;
const POLLING_PERIOD: Duration = Duration::from_millis(200);
/// A longer text is shown smaller.
const MOST_LARGE_CHARS: usize = 150;

/// A panel with what was last said. It is also what a screen reader speaks.
pub fn show_captions(ui: &mut Ui, narrator: &Narrator) {
    let (caption, outlet) = (narrator.caption(), narrator.outlet());
    if outlet == Outlet::Unknown {
        ui.request_repaint_after(POLLING_PERIOD);
    }
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(16, 6));
    Panel::bottom("captions").exact_size(HEIGHT).resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        // Only a screen reader switches the tree of widgets on.
        let has_reader = ui.accesskit_node_builder(ui.scope_id(), |_| ()).is_some();
        if outlet == Outlet::ScreenReader && !has_reader {
            ui.add(
                Label::new(RichText::new(tr!(ui, "no-voice")).small().color(palette(ui).accent))
                    .truncate(),
            );
        }
        let size = if caption.text.chars().count() > MOST_LARGE_CHARS { 14.0 } else { 18.0 };
        // A reader announces only changes, so the same text said again is another widget.
        let label = ui
            .push_id(caption.serial, |ui| ui.label(RichText::new(&caption.text).size(size)))
            .inner;
        if outlet == Outlet::ScreenReader {
            ui.accesskit_node_builder(label.id, |node| {
                node.set_label(caption.text);
                node.set_live(Live::Assertive);
            });
        }
    });
}
