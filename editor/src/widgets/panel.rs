use egui::{Frame, Margin, Panel, Ui};

pub(crate) const MARGIN: i8 = 12;

/// Panels keep their size whatever is in them, so that the canvas never moves under the pointer.
pub(crate) fn fixed_panel(ui: &Ui, panel: Panel, size: f32, margin: Margin) -> Panel {
    panel
        .exact_size(size)
        .resizable(false)
        .frame(Frame::side_top_panel(ui.style()).inner_margin(margin))
}

pub(crate) fn status_panel(ui: &Ui) -> Panel {
    fixed_panel(ui, Panel::bottom("status"), 26.0, Margin::symmetric(MARGIN, 1))
}
