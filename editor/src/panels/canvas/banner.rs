use egui::{Rect, Ui};
use tanchiki_ui::{language::Translate, look::widgets::banner, tr};

use crate::{
    tab::{Outside, Tab},
    tools::{Role, ToolSettings},
};

/// A note over the canvas whenever a click would not do the usual thing, or the file is in trouble.
pub(super) fn show(ui: &Ui, canvas: Rect, tab: &Tab, tool_settings: &ToolSettings) {
    let text = if let Some(refusal) = tab.session.refusal() {
        ui.translate(refusal)
    } else if let Some((_, target)) = tab.session.wanted_aim() {
        tr!(ui, "banner-aiming", target = target.0)
    } else if let Some(aimed) = tab.session.aimed() {
        tr!(ui, "banner-aimed", verdict = aimed.verdict())
    } else if tab.session.is_proposing() {
        tr!(ui, "banner-preview")
    } else if tool_settings.stamp.is_some() && tab.game().has_map() {
        tr!(ui, "banner-stamp")
    } else if let Some(Outside::Spoilt(cause)) = &tab.outside {
        tr!(ui, "file-spoilt", cause = cause.clone())
    } else if tab.session.selection().is_some() && tool_settings.tool.role != Role::Selects {
        tr!(ui, "banner-selection")
    } else {
        return;
    };
    banner(ui, canvas, text);
}
