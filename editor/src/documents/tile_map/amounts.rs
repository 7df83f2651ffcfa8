//! How much of each tile Randomise is to put on a number of cells.

use egui::{Response, Sides, SliderClamping, Ui, Widget};
use tanchiki_art::Sprite;
use tanchiki_shared::internal::{
    games::{Mix, TileGame, battlefield::Layout},
    grid::Symmetry,
    map::Tile,
};
use tanchiki_ui::{
    language::Translate,
    look::{Atlas, slider, widgets::choice},
    tr,
};

use crate::documents::level::randomise_page::wide_slider;

pub(super) fn layout(ui: &mut Ui, layout: &mut Layout) {
    choice(
        ui,
        &tr!(ui, "layout"),
        layout,
        Layout::ALL.map(|layout| (layout, ui.translate(&layout.label()))),
    );
}

pub(super) fn show(ui: &mut Ui, game: TileGame, cells: usize, symmetry: Symmetry, mix: &mut Mix) {
    // Mirror images and corridors take cells several at a time.
    let is_exact = game == TileGame::Tanchiki && symmetry == Symmetry::Off;
    for tile in game.mixed_tiles() {
        let count = mix.count(tile, cells);
        let mut text = tr!(ui, "cell-count", count = count);
        if !is_exact && count > 0 {
            text.insert_str(0, "≈ ");
        }
        if Mix::is_in_percent(tile) {
            amount(
                ui,
                tile,
                text,
                slider(&mut mix[tile], 0.0..=100.0, |slider| slider.max_decimals(1).suffix(" %")),
            );
        } else {
            let (mut whole, most) = (count, (cells / 10).max(20) as u32);
            amount(
                ui,
                tile,
                text,
                slider(&mut whole, 0..=most, |slider| slider.clamping(SliderClamping::Never)),
            );
            mix[tile] = whole.into();
        }
    }
}

fn amount(ui: &mut Ui, tile: Tile, count: String, slider: impl Widget) -> Response {
    let name = ui.translate(&tile.label());
    let heading = |ui: &mut Ui| {
        ui.add(Atlas::image(ui, Sprite::Tile(tile), 18.0));
        ui.label(&name);
    };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    Sides::new().show(ui, heading, |ui| ui.weak(count));
    ui.spacing_mut().item_spacing.y = gap;
    wide_slider(ui, slider).accessible_name(name)
}
