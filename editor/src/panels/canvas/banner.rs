use egui::{Rect, Ui};
use tanchiki_ui::{language::Translate, look::widgets::banner, tr};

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
    } else if kit.stamp.is_some() && tab.game().has_map() {
        tr!(ui, "banner-stamp")
    } else if let Some(Outside::Spoilt(cause)) = &tab.outside {
        tr!(ui, "file-spoilt", cause = cause.clone())
    } else if tab.easel.selection().is_some() && !kit.tool.selects() {
        tr!(ui, "banner-selection")
    } else {
        return;
    };
    banner(ui, canvas, text);
}
