//! The gauges on either side of the scope.

use egui::{Color32, FontId, ProgressBar, Rect, RichText, Sides, Ui, vec2};
use tanchiki_shared::{
    Message,
    internal::games::ring::{Supply, World},
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        theme::{AMBER, FIRE, LEAF, ORCHID, SKY, palette},
        widgets::{caption, key_cap, meter},
    },
    storage::{RingAction, key_label},
    tr,
};

use super::{
    keys::KeyNames,
    reports::{left, report},
    sight,
    words::{gear, name_of},
};
use crate::play::figures::figure;

/// The tank's.
pub(super) fn gauges(ui: &mut Ui, world: &World) {
    let (equipment, rules, plain) = (world.equipment(), world.rules(), palette(ui).text);
    ui.spacing_mut().item_spacing.y = 3.0;
    gauge(
        ui,
        &message!("health"),
        world.player().health.ceil(),
        equipment.full_health(rules),
        LEAF,
    );
    for (supply, colour) in [
        (Supply::Armour, SKY),
        (Supply::Shells, AMBER),
        (Supply::Fuel, FIRE),
        (Supply::Battery, ORCHID),
    ] {
        gauge(ui, &name_of(supply), left(world, supply), equipment.limit(supply, rules), colour);
    }
    figure(ui, &tr!(ui, "points"), &equipment.points.to_string(), palette(ui).accent);
    figure(ui, &tr!(ui, "attempts"), &equipment.attempts.to_string(), plain);
    figure(ui, &tr!(ui, "enemies-left"), &world.enemies().len().to_string(), plain);
    // Whatever a report adds to its first sentence is a bonus at work, or something on its way.
    let extras = [
        RingAction::TellHealth,
        RingAction::TellShells,
        RingAction::TellFuel,
        RingAction::TellEnemies,
    ]
    .map(|action| report(action, world));
    let cards = (equipment.cards > 0).then(|| message!("tell-cards", cards = equipment.cards));
    for extra in extras.into_iter().flat_map(|told| told.into_iter().skip(1)).chain(cards) {
        ui.label(RichText::new(ui.translate(&extra)).small().color(palette(ui).accent));
    }
}

fn gauge(ui: &mut Ui, name: &Message, amount: f64, limit: f64, colour: Color32) {
    let name = ui.translate(name);
    Sides::new().show(ui, |ui| caption(ui, &name), |ui| ui.label(amount.to_string()));
    let share = (amount / limit.max(1.0)) as f32;
    let colour = if amount > 0.0 { colour } else { Color32::TRANSPARENT };
    meter(ui, ProgressBar::new(share).desired_height(6.0).fill(colour), &name);
}

/// The gun's, and the keys.
pub(super) fn controls(ui: &mut Ui, world: &World, names: &KeyNames) {
    let (player, plain) = (world.player(), palette(ui).text);
    ui.spacing_mut().item_spacing.y = 3.0;
    caption(ui, &tr!(ui, "peak-radar"));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), sight::HEIGHT));
    sight::draw(ui, rect, world);
    figure(ui, &tr!(ui, "figure-range"), &player.range.0.to_string(), plain);
    figure(ui, &tr!(ui, "gear"), &ui.translate(&gear(player.gear)), plain);
    figure(ui, &tr!(ui, "heading"), &format!("{:.1}°", player.heading.0), plain);
    ui.separator();
    ui.spacing_mut().interact_size.y = 0.0;
    for action in RingAction::all() {
        let name = RichText::new(ui.translate(&action.label())).small().weak();
        Sides::new().show(
            ui,
            |ui| ui.label(name),
            |ui| key_cap(ui, &ui.translate(&key_label(names.keys.key(action)))),
        );
    }
}

pub(super) fn main_figures(world: &World) -> Vec<(Message, String)> {
    let supplies = [Supply::Shells, Supply::Fuel].map(|it| (name_of(it), left(world, it)));
    let health = (message!("health"), world.player().health.ceil());
    let enemies = (message!("enemies-short"), world.enemies().len() as f64);
    let figures = [health].into_iter().chain(supplies).chain([enemies]);
    figures.map(|(name, number)| (name, number.to_string())).collect()
}

/// On a small screen, the sight and the gun's figures take a strip of the field. Gives what is left.
pub(super) fn gun_beside(ui: &Ui, field: Rect, world: &World) -> Rect {
    let (rest, strip) = field.split_left_right_at_x(field.right() - sight::HEIGHT - 4.0);
    let screen = Rect::from_min_size(strip.min + vec2(0.0, 6.0), egui::Vec2::splat(sight::HEIGHT));
    sight::draw(ui, screen, world);
    let player = world.player();
    let text = format!(
        "{}: {}\n{}: {}",
        tr!(ui, "figure-range"),
        player.range.0,
        tr!(ui, "gear"),
        ui.translate(&gear(player.gear))
    );
    let (font, colour) = (FontId::proportional(13.0), palette(ui).text);
    let text = ui.painter().layout(text, font, colour, screen.width());
    ui.painter().galley(screen.left_bottom() + vec2(0.0, 4.0), text, colour);
    rest
}
