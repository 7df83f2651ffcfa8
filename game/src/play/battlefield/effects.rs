//! What the events of a battle look like.

use egui::{Color32, Vec2};
use tanchiki_art::{Sprite, colour_of_signal};
use tanchiki_shared::{
    Outcome,
    internal::games::battlefield::{Battlefield, Event, Tank, TankKind},
};
use tanchiki_ui::look::{
    Board,
    theme::{AMBER, EMBER, FIRE, LEAF, ORCHID, colour_of},
};

use crate::play::effects::{DUST, Effects, Form, heading};

const TICKS_PER_PUFF: u32 = 6;
const SMOKE: Color32 = Color32::from_rgba_premultiplied(20, 20, 20, 170);

pub(super) fn react(effects: &mut Effects, event: &Event) {
    match *event {
        Event::Fired { at, direction, .. } => {
            effects.still(Form::Flash, Board::place_of(at) + heading(direction) * 0.2, 0.5, 0.1);
        }
        Event::ShellStopped { at, .. } => {
            effects.burst(Form::Chip(AMBER), Board::place_of(at), 6, 2.5, 0.05..0.08, 0.25);
        }
        Event::ShellsCancelled { at, .. } => {
            effects.still(Form::Flash, Board::place_of(at), 0.7, 0.18);
            effects.burst(
                Form::Chip(Color32::WHITE),
                Board::place_of(at),
                10,
                3.5,
                0.05..0.08,
                0.3,
            );
        }
        Event::WallDestroyed { cell, .. } => {
            let place = Board::middle_of(cell);
            effects.mark(Sprite::Rubble, place);
            effects.burst(Form::Puff(DUST.gamma_multiply(0.5)), place, 6, 1.2, 0.25..0.4, 0.7);
            effects.burst(Form::Chip(DUST), place, 14, 3.0, 0.08..0.22, 0.55);
        }
        Event::TankHit { kind, at, .. } => {
            effects.still(Form::Flash, Board::place_of(at), 1.0, 0.2);
            effects.burst(Form::Chip(FIRE), Board::place_of(at), 12, 4.0, 0.05..0.11, 0.4);
            hurt_if_player(effects, kind, Board::place_of(at));
        }
        Event::TankDestroyed { kind, at, .. } => {
            let place = Board::place_of(at);
            effects.mark(Sprite::Scorch, place);
            effects.burst(Form::Puff(SMOKE), place, 9, 1.3, 0.3..0.5, 1.4);
            effects.burst(Form::Puff(FIRE), place, 8, 2.0, 0.15..0.35, 0.5);
            effects.burst(Form::Chip(AMBER), place, 18, 5.5, 0.05..0.13, 0.6);
            effects.still(Form::Flash, place, 1.8, 0.3);
            effects.jolt();
            hurt_if_player(effects, kind, place);
        }
        Event::TankArrived { kind, cell, .. } => {
            effects.still(Form::Ring(colour_of(kind)), Board::middle_of(cell), 1.4, 0.5);
        }
        Event::CrateAppeared { cell, .. } | Event::PickupDropped { cell, .. } => {
            effects.still(Form::Ring(LEAF), Board::middle_of(cell), 3.0, 1.0);
        }
        Event::WallChanged { cell, .. } => {
            effects.burst(Form::Puff(DUST), Board::middle_of(cell), 6, 1.2, 0.2..0.35, 0.5);
        }
        Event::FlagTaken { cell, .. } => effects.hurt(Board::middle_of(cell)),
        Event::KeyTaken { cell, gives, .. } | Event::SwitchHit { cell, gives, .. } => {
            let (colour, place) = (colour_of_signal(gives), Board::middle_of(cell));
            effects.still(Form::Ring(colour), place, 1.6, 0.6);
            effects.burst(Form::Chip(colour), place, 16, 4.0, 0.06..0.12, 0.7);
        }
        Event::DoorOpened { cell, .. } => {
            effects.still(Form::Ring(Color32::WHITE), Board::middle_of(cell), 2.2, 0.9);
            effects.burst(Form::Puff(DUST), Board::middle_of(cell), 6, 1.2, 0.2..0.35, 0.5);
        }
        Event::Teleported { from, to, .. } => {
            for cell in [from, to] {
                effects.still(Form::Ring(ORCHID), Board::middle_of(cell), 1.4, 0.5);
            }
        }
        Event::MineBlown { cell, .. } => {
            effects.mark(Sprite::Scorch, Board::middle_of(cell));
            effects.burst(Form::Puff(FIRE), Board::middle_of(cell), 8, 2.0, 0.15..0.35, 0.5);
        }
        Event::Spotted { by, .. } => {
            effects.still(Form::Ring(EMBER), Board::middle_of(by), 2.0, 0.6);
        }
        Event::StarTaken { cell, .. }
        | Event::CrateTaken { cell, .. }
        | Event::PickupTaken { cell, .. } => {
            effects.still(Form::Ring(AMBER), Board::middle_of(cell), 1.6, 0.6);
            effects.burst(Form::Chip(AMBER), Board::middle_of(cell), 20, 4.0, 0.06..0.12, 0.7);
        }
        _ => {}
    }
}

pub(super) fn exhaust(effects: &mut Effects, tank: &Tank) {
    let behind = Board::place_of(tank.centre()) - heading(tank.facing) * 0.5;
    effects.burst(Form::Puff(FIRE.gamma_multiply(0.7)), behind, 1, 0.8, 0.05..0.12, 0.25);
}

/// Adds what comes from the state after a step: smoke and confetti.
pub(super) fn follow(effects: &mut Effects, field: &Battlefield, outcome: Outcome) {
    for winner in field.players().iter().filter(|tank| outcome == Outcome::Won && tank.is_alive()) {
        effects.celebrate(Board::place_of(winner.centre()));
    }
    if field.time().0.is_multiple_of(TICKS_PER_PUFF) {
        for tank in field.enemies().filter(|tank| tank.hits_taken > 0) {
            effects.burst(
                Form::Puff(SMOKE),
                Board::place_of(tank.centre()),
                1,
                1.2,
                0.12..0.24,
                1.0,
            );
        }
    }
}

fn hurt_if_player(effects: &mut Effects, kind: TankKind, place: Vec2) {
    if !kind.is_enemy() {
        effects.hurt(place);
    }
}
