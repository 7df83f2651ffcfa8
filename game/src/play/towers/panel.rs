//! The panel with the player's points and lives, and the wave that comes next.

use egui::{Button, RichText, Sides, Ui, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::internal::games::towers::{Group, Wave, World};
use tanchiki_ui::{
    language::Translate,
    look::{
        Atlas,
        theme::{AMBER, INK, palette},
        widgets::caption,
    },
    tr,
};

use super::{build_cursor::Intent, keys};
use crate::play::figures::{clock, figure};

const ROW_HEIGHT: f32 = 36.0;
/// The preview is as high as this many groups whatever it shows, so that nothing below it moves.
const ROWS: f32 = 4.0;
/// A window lower than this has room for only half as many.
const LOW_WINDOW: f32 = 600.0;

pub(super) fn wave_count(world: &World, is_endless: bool) -> String {
    let begun = world.waves_begun();
    if is_endless { begun.to_string() } else { format!("{begun} / {}", world.waves().len()) }
}

pub(super) fn draw(
    ui: &mut Ui,
    world: &World,
    is_endless: bool,
    takes_orders: bool,
) -> Option<Intent> {
    let colours = palette(ui);
    figure(ui, &tr!(ui, "points"), &world.economy().points().to_string(), colours.accent);
    let lives = format!("{} / {}", world.lives(), world.rules().lives);
    figure(
        ui,
        &tr!(ui, "lives"),
        &lives,
        if world.lives() > 1 { colours.text } else { colours.bad },
    );
    figure(ui, &tr!(ui, "wave"), &wave_count(world, is_endless), colours.text);
    ui.separator();

    let countdown = world.countdown().map(clock).unwrap_or_default();
    figure(ui, &tr!(ui, "next-wave"), &countdown, colours.text);
    let height =
        ROW_HEIGHT * if ui.content_rect().height() < LOW_WINDOW { ROWS / 2.0 } else { ROWS };
    let list = egui::ScrollArea::vertical().id_salt("next-wave").auto_shrink(false);
    list.max_height(height).min_scrolled_height(height).show(ui, |ui| match world.next_wave() {
        Some(wave) => preview(ui, wave, world),
        None => _ = ui.weak(tr!(ui, "no-more-waves")),
    });
    call_button(ui, world, takes_orders).then_some(Intent::CallWave)
}

fn preview(ui: &mut Ui, wave: &Wave, world: &World) {
    ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
    for group @ Group { kind, count, .. } in &wave.0 {
        let name = |ui: &mut Ui| {
            ui.add(Atlas::image(ui, Sprite::Monster(*kind, false), ROW_HEIGHT));
            let stats = world.rules().stats(*kind);
            let figures = tr!(
                ui,
                "monster-figures",
                speed = stats.speed.units_a_second(),
                points = stats.points
            );
            ui.label(format!("{count} × {}", ui.translate(&kind.label()))).on_hover_text(figures);
        };
        let health =
            tr!(ui, "health-each", health = group.health_of_each(world.rules()).points().ceil());
        Sides::new().height(ROW_HEIGHT).show(ui, name, |ui| caption(ui, &health));
    }
}

pub(super) fn call_button(ui: &mut Ui, world: &World, takes_orders: bool) -> bool {
    let label = match world.early_bonus() {
        0 => tr!(ui, "call-wave"),
        bonus => tr!(ui, "call-wave-early", bonus = bonus),
    };
    let economy = takes_orders && world.countdown().is_some();
    let colour = if economy { INK } else { palette(ui).text };
    let [label, key] = [&label, keys::CALL.name()].map(|text| RichText::new(text).color(colour));
    let button = Button::new(label).right_text(key).min_size(vec2(ui.available_width(), 38.0));
    ui.add_enabled(economy, if economy { button.fill(AMBER) } else { button }).clicked()
}
