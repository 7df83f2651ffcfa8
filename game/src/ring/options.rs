//! The settings that someone who plays by ear needs.

use egui::Ui;
use tanchiki_shared::{Message, message, text::Language};

use super::page;
use crate::{
    sound::{Placement, Sound, Speaker},
    speech::{MenuEvent, SpokenMenu},
    storage::{Settings, Voice},
};

const STEP: i32 = 10;
/// Nobody can turn the voice down so far that they cannot hear how to turn it up again.
const LEAST_SPEECH_VOLUME: u32 = 20;

/// Returns whether the player has left.
pub(super) fn show(
    ui: &mut Ui,
    menu: &mut SpokenMenu,
    settings: &mut Settings,
    speaker: &Speaker,
) -> bool {
    let percent =
        |name: Message, value: u32| message!("setting-in-percent", name = name, percent = value);
    let items = [
        message!("setting-is", name = message!("setting-voice"), value = settings.voice.label()),
        percent(message!("volume-speech"), settings.volumes.speech),
        percent(message!("speech-rate"), settings.speech_rate),
        percent(message!("volume-effects"), settings.volumes.effects),
        percent(message!("volume-engines"), settings.volumes.engines),
        message!(
            "setting-is",
            name = message!("setting-language"),
            value = settings.chosen_language().own_name()
        ),
        message!("back"),
    ];
    let opening = (&message!("sound-and-speech"), &[message!("options-text")][..]);
    let (nth, change) = match page::show(ui, menu, &speaker.narrator, opening, &items) {
        Some(MenuEvent::Adjusted(nth, change)) => (nth, change),
        Some(MenuEvent::Chosen(nth)) if nth + 1 < items.len() => (nth, 1),
        Some(MenuEvent::Chosen(_) | MenuEvent::Back) => return true,
        Some(MenuEvent::MovedTo(_)) | None => return false,
    };
    let adjust = |value: &mut u32, least| {
        *value = value.saturating_add_signed(change * STEP).clamp(least, 100);
    };
    match nth {
        0 => settings.voice = next(Voice::ALL, settings.voice, change),
        1 => adjust(&mut settings.volumes.speech, LEAST_SPEECH_VOLUME),
        2 => adjust(&mut settings.speech_rate, 0),
        3 => {
            adjust(&mut settings.volumes.effects, 0);
            speaker.play(Sound::EnemyMark, Placement::CENTRE);
        }
        4 => {
            adjust(&mut settings.volumes.engines, 0);
            speaker.sustain(Sound::StudentEngine, 0, Placement::CENTRE);
        }
        5 => settings.language = Some(next(Language::ALL, settings.chosen_language(), change)),
        _ => {}
    }
    false
}

fn next<T: Copy + PartialEq, const COUNT: usize>(all: [T; COUNT], current: T, change: i32) -> T {
    let at = all.iter().position(|&one| one == current).unwrap_or(0);
    all[(at as i32 + change).rem_euclid(COUNT as i32) as usize]
}
