//! Questions that stand between the designer and losing work.

use egui::Context;
use tanchiki_platform::files::file_name;
use tanchiki_shared::{Message, internal::text::excerpt};
use tanchiki_ui::{
    dialogs::{Answer, form},
    tr,
};

use crate::document::Snapshot;

/// Gives whether to save.
pub(crate) fn ask_about_unsaved(ctx: &Context, name: Message) -> Answer<bool> {
    let buttons = [
        (tr!(ctx, "save"), Some(true)),
        (tr!(ctx, "cancel"), None),
        (tr!(ctx, "do-not-save"), Some(false)),
    ];
    form(ctx, &tr!(ctx, "unsaved-title"), 440.0, &buttons, |ui| {
        _ = ui.label(tr!(ui, "unsaved-text", name = name));
    })
}

/// Gives whether to take the file's version.
pub(crate) fn ask_about_conflict(ctx: &Context, name: Message) -> Answer<bool> {
    let buttons = [(tr!(ctx, "keep-mine"), Some(false)), (tr!(ctx, "load-theirs"), Some(true))];
    form(ctx, &tr!(ctx, "conflict-title"), 460.0, &buttons, |ui| {
        _ = ui.label(tr!(ui, "conflict-text", name = name));
    })
}

/// Gives whether to recover.
pub(crate) fn ask_about_leftovers(ctx: &Context, snapshots: &[Snapshot]) -> Answer<bool> {
    let buttons = [
        (tr!(ctx, "recover"), Some(true)),
        (tr!(ctx, "later"), None),
        (tr!(ctx, "discard"), Some(false)),
    ];
    form(ctx, &tr!(ctx, "leftovers-title"), 460.0, &buttons, |ui| {
        ui.label(tr!(ui, "leftovers-text"));
        egui::ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
            for Snapshot { contents, file } in snapshots {
                let file =
                    file.as_ref().map_or_else(|| tr!(ui, "never-saved"), |it| file_name(&it.path));
                ui.label(format!("•  {} ({file})", excerpt(contents.name())));
            }
        });
    })
}
