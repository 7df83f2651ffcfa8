//! Questions before a level is sent.

use egui::{Context, ScrollArea, TextEdit};
use tanchiki_shared::internal::text::excerpt;
use tanchiki_ui::{
    dialogs::{Answer, form, or_cancel},
    look::widgets::focus_by_default,
    tr,
};

pub(super) fn ask_about_unproven(ctx: &Context, names: &[String]) -> Answer<()> {
    let buttons = or_cancel(ctx, tr!(ctx, "share-anyway"));
    form(ctx, &tr!(ctx, "unproven-title"), 460.0, &buttons, |ui| {
        ui.label(tr!(ui, "unproven-text", count = names.len()));
        ScrollArea::vertical().max_height(160.0).show(ui, |ui| {
            for name in names {
                ui.label(format!("•  {}", excerpt(name)));
            }
        });
    })
}

pub(super) fn ask_for_site(ctx: &Context, site: &mut String) -> Answer<()> {
    const MOST_CHARS: usize = 2000;
    form(ctx, &tr!(ctx, "site-title"), 520.0, &or_cancel(ctx, tr!(ctx, "copy-the-link")), |ui| {
        let label = ui.label(tr!(ui, "site-text"));
        let field = TextEdit::singleline(site).char_limit(MOST_CHARS).desired_width(f32::INFINITY);
        let field = field.hint_text("https://example.org/tanchiki/");
        focus_by_default(&ui.add(field).labelled_by(label.id));
    })
}
