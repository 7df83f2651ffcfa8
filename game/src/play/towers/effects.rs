//! What the events of Tower Defence look like.

use egui::Color32;
use tanchiki_art::Sprite;
use tanchiki_shared::internal::games::towers::{Event, MonsterKind, Order};
use tanchiki_ui::look::{
    Board,
    theme::{AMBER, colour_of_tower},
};

use crate::play::effects::{DUST, Effects, Form};

pub(super) fn react(effects: &mut Effects, event: &Event) {
    match *event {
        Event::Obeyed(Order::Build(kind, cell)) => {
            effects.still(Form::Ring(colour_of_tower(kind)), Board::middle_of(cell), 1.1, 0.4);
        }
        Event::Obeyed(Order::Upgrade(cell)) => {
            effects.still(Form::Ring(AMBER), Board::middle_of(cell), 1.3, 0.5);
            effects.burst(Form::Chip(AMBER), Board::middle_of(cell), 14, 3.5, 0.05..0.1, 0.6);
        }
        Event::Obeyed(Order::Sell(cell)) => {
            effects.burst(Form::Chip(DUST), Board::middle_of(cell), 14, 3.0, 0.08..0.2, 0.5);
        }
        Event::Hit { kind, at, .. } => {
            let colour = colour_of_tower(kind);
            effects.still(Form::Ring(colour), Board::place_of_spot(at), 0.45, 0.2);
            effects.burst(Form::Chip(colour), Board::place_of_spot(at), 6, 3.0, 0.05..0.1, 0.3);
        }
        Event::Missed { kind, at, .. } => {
            let colour = colour_of_tower(kind).gamma_multiply(0.4);
            effects.burst(Form::Puff(colour), Board::place_of_spot(at), 2, 0.5, 0.08..0.14, 0.4);
        }
        Event::Killed { kind, points, at, .. } => {
            let (place, colour) = (Board::place_of_spot(at), remains_of(kind));
            if matches!(kind, MonsterKind::Brute | MonsterKind::Giant) {
                effects.mark(Sprite::Rubble, place);
                effects.still(Form::Flash, place, 1.0, 0.2);
            }
            effects.burst(Form::Puff(colour.gamma_multiply(0.6)), place, 4, 1.0, 0.1..0.22, 0.4);
            effects.burst(Form::Chip(colour), place, 12, 3.5, 0.06..0.14, 0.5);
            effects.still(Form::Points(points), place, 0.5, 1.2);
        }
        Event::Escaped { exit, .. } => effects.hurt(Board::middle_of(exit)),
        _ => {}
    }
}

fn remains_of(kind: MonsterKind) -> Color32 {
    match kind {
        MonsterKind::Walker => Color32::from_rgb(155, 224, 90),
        MonsterKind::Runner => Color32::from_rgb(255, 224, 77),
        MonsterKind::Brute => Color32::from_rgb(217, 80, 60),
        _ => Color32::from_rgb(185, 195, 207),
    }
}
