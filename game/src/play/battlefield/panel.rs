//! The figures that both tank games show.

use std::collections::BTreeMap;

use egui::{Color32, Ui};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Message,
    internal::games::{
        battlefield::{Battlefield, Tank},
        objects::Signal,
    },
    message,
};
use tanchiki_ui::{
    look::{Atlas, theme::palette, widgets::caption},
    tr,
};

use crate::play::{
    figures::{clock, figure},
    laurels::Tally,
};

/// More lives than this are shown only as a number.
const MOST_LIFE_ICONS: u32 = 6;

/// Shows each player's lives, and then whatever `more` adds for that seat.
pub(in crate::play) fn for_each_player(
    ui: &mut Ui,
    field: &Battlefield,
    full_lives: u32,
    mut more: impl FnMut(&mut Ui, usize),
) {
    for (seat, tank) in field.players().iter().enumerate() {
        let colour = if tank.lives > 1 { palette(ui).text } else { palette(ui).bad };
        let name = if field.players().len() > 1 {
            tr!(ui, "lives-of", number = seat + 1)
        } else {
            tr!(ui, "lives")
        };
        figure(ui, &name, &tank.lives.to_string(), colour);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for life in 0..tank.lives.max(full_lives).min(MOST_LIFE_ICONS) {
                let tint =
                    if life < tank.lives { Color32::WHITE } else { Color32::from_black_alpha(70) };
                ui.add(Atlas::image(ui, Sprite::Tank(tank.kind, 0), 26.0).tint(tint));
            }
        });
        more(ui, seat);
        ui.add_space(6.0);
    }
}

/// For the end of a game that had this many `enemies`.
pub(in crate::play) fn figures(
    field: &Battlefield,
    enemies: u32,
    enemies_left: u32,
) -> Vec<(Message, String)> {
    let each = |count: fn(&Tank) -> u32| {
        field.players().iter().map(|tank| count(tank).to_string()).collect::<Vec<_>>().join(" + ")
    };
    vec![
        (message!("time"), clock(field.time())),
        (message!("tanks-destroyed"), format!("{} / {enemies}", enemies - enemies_left)),
        (message!("shots-fired"), each(|tank| tank.shots)),
        (message!("hits-taken"), each(|tank| tank.hits_taken)),
    ]
}

pub(in crate::play) fn tally(field: &Battlefield) -> Tally {
    let mut counts = BTreeMap::new();
    field.wrecks().for_each(|kind| *counts.entry(kind).or_default() += 1);
    counts.into_iter().map(|(kind, count)| (Sprite::Tank(kind, 0), kind.label(), count)).collect()
}

/// For a small screen. `supply` is the game's own, with a value for each player.
pub(in crate::play) fn main_figures(
    field: &Battlefield,
    (supply, values): (Message, Vec<String>),
    enemies_left: u32,
) -> Vec<(Message, String)> {
    let lives: Vec<_> = field.players().iter().map(|tank| tank.lives.to_string()).collect();
    vec![
        (message!("lives"), lives.join(" + ")),
        (supply, values.join(" + ")),
        (message!("enemies-short"), enemies_left.to_string()),
        (message!("time"), clock(field.time())),
    ]
}

/// Each signal that something gives, with how many things are still to be done for it.
pub(in crate::play) fn signals(ui: &mut Ui, field: &Battlefield) {
    let is_in_use = |&signal: &Signal| field.owed(signal) > 0 || field.signals().has(signal);
    let mut signals = Signal::ALL.into_iter().filter(is_in_use).peekable();
    if signals.peek().is_none() {
        return;
    }
    caption(ui, &tr!(ui, "signals"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for signal in signals {
            let (owed, name) = (field.owed(signal), signal.label());
            let text = tr!(ui, "signal-state", signal = name, owed = owed);
            let sprite = if owed == 0 { Sprite::HitSwitch(signal) } else { Sprite::Badge(signal) };
            ui.add(Atlas::image(ui, sprite, 22.0).alt_text(&text)).on_hover_text(text);
            if owed > 1 {
                ui.label(format!("×{owed}"));
            }
        }
    });
}

/// What the signs say that a player is on or beside.
pub(in crate::play) fn signs(field: &Battlefield) -> Option<String> {
    /// Two players, or a sign to each side.
    const MOST: usize = 2;
    let texts = field.signs_in_view().map(|(_, text)| text.trim()).filter(|text| !text.is_empty());
    Some(texts.take(MOST).collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
}
