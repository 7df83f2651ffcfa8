//! "Learn the sounds": each is named, and then played.

use egui::Ui;
use tanchiki_art::Sound;
use tanchiki_shared::{
    Message,
    internal::games::ring::{Degrees, Driver, Metres, Source, Way},
    message,
};
use tanchiki_ui::{
    sound::{Placement, Speaker},
    speech::{MenuEvent, SpokenMenu, page},
};

use crate::play::sound_of;

/// After the player has moved to an item, so that its name is heard first.
const DELAY_SECONDS: f64 = 1.2;
const PLAYING_SECONDS: f64 = 3.0;
const PULSE_SECONDS: f64 = 0.3;

#[derive(Clone, Copy)]
enum Playing {
    Once,
    Pulsing,
    Steadily,
}

type Sample = (Message, Sound, Placement, Playing);

fn samples() -> Vec<Sample> {
    use Playing::{Once, Pulsing, Steadily};
    let at = |bearing, distance| {
        Placement::heard(
            Way { bearing: Degrees(bearing), distance: Metres(distance) },
            Metres(1000.0),
        )
    };
    let (centre, engine) = (Placement::CENTRE, sound_of(Source::Tank(Driver::Student)));
    let pitched = |pitch| Placement { pitch, ..centre };
    let mut samples = vec![
        (message!("sample-ahead"), engine, at(0.0, 300.0), Steadily),
        (message!("sample-left"), engine, at(-60.0, 300.0), Steadily),
        (message!("sample-right"), engine, at(60.0, 300.0), Steadily),
        (message!("sample-behind"), engine, at(180.0, 300.0), Steadily),
        (message!("sample-far"), engine, at(0.0, 750.0), Steadily),
        (message!("sample-mark-beyond"), Sound::EnemyMark, pitched(1.35), Pulsing),
        (message!("sample-mark"), Sound::EnemyMark, centre, Pulsing),
        (message!("sample-mark-short"), Sound::EnemyMark, pitched(0.74), Pulsing),
        (message!("sample-bonus-mark"), Sound::BonusMark, centre, Pulsing),
        (message!("sample-lock"), Sound::LockPulse, centre, Pulsing),
        (message!("sample-direct"), Sound::DirectTone, centre, Steadily),
    ];
    let sources = [
        (message!("source-professional"), Source::Tank(Driver::Professional)),
        (message!("source-ace"), Source::Tank(Driver::Ace)),
        (message!("source-healer"), Source::Healer),
        (message!("source-fortress"), Source::Fortress),
        (message!("source-wall"), Source::Wall),
        (message!("source-beacon"), Source::Beacon),
        (message!("source-transformer"), Source::Transformer),
        (message!("source-pack"), Source::Pack),
        (message!("source-gunner"), Source::Gunner),
        (message!("source-fire"), Source::Fire),
        (message!("source-bonus"), Source::Bonus),
        (message!("source-hidden"), Source::HiddenBonus),
    ];
    samples
        .extend(sources.map(|(name, source)| (name, sound_of(source), at(0.0, 200.0), Steadily)));
    samples.push((message!("sample-own-engine"), Sound::Engine, pitched(1.4), Steadily));
    let events = [
        (message!("sample-shot"), Sound::Shot),
        (message!("sample-reloaded"), Sound::Hammer),
        (message!("sample-refused"), Sound::EmptyGun),
        (message!("sample-enemy-shot"), Sound::EnemyShot),
        (message!("sample-burst"), Sound::Burst),
        (message!("sample-hit"), Sound::Hit),
        (message!("sample-shield"), Sound::Clang),
        (message!("sample-hurt"), Sound::Alarm),
        (message!("sample-collision"), Sound::Crumble),
        (message!("sample-destroyed"), Sound::Explosion),
        (message!("sample-new-tank"), Sound::Horn),
        (message!("sample-new-bonus"), Sound::Chime),
        (message!("sample-pickup"), Sound::Pickup),
        (message!("sample-zone"), Sound::Arrival),
    ];
    samples.extend(events.map(|(name, sound)| (name, sound, centre, Once)));
    samples
}

#[derive(Default)]
pub(super) struct SoundList {
    menu: SpokenMenu,
    /// Which sample, when it starts, and when it is next struck.
    playing: Option<(usize, f64, f64)>,
}

impl SoundList {
    /// Returns whether the player has left.
    pub(super) fn show(&mut self, ui: &mut Ui, speaker: &Speaker) -> bool {
        let (samples, now) = (samples(), ui.input(|input| input.time));
        let names: Vec<_> =
            samples.iter().map(|(name, ..)| name.clone()).chain([message!("back")]).collect();
        let opening = (&message!("learn-sounds"), &[message!("learn-text")][..]);
        match page::show(ui, &mut self.menu, &speaker.narrator, opening, &names) {
            Some(MenuEvent::Chosen(nth)) if nth < samples.len() => {
                self.playing = Some((nth, now, now));
            }
            Some(MenuEvent::Chosen(_) | MenuEvent::Back) => return true,
            Some(MenuEvent::MovedTo(nth)) => {
                self.playing = Some((nth, now + DELAY_SECONDS, now + DELAY_SECONDS));
            }
            Some(MenuEvent::Adjusted(..)) | None => {}
        }
        self.playing.take_if(|(_, start, _)| now > *start + PLAYING_SECONDS);
        if let Some((nth, _, next)) = &mut self.playing
            && let Some(&(_, sound, placement, playing)) = samples.get(*nth)
        {
            ui.request_repaint();
            match playing {
                _ if now < *next => {}
                Playing::Steadily => speaker.sustain(sound, *nth, placement),
                Playing::Once | Playing::Pulsing => {
                    speaker.play(sound, placement);
                    *next = now
                        + if matches!(playing, Playing::Once) {
                            PLAYING_SECONDS
                        } else {
                            PULSE_SECONDS
                        };
                }
            }
        }
        false
    }
}
