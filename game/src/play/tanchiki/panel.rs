use egui::{ProgressBar, RichText, Ui};
use tanchiki_shared::{
    Message, Ticks,
    internal::{
        game::Game,
        games::{
            battlefield::TankGame,
            tanchiki::{Pace, World},
        },
        grid::Edges,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        theme::{AMBER, palette},
        widgets::{caption, meter},
    },
    tr,
};

use crate::play::{
    battlefield::{for_each_player, has_a_crossing, signals},
    figures::{clock, figure},
};

const LITTLE_TIME: Ticks = Ticks::from_seconds(10.0);

/// It shows no time left only when there is none.
pub(super) fn countdown(left: Ticks) -> String {
    clock(left + Ticks(Ticks::PER_SECOND - 1))
}

pub fn pace_label(pace: Pace) -> Message {
    match pace {
        Pace::Classic => message!("pace-classic"),
        Pace::Arcade => message!("pace-arcade"),
    }
}

pub(super) fn draw(ui: &mut Ui, world: &World) {
    let field = world.field();
    for_each_player(ui, field, world.rules().lives, |ui, seat| {
        ui.horizontal(|ui| {
            caption(ui, &tr!(ui, "fuel"));
            let bar = ProgressBar::new(world.players()[seat].fuel()).desired_height(10.0);
            meter(ui, bar.fill(AMBER), &tr!(ui, "fuel"));
        });
    });

    let plain = palette(ui).text;
    figure(ui, &tr!(ui, "round"), &world.round().to_string(), plain);
    figure(ui, &tr!(ui, "enemies-left"), &field.enemies().count().to_string(), plain);
    figure(ui, &tr!(ui, "time"), &clock(world.time()), plain);
    if let Some(left) = world.goals().within.map(|limit| limit - world.time()) {
        let colour = if left > LITTLE_TIME { plain } else { palette(ui).bad };
        figure(ui, &tr!(ui, "time-left"), &countdown(left), colour);
    }
    for goal in world.goals().labels() {
        ui.label(RichText::new(ui.translate(&goal)).small().color(palette(ui).accent));
    }
    signals(ui, field);
    let (edges, colour, hint) = match field.edges() {
        Edges::Closed => (tr!(ui, "edges-closed"), plain, tr!(ui, "edges-closed-hint")),
        Edges::Open => (tr!(ui, "edges-open"), palette(ui).good, tr!(ui, "edges-open-hint")),
    };
    if has_a_crossing(field.map()) {
        figure(ui, &tr!(ui, "edges"), &edges, colour);
        ui.label(RichText::new(hint).small().weak());
    }
    if field.players().iter().any(|tank| tank.is_alive() && !field.is_exposed(tank)) {
        figure(ui, &tr!(ui, "cover"), &tr!(ui, "hidden"), palette(ui).good);
    } else {
        figure(ui, &tr!(ui, "cover"), &tr!(ui, "in-the-open"), plain);
    }
}
