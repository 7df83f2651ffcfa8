//! The settings that can be changed in more than one place.

use egui::Ui;
use tanchiki_shared::internal::games::battlefield::Players;

use crate::{
    look::{slider, widgets::choice},
    storage::{FRAME_RATES, GAME_SPEEDS, Settings},
    tr,
};

pub fn choose_speed(ui: &mut Ui, name: &str, speed: &mut u32) {
    choice(ui, name, speed, GAME_SPEEDS.map(|speed| (speed, format!("{speed}×"))));
}

/// For a level that is `made_for` so many.
pub fn choose_players(ui: &mut Ui, settings: &mut Settings, made_for: Players) {
    let label = |players: Players| {
        if players < made_for {
            tr!(ui, "with-a-bot")
        } else {
            tr!(ui, "players", count = players.count())
        }
    };
    let options = Players::ALL.map(|players| (players, label(players)));
    choice(ui, &tr!(ui, "player-count"), &mut settings.players, options);
}

pub fn choose_frame_rate(ui: &mut Ui, settings: &mut Settings) {
    let timer = Some(settings.frame_rate.unwrap_or(30));
    let options = [(None, tr!(ui, "frame-rate-fastest")), (timer, tr!(ui, "frame-rate-timer"))];
    ui.vertical(|ui| {
        choice(ui, &tr!(ui, "frame-rate"), &mut settings.frame_rate, options);
        if let Some(rate) = &mut settings.frame_rate {
            ui.add(slider(rate, FRAME_RATES, |slider| slider.logarithmic(true)))
                .accessible_name(tr!(ui, "frame-rate"));
        }
    });
}
