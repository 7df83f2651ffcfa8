//! What the ring sounds like from the player's tank.

use std::ops::RangeInclusive;

use tanchiki_art::Sound;
use tanchiki_shared::{
    Ticks,
    internal::{
        game::Game,
        games::ring::{Degrees, Driver, Event, Lock, Metres, Point, Source, World},
    },
};
use tanchiki_ui::sound::{Placement, Speaker};

/// Steady sounds are placed anew this often.
const REFRESH: Ticks = Ticks(3);
/// The circular radar's beam goes round in this time.
const SWEEP: Ticks = Ticks::from_seconds(1.2);
const GUN_EARSHOT: Metres = Metres(1300.0);
const BURST_EARSHOT: Metres = Metres(1000.0);
/// The peak radar's pulses a second, at the edge of its angle and dead on.
const PULSE_RATES: RangeInclusive<f32> = 3.0..=14.0;

#[derive(Default)]
pub(super) struct Soundscape {
    /// From 0 after one of the peak radar's pulses to 1 at the next.
    pulse: f32,
}

/// Where the circular radar's beam points at this time, in steps.
pub(super) fn beam(time: f64) -> Degrees {
    Degrees(360.0 * time / f64::from(SWEEP.0)).as_heading()
}

pub(crate) fn sound_of(source: Source) -> Sound {
    match source {
        Source::Tank(Driver::Student) => Sound::StudentEngine,
        Source::Tank(Driver::Professional) => Sound::ProfessionalEngine,
        Source::Tank(Driver::Ace) => Sound::AceEngine,
        Source::Healer => Sound::Healer,
        Source::Fortress => Sound::Fortress,
        Source::Wall => Sound::Wall,
        Source::Beacon => Sound::Beacon,
        Source::Transformer => Sound::Transformer,
        Source::Pack => Sound::Pack,
        Source::Gunner => Sound::Footsteps,
        Source::Fire => Sound::Burning,
        Source::Bonus => Sound::Bonus,
        Source::HiddenBonus => Sound::HiddenBonus,
    }
}

impl Soundscape {
    /// Call it after each step.
    pub(super) fn follow(&mut self, world: &World, speaker: &Speaker) {
        if world.time().0.is_multiple_of(REFRESH.0) {
            let mut nearer_enemies = 0.0;
            for noise in world.noises() {
                let mut placement = Placement::heard(noise.way, noise.earshot);
                // Engines of one make would blend, so each has its own note, and the nearest stands out.
                if noise.source.is_enemy() {
                    placement.pitch *= 0.94 + 0.03 * (noise.serial % 5) as f32;
                    placement.loudness /= 1.0 + nearer_enemies;
                    nearer_enemies += 1.0;
                }
                speaker.sustain(sound_of(noise.source), noise.serial as usize, placement);
            }
            let speed = world.player().gear.speed(world.rules()).abs().0 as f32;
            let own = Placement {
                loudness: if speed > 0.0 { 0.4 } else { 0.12 },
                pitch: 1.0 + 0.15 * speed.sqrt(),
                ..Placement::CENTRE
            };
            speaker.sustain(Sound::Engine, 0, own);
            sweep(world, speaker);
        }
        match world.lock() {
            Some(lock) => self.guide(lock, world, speaker),
            None => self.pulse = 1.0,
        }
    }

    /// The pitch is higher for a target beyond the range. The pulses come from its side, and faster
    /// as the gun comes into line.
    fn guide(&mut self, lock: Lock, world: &World, speaker: &Speaker) {
        if lock.is_direct {
            return speaker.sustain(Sound::DirectTone, 0, Placement::CENTRE);
        }
        let off = (lock.bearing.0 / world.rules().peak_angle.0).clamp(-1.0, 1.0) as f32;
        self.pulse += egui::lerp(PULSE_RATES, 1.0 - off.abs().sqrt()) / Ticks::PER_SECOND as f32;
        if self.pulse >= 1.0 {
            self.pulse = 0.0;
            let pitch = pitch_of(lock.beyond, world.rules().peak_band);
            let pan = off.signum() * (2.0 * off.abs().sqrt()).min(1.0) * Placement::WIDEST_BY_EAR;
            speaker.play(Sound::LockPulse, Placement { pan, pitch, ..Placement::CENTRE });
        }
    }
}

/// Half an octave up at the far edge of a radar's band, and as far down at the near one.
fn pitch_of(beyond: Metres, band: Metres) -> f32 {
    ((beyond.0 / band.0).clamp(-1.5, 1.5) as f32 / 2.0).exp2()
}

fn sweep(world: &World, speaker: &Speaker) {
    let (now, width) = (beam(world.time().0.into()), beam(REFRESH.0.into()));
    for mark in world.marks().into_iter().filter(|mark| (now - mark.bearing).as_heading() < width) {
        let pitch = pitch_of(mark.beyond, world.rules().circular_band);
        let sound = if mark.is_enemy { Sound::EnemyMark } else { Sound::BonusMark };
        speaker.play(sound, Placement { pitch, ..Placement::towards(mark.bearing) });
    }
}

pub(super) fn react(event: &Event, world: &World, speaker: &Speaker) {
    let from = |sound, at: Point, earshot| {
        speaker.play(sound, Placement::heard(world.way_to(at), earshot));
    };
    let sound = match *event {
        Event::EnemyFired { from: at, .. } => return from(Sound::EnemyShot, at, GUN_EARSHOT),
        Event::Burst { at, .. } => return from(Sound::Burst, at, BURST_EARSHOT),
        Event::EnemyDestroyed { at, .. } => return from(Sound::Explosion, at, BURST_EARSHOT * 3.0),
        Event::BonusAppeared { at, kind, .. } if !kind.is_hidden() => {
            return from(Sound::Chime, at, BURST_EARSHOT);
        }
        Event::Refused(_, _) => Sound::EmptyGun,
        Event::Fired { .. } => Sound::Shot,
        Event::Reloaded => Sound::Hammer,
        Event::Hit { .. } => Sound::Hit,
        Event::ShieldHeld | Event::PatronHeld => Sound::Clang,
        Event::Hurt { damage, .. } => {
            let loudness = (damage as f32 / 100.0).clamp(0.25, 1.0);
            return speaker.play(Sound::Alarm, Placement { loudness, ..Placement::CENTRE });
        }
        Event::Collided { .. } => Sound::Crumble,
        Event::AttemptLost { .. } => Sound::Explosion,
        Event::EnteredZone | Event::LeftZone | Event::ReachedTransformer => Sound::Arrival,
        Event::EnemyReturned { .. } | Event::TankAdded { .. } => Sound::Horn,
        Event::Bought { .. } | Event::BonusTaken { .. } => Sound::Pickup,
        _ => return,
    };
    speaker.play(sound, Placement::CENTRE);
}
