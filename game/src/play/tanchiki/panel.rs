use egui::{Color32, ProgressBar, RichText, Sides, Ui};
use tanchiki_shared::{
    Game, Message, Ticks,
    games::tanchiki::Pace,
    grid::Edges,
    message,
    tanchiki::{TankKind, World},
};

use crate::{
    look::{
        Atlas, Sprite,
        theme::{AMBER, palette},
        widgets::caption,
    },
    tr,
};

/// More lives than this are shown as a number.
const MOST_LIFE_ICONS: u32 = 6;

pub fn pace_label(pace: Pace) -> Message {
    match pace {
        Pace::Classic => message!("pace-classic"),
        Pace::Arcade => message!("pace-arcade"),
    }
}

pub(super) fn clock(time: Ticks) -> String {
    let seconds = time.0 / Ticks::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn draw(ui: &mut Ui, world: &World) {
    lives(ui, world);
    ui.add_space(4.0);
    let fuel = caption(ui, &tr!(ui, "fuel"));
    ui.add(ProgressBar::new(world.fuel()).desired_height(10.0).fill(AMBER)).labelled_by(fuel.id);
    ui.add_space(8.0);

    let plain = palette(ui).text;
    figure(ui, &tr!(ui, "round"), &world.round().to_string(), plain);
    figure(ui, &tr!(ui, "enemies-left"), &world.field().enemies().count().to_string(), plain);
    figure(ui, &tr!(ui, "time"), &clock(world.time()), plain);
    let (edges, colour, hint) = match world.field().edges() {
        Edges::Closed => (tr!(ui, "edges-closed"), plain, tr!(ui, "edges-closed-hint")),
        Edges::Open => (tr!(ui, "edges-open"), palette(ui).good, tr!(ui, "edges-open-hint")),
    };
    figure(ui, &tr!(ui, "edges"), &edges, colour);
    ui.label(RichText::new(hint).small().weak());
    if world.is_hidden() {
        figure(ui, &tr!(ui, "cover"), &tr!(ui, "hidden"), palette(ui).good);
    } else {
        figure(ui, &tr!(ui, "cover"), &tr!(ui, "in-the-open"), plain);
    }
}

fn lives(ui: &mut Ui, world: &World) {
    let lives = world.player().lives;
    figure(
        ui,
        &tr!(ui, "lives"),
        &lives.to_string(),
        if lives > 1 { palette(ui).text } else { palette(ui).bad },
    );
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for life in 0..lives.max(world.rules().lives).min(MOST_LIFE_ICONS) {
            let tint = if life < lives { Color32::WHITE } else { Color32::from_black_alpha(70) };
            ui.add(Atlas::image(ui, Sprite::Tank(TankKind::Player, 0), 28.0).tint(tint));
        }
    });
}

fn figure(ui: &mut Ui, name: &str, value: &str, colour: Color32) {
    Sides::new().show(
        ui,
        |ui| caption(ui, name),
        |ui| ui.label(RichText::new(value).size(19.0).color(colour)),
    );
}
