use egui::{Button, Context, Grid, Ui, Vec2};
use tanchiki_shared::internal::{
    games::TileDesign,
    grid::Size,
    map::{Map, Tile},
};
use tanchiki_ui::{
    dialogs::{Answer, form, or_cancel},
    look::theme::palette,
    tr,
};

use crate::{
    documents::tile_map::tools::{Anchor, resized},
    icons::square_button,
    widgets::size_fields,
};

pub(crate) struct ResizeForm {
    size: Size,
    anchor: Anchor,
}

impl ResizeForm {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, anchor: Anchor::CENTRE }
    }

    pub(crate) fn show(&mut self, ctx: &Context, design: &TileDesign) -> Answer<(Size, Anchor)> {
        let map = design.map();
        let answer =
            form(ctx, &tr!(ctx, "resize"), 380.0, &or_cancel(ctx, tr!(ctx, "apply")), |ui| {
                Grid::new("resize").spacing([20.0, 8.0]).show(ui, |ui| {
                    size_fields(ui, &mut self.size);
                    ui.label(tr!(ui, "anchor"));
                    ui.vertical(|ui| self.anchors(ui));
                    ui.end_row();
                });
                let painted = |map: &Map| map.size().area() as u32 - map.census().of(Tile::Ground);
                let shift = self.anchor.shift(map.size(), self.size);
                let cut =
                    design.objects().iter().filter(|it| !self.size.contains(it.at + shift)).count();
                match painted(map) - painted(&resized(map, self.size, self.anchor)) {
                    0 if cut > 0 => ui.response(),
                    0 => ui.weak(tr!(ui, "resize-keeps-all")),
                    lost => {
                        ui.colored_label(palette(ui).accent, tr!(ui, "resize-cuts", count = lost))
                    }
                };
                if cut > 0 {
                    ui.colored_label(
                        palette(ui).accent,
                        tr!(ui, "resize-cuts-objects", count = cut),
                    );
                }
            });
        answer.map(|()| (self.size, self.anchor))
    }

    fn anchors(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        let anchors: Vec<Anchor> = Anchor::CHOICES.cells().map(Anchor).collect();
        for row in anchors.chunks(Anchor::CHOICES.width as usize) {
            ui.horizontal(|ui| {
                for &anchor in row {
                    let name = tr!(ui, "anchor-name", row = anchor.0.row, column = anchor.0.column);
                    let button = Button::new(if anchor == self.anchor { "•" } else { "" })
                        .selected(anchor == self.anchor);
                    if square_button(ui, button, 28.0, &name).on_hover_text(&name).clicked() {
                        self.anchor = anchor;
                    }
                }
            });
        }
    }
}
