//! What the battlefield sounds like.

use egui::Vec2;
use tanchiki_art::Sound;
use tanchiki_shared::{
    Ticks,
    internal::{
        games::battlefield::{Battlefield, Event},
        map::USUAL_SIZE,
    },
};
use tanchiki_ui::{
    look::Board,
    sound::{Placement, Speaker},
};

/// Nothing is heard from further than this, in cells.
const EARSHOT: f32 = 32.0;

pub(super) fn react(event: &Event, field: &Battlefield, speaker: &Speaker) {
    let from = |sound, place| speaker.play(sound, placement(field, place));
    let everywhere = |sound| speaker.play(sound, Placement::CENTRE);
    match *event {
        Event::Fired { by, at, .. } => {
            from(if by.is_enemy() { Sound::EnemyShot } else { Sound::Shot }, Board::place_of(at));
        }
        Event::OutOfShells { at, .. } => from(Sound::EmptyGun, Board::place_of(at)),
        Event::ShellStopped { at, .. } | Event::ShellsCancelled { at, .. } => {
            from(Sound::Clang, Board::place_of(at));
        }
        Event::WallDestroyed { cell, .. } | Event::WallChanged { cell, .. } => {
            from(Sound::Crumble, Board::middle_of(cell));
        }
        Event::TankHit { kind, at, .. } | Event::TankDestroyed { kind, at, .. } => {
            let survives = matches!(event, Event::TankHit { .. });
            from(if survives { Sound::Hit } else { Sound::Explosion }, Board::place_of(at));
            if !kind.is_enemy() {
                everywhere(Sound::Alarm);
            }
        }
        Event::TankArrived { cell, .. } => from(Sound::Arrival, Board::middle_of(cell)),
        Event::StarTaken { .. } | Event::CrateTaken { .. } | Event::PickupTaken { .. } => {
            everywhere(Sound::Pickup);
        }
        Event::CrateAppeared { .. } | Event::PickupDropped { .. } => everywhere(Sound::Chime),
        Event::FlagTaken { .. } => everywhere(Sound::Alarm),
        Event::EdgesOpened | Event::FinishOpened => everywhere(Sound::Opening),
        Event::GreenMoved => everywhere(Sound::Rustle),
        Event::KeyTaken { .. } => everywhere(Sound::Jingle),
        Event::SwitchHit { cell, .. } => from(Sound::Clack, Board::middle_of(cell)),
        // Once for all of its doors.
        Event::SignalOn { .. } => everywhere(Sound::Gate),
        Event::Teleported { to, .. } => from(Sound::Warp, Board::middle_of(to)),
        Event::MineBlown { cell, .. } => from(Sound::Explosion, Board::middle_of(cell)),
        Event::Spotted { .. } => everywhere(Sound::Whistle),
        Event::WaveBegan { .. } => everywhere(Sound::Horn),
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
        pan: ((place.x - middle) / half_view).clamp(-1.0, 1.0) * Placement::WIDEST_PAN,
        loudness: (1.0 - (place - listener).length() / EARSHOT).max(0.0),
        ..Placement::CENTRE
    }
}

#[cfg(test)]
mod tests {
    use std::{
        collections::HashSet,
        mem::{Discriminant, discriminant},
    };

    use tanchiki_shared::internal::{
        game::Game,
        games::{battlefield::TankGame, flag, tanchiki, tanchiki::Pace},
        script::Script,
    };

    use super::*;

    #[test]
    fn every_kind_of_event_in_a_battle_is_heard() {
        fn listen<G: TankGame>(mut world: G, kinds: &mut HashSet<Discriminant<Event>>) {
            let keys = "up+fire:2,left+fire:1,down+fire:2,right+fire:1,".repeat(10);
            for input in keys.parse::<Script<G>>().unwrap().inputs() {
                let events = world.step(input).to_vec();
                for event in events.iter().filter(|event| kinds.insert(discriminant(event))) {
                    let (speaker, mut frames) = (Speaker::default(), vec![[0.0; 2]; 24_000]);
                    react(event, world.field(), &speaker);
                    speaker.render(&mut frames);
                    assert!(frames.as_flattened().iter().any(|&sample| sample > 0.01), "{event:?}");
                }
            }
        }
        let mut kinds = HashSet::new();
        for seed in 0..20 {
            let mut setup = tanchiki::Setup::generate(20, 20, seed).unwrap();
            setup.tuning.pace = Pace::Arcade;
            listen(tanchiki::World::start(&setup, seed).unwrap(), &mut kinds);
            let setup = flag::Setup::generate(20, 20, seed).unwrap();
            listen(flag::World::start(&setup, seed).unwrap(), &mut kinds);
        }
        assert!(kinds.len() >= 14, "{}", kinds.len());
    }
}
