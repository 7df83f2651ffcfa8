use egui::{Align2, Area, Frame, Id, Margin, Rect, Ui};
use tanchiki::{language::Translate, look::theme::palette, tr};

use crate::{
    tab::{Outside, Tab},
    tools::Kit,
};

/// A note over the canvas whenever a click would not do the usual thing, or the file is in trouble.
pub(super) fn show(ui: &Ui, canvas: Rect, tab: &Tab, kit: &Kit) {
    let text = if let Some(refusal) = tab.easel.refusal() {
        ui.translate(refusal)
    } else if let Some((_, target)) = tab.easel.wanted_aim() {
        tr!(ui, "banner-aiming", target = target.0)
    } else if let Some(aimed) = tab.easel.aimed() {
        tr!(ui, "banner-aimed", verdict = aimed.verdict())
    } else if tab.easel.is_proposing() {
        tr!(ui, "banner-preview")
    } else if kit.stamp.is_some() {
        tr!(ui, "banner-stamp")
    } else if let Some(Outside::Spoilt(cause)) = &tab.outside {
        tr!(ui, "file-spoilt", cause = cause.clone())
    } else if tab.easel.selection().is_some() && !kit.tool.selects() {
        tr!(ui, "banner-selection")
    } else {
        return;
    };
    let area = Area::new(Id::unique("banner"))
        .interactable(false)
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(canvas.center_top() - egui::vec2(0.0, 6.0));
    area.show(ui, |ui| {
        let frame = Frame::new()
            .fill(palette(ui).selected)
            .corner_radius(6)
            .inner_margin(Margin::symmetric(12, 4));
        frame.show(ui, |ui| {
            // The area keeps its last size, which would wrap a longer text than the last.
            let width = (canvas.width() - 40.0).max(100.0);
            ui.label(egui::WidgetText::from(text).into_galley(
                ui,
                Some(egui::TextWrapMode::Wrap),
                width,
                egui::TextStyle::Body,
            ))
        });
    });
}
