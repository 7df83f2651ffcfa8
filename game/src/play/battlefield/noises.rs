//! What the battlefield sounds like.

use egui::Vec2;
use tanchiki_shared::{
    Ticks,
    games::battlefield::{Battlefield, Event},
    map::USUAL_SIZE,
};

use crate::{
    look::Board,
    sound::{Placement, Sound, Speaker},
};

/// Nothing is heard from further than this, in cells.
const EARSHOT: f32 = 32.0;
/// With headphones, a sound in one ear alone is unpleasant.
const WIDEST_PAN: f32 = 0.7;

pub(super) fn react(event: &Event, field: &Battlefield, speaker: &Speaker) {
    let from = |sound, place| speaker.play(sound, placement(field, place));
    let everywhere = |sound| speaker.play(sound, Placement::CENTRE);
    match *event {
        Event::Fired { by, at, .. } => {
            from(if by.is_enemy() { Sound::EnemyShot } else { Sound::Shot }, Board::place_of(at));
        }
        Event::OutOfShells { at, .. } => from(Sound::EmptyGun, Board::place_of(at)),
        Event::ShellStopped { at, .. } | Event::ShellsCancelled { at, .. } => {
            from(Sound::Clang, Board::place_of(at))
        }
        Event::WallDestroyed { cell, .. } | Event::WallChanged { cell, .. } => {
            from(Sound::Crumble, Board::middle_of(cell))
        }
        Event::TankHit { kind, at, .. } | Event::TankDestroyed { kind, at, .. } => {
            let survives = matches!(event, Event::TankHit { .. });
            from(if survives { Sound::Hit } else { Sound::Explosion }, Board::place_of(at));
            if !kind.is_enemy() {
                everywhere(Sound::Alarm);
            }
        }
        Event::TankArrived { cell, .. } => from(Sound::Arrival, Board::middle_of(cell)),
        Event::StarTaken { .. } | Event::CrateTaken { .. } => everywhere(Sound::Pickup),
        Event::CrateAppeared { .. } => everywhere(Sound::Chime),
        Event::FlagTaken { .. } => everywhere(Sound::Alarm),
        Event::EdgesOpened => everywhere(Sound::Opening),
        Event::GreenMoved => everywhere(Sound::Rustle),
        _ => {}
    }
}

/// A player's engine idles quietly, and rises with the tank's speed.
pub(super) fn run_engines(field: &Battlefield, speaker: &Speaker) {
    for (seat, tank) in field.players().iter().enumerate().filter(|(_, tank)| tank.is_alive()) {
        let cells_per_second = Board::place_of(tank.last_move).length() * Ticks::PER_SECOND as f32;
        let placement = Placement {
            loudness: if cells_per_second > 0.0 { 1.0 } else { 0.35 },
            pitch: 1.0 + 0.12 * seat as f32 + 0.35 * cells_per_second.sqrt(),
            ..placement(field, Board::place_of(tank.centre()))
        };
        speaker.sustain(Sound::Engine, seat, placement);
    }
}

/// Left and right are as on the screen, and a sound fades with its distance from the nearest player.
fn placement(field: &Battlefield, place: Vec2) -> Placement {
    let players = field.players().iter().map(|tank| Board::place_of(tank.centre()));
    let nearest =
        players.min_by(|one, other| (*one - place).length().total_cmp(&(*other - place).length()));
    let (listener, width) = (nearest.unwrap_or(place), Board::extent(field.map().size()).x);
    let half_view = width.min(USUAL_SIZE.width as f32) / 2.0;
    let middle = listener.x.clamp(half_view, width - half_view);
    Placement {
        pan: ((place.x - middle) / half_view).clamp(-1.0, 1.0) * WIDEST_PAN,
        loudness: (1.0 - (place - listener).length() / EARSHOT).max(0.0),
        pitch: 1.0,
    }
}
