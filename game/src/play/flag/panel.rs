use egui::{ProgressBar, Ui};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Ticks,
    internal::{
        game::Game,
        games::{
            battlefield::TankGame,
            flag::{Cheats, World},
        },
    },
};
use tanchiki_ui::{
    look::{
        Atlas,
        theme::{AMBER, palette},
        widgets::meter,
    },
    tr,
};

use crate::play::{
    battlefield::{for_each_player, signals},
    figures::{clock, figure},
};

const ICONS_IN_A_ROW: u32 = 10;
const MOST_ICON_ROWS: u32 = 3;

pub(super) fn draw(ui: &mut Ui, world: &World, cheats: Cheats) {
    let (rules, plain) = (world.rules(), palette(ui).text);
    for_each_player(ui, world.field(), rules.lives, |ui, seat| {
        let shells =
            if cheats.unlimited_ammo { rules.magazine } else { world.defenders()[seat].shells() };
        let text = if cheats.unlimited_ammo { "∞".to_owned() } else { shells.to_string() };
        figure(
            ui,
            &tr!(ui, "shells"),
            &text,
            if 5 * shells > rules.magazine { plain } else { palette(ui).bad },
        );
        let bar = ProgressBar::new(shells as f32 / rules.magazine as f32).desired_height(8.0);
        meter(ui, bar.fill(AMBER), &tr!(ui, "shells"));
    });
    if let Some((wave, waves)) = world.wave() {
        figure(ui, &tr!(ui, "wave"), &format!("{wave} / {waves}"), plain);
    }
    figure(ui, &tr!(ui, "enemies-left"), &world.enemies_left().to_string(), plain);
    enemy_icons(ui, world);
    figure(ui, &tr!(ui, "time"), &clock(world.time()), plain);
    if world.walled_for() > Ticks(0) {
        figure(ui, &tr!(ui, "flag-walled"), &clock(world.walled_for()), palette(ui).good);
    }
    signals(ui, world.field());
}

/// The rows stay as they empty, so that nothing below them moves.
fn enemy_icons(ui: &mut Ui, world: &World) {
    const SIDE: f32 = 19.0;
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) =
            (egui::Vec2::splat(2.0), SIDE);
        let mut kinds = world.kinds_left();
        for _ in 0..world.enemies().div_ceil(ICONS_IN_A_ROW).min(MOST_ICON_ROWS) {
            ui.horizontal(|ui| {
                for kind in kinds.by_ref().take(ICONS_IN_A_ROW as usize) {
                    ui.add(Atlas::image(ui, Sprite::Tank(kind, 0), SIDE));
                }
            });
        }
    });
}
