use egui::{Context, Grid, ScrollArea};
use tanchiki_ui::{
    dialogs::{Answer, form},
    look::widgets::key_cap,
    tr,
};

/// What the mouse and the keyboard do that no menu shows.
pub(crate) fn show_keys(ctx: &Context) -> Answer<()> {
    const ROWS: [&str; 10] =
        ["erase", "pick", "line", "add", "subtract", "pan", "zoom", "cursor", "enter", "escape"];
    form(ctx, &tr!(ctx, "keys"), 600.0, &[(tr!(ctx, "close"), None)], |ui| {
        ScrollArea::vertical().max_height(ctx.content_rect().height() - 220.0).show(ui, |ui| {
            Grid::new("keys").spacing([16.0, 4.0]).show(ui, |ui| {
                for row in ROWS {
                    key_cap(ui, &tr!(ui, format!("keys-{row}")));
                    ui.label(tr!(ui, format!("keys-{row}-does")));
                    ui.end_row();
                }
            });
        });
        ui.add_space(6.0);
        ui.weak(tr!(ui, "keys-more", version = env!("CARGO_PKG_VERSION")));
    })
}
