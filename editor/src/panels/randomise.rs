use egui::{Button, Response, Sides, Slider, Ui};
use tanchiki::{
    language::Translate,
    look::{
        Atlas, Sprite,
        theme::palette,
        widgets::{large_button, primary_button},
    },
    tr,
};
use tanchiki_shared::{Message, map::Tile};

use super::level::seed_field;
use crate::{
    command::Command,
    icons,
    tools::{Easel, Kit},
};

/// Any change is previewed on the canvas. `refusal` is why the last preview could not be made.
pub(crate) fn show(
    ui: &mut Ui,
    easel: &mut Easel,
    kit: &mut Kit,
    refusal: &mut Option<Message>,
) -> Option<Command> {
    let before = kit.dice;
    let cells = easel.selection().map_or(easel.document.map().size().area(), |area| {
        area.cells_where(|inside| inside).count()
    });
    let recipe = &mut kit.dice.recipe;
    let [concrete, metal, grey, green] = recipe.counts(cells);
    for (count, percent) in [
        (concrete, &mut recipe.concrete),
        (metal, &mut recipe.metal),
        (grey, &mut recipe.grey_bushes),
    ] {
        amount(ui, count, Slider::new(percent, 0.0..=100.0).max_decimals(1).suffix(" %"));
    }
    amount(
        ui,
        green,
        Slider::new(&mut recipe.green_bushes, 0..=(cells as u32 / 10).max(20))
            .clamping(egui::SliderClamping::Never),
    );
    ui.checkbox(&mut kit.dice.keeps_placed, tr!(ui, "keep-placed"));

    let reroll = Button::image_and_text(
        icons::image(icons::DICE, 16.0),
        ui.translate(&Command::Reroll.label()),
    )
    .image_tint_follows_text_color(true);
    let seed = |ui: &mut Ui| {
        ui.label(tr!(ui, "seed"));
        seed_field(ui, &mut kit.dice.seed);
    };
    let rerolled = Sides::new().show(ui, seed, |ui| ui.add(reroll).clicked()).1;
    if kit.dice != before {
        *refusal = easel.propose(kit).err();
    }
    buttons(ui, easel, kit, refusal);
    if let Some(refusal) = refusal {
        ui.colored_label(palette(ui).bad, ui.translate(refusal));
    }
    rerolled.then_some(Command::Reroll)
}

fn amount(ui: &mut Ui, (tile, count): (Tile, u32), slider: Slider<'_>) -> Response {
    let name = ui.translate(&tile.label());
    let heading = |ui: &mut Ui| {
        ui.add(Atlas::image(ui, Sprite::Tile(tile), 18.0));
        ui.label(&name);
    };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    Sides::new().show(ui, heading, |ui| ui.weak(tr!(ui, "cell-count", count = count)));
    ui.spacing_mut().item_spacing.y = gap;
    ui.spacing_mut().slider_width = ui.available_width() - 76.0;
    ui.spacing_mut().interact_size.x = 66.0;
    ui.add(slider).accessible_name(name)
}

fn buttons(ui: &mut Ui, easel: &mut Easel, kit: &mut Kit, refusal: &mut Option<Message>) {
    ui.horizontal(|ui| {
        if primary_button(ui, tr!(ui, "apply")).clicked() {
            *refusal = easel.propose(kit).err();
            easel.finish(kit);
        }
        if easel.is_proposing() && large_button(ui, tr!(ui, "discard")).clicked() {
            easel.cancel();
        }
    });
}
