//! The settings that someone who plays by ear needs.

use egui::Ui;
use tanchiki_art::Sound;
use tanchiki_shared::{Message, internal::text::Language, message};
use tanchiki_ui::{
    reader::ScreenReader,
    sound::{Placement, Speaker},
    speech::{Importance, MenuEvent, SpokenMenu, page},
    storage::{Bearings, Settings, Voice},
};

const STEP: i32 = 10;
/// Nobody can turn the voice down so far that they cannot hear how to turn it up again.
const LEAST_SPEECH_VOLUME: u32 = 20;
const TRIAL_SECONDS: f64 = 25.0;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Voice,
    Speech,
    Rate,
    Effects,
    Engines,
    Bearings,
    Language,
    Back,
}

impl Row {
    const ALL: [Self; 8] = [
        Self::Voice,
        Self::Speech,
        Self::Rate,
        Self::Effects,
        Self::Engines,
        Self::Bearings,
        Self::Language,
        Self::Back,
    ];

    fn label(self, settings: &Settings) -> Message {
        let percent = |name: Message, value: u32| {
            message!("setting-in-percent", name = name, percent = value)
        };
        match self {
            Self::Voice => voice_label(settings.voice),
            Self::Speech => percent(message!("volume-speech"), settings.volumes.speech),
            Self::Rate => percent(message!("speech-rate"), settings.speech_rate),
            Self::Effects => percent(message!("volume-effects"), settings.volumes.effects),
            Self::Engines => percent(message!("volume-engines"), settings.volumes.engines),
            Self::Language => message!(
                "setting-is",
                name = message!("setting-language"),
                value = settings.chosen_language().own_name()
            ),
            Self::Bearings => message!(
                "setting-is",
                name = message!("setting-bearings"),
                value = settings.bearings.label()
            ),
            Self::Back => message!("back"),
        }
    }
}

/// A voice that may well be silent. It is kept only by someone who has heard how.
struct Trial {
    voice: Voice,
    until: f64,
    menu: SpokenMenu,
}

impl Trial {
    /// There is none of a screen reader that is not running.
    fn of(voice: Voice, ui: &Ui, speaker: &Speaker) -> Option<Self> {
        if voice == Voice::ScreenReader && !ScreenReader::is_running(ui) {
            speaker.narrator.tell(Importance::Warning, [message!("no-reader")]);
            return None;
        }
        speaker.narrator.try_voice(voice, TRIAL_SECONDS);
        let until = ui.input(|input| input.time) + TRIAL_SECONDS;
        Some(Self { voice, until, menu: SpokenMenu::default() })
    }
}

#[derive(Default)]
pub(crate) struct SoundOptions {
    menu: SpokenMenu,
    trial: Option<Trial>,
}

impl SoundOptions {
    /// It is at most `room` high. Returns whether the player has left.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        speaker: &Speaker,
        room: f32,
    ) -> bool {
        if let Some(trial) = self.trial.take() {
            self.trial = ask(trial, ui, settings, speaker, room);
            self.menu = SpokenMenu::default();
            return false;
        }
        let items = Row::ALL.map(|row| row.label(settings));
        let opening = (&message!("sound-and-speech"), &[message!("options-text")][..]);
        match page::list(ui, &mut self.menu, &speaker.narrator, opening, &items, room) {
            Some(MenuEvent::Adjusted(nth, change)) => {
                self.adjust(Row::ALL[nth], change, ui, settings, speaker);
            }
            Some(MenuEvent::Chosen(nth)) if Row::ALL[nth] != Row::Back => {
                self.adjust(Row::ALL[nth], 1, ui, settings, speaker);
            }
            Some(MenuEvent::Chosen(_) | MenuEvent::Back) => return true,
            Some(MenuEvent::MovedTo(_)) | None => {}
        }
        false
    }

    fn adjust(
        &mut self,
        row: Row,
        change: i32,
        ui: &Ui,
        settings: &mut Settings,
        speaker: &Speaker,
    ) {
        let step = |value: &mut u32, least| {
            *value = value.saturating_add_signed(change * STEP).clamp(least, 100);
        };
        match row {
            Row::Voice => {
                self.trial = Trial::of(next(Voice::ALL, settings.voice, change), ui, speaker);
            }
            Row::Speech => step(&mut settings.volumes.speech, LEAST_SPEECH_VOLUME),
            Row::Rate => step(&mut settings.speech_rate, 0),
            Row::Effects => {
                step(&mut settings.volumes.effects, 0);
                speaker.play(Sound::EnemyMark, Placement::CENTRE);
            }
            Row::Engines => {
                step(&mut settings.volumes.engines, 0);
                speaker.sustain(Sound::StudentEngine, 0, Placement::CENTRE);
            }
            Row::Language => {
                settings.language = Some(next(Language::ALL, settings.chosen_language(), change));
            }
            Row::Bearings => settings.bearings = next(Bearings::ALL, settings.bearings, change),
            Row::Back => {}
        }
    }
}

/// Gives the trial that goes on, if one does.
fn ask(
    mut trial: Trial,
    ui: &mut Ui,
    settings: &mut Settings,
    speaker: &Speaker,
    room: f32,
) -> Option<Trial> {
    let seconds_left = trial.until - ui.input(|input| input.time);
    ui.request_repaint_after_secs(seconds_left as f32);
    let opening =
        (&voice_label(trial.voice), &[message!("voice-trial", seconds = TRIAL_SECONDS)][..]);
    let answers = [message!("voice-go-back"), message!("voice-keep")];
    match page::list(ui, &mut trial.menu, &speaker.narrator, opening, &answers, room) {
        Some(MenuEvent::Chosen(1)) => settings.voice = trial.voice,
        Some(MenuEvent::Adjusted(_, change))
            if next(Voice::ALL, trial.voice, change) != settings.voice =>
        {
            return Trial::of(next(Voice::ALL, trial.voice, change), ui, speaker).or(Some(trial));
        }
        Some(MenuEvent::MovedTo(_)) | None if seconds_left > 0.0 => return Some(trial),
        _ => {}
    }
    speaker.narrator.try_voice(settings.voice, 0.0);
    ui.request_repaint();
    None
}

fn voice_label(voice: Voice) -> Message {
    message!("setting-is", name = message!("setting-voice"), value = voice.label())
}

fn next<T: Copy + PartialEq, const COUNT: usize>(all: [T; COUNT], current: T, change: i32) -> T {
    let at = all.iter().position(|&one| one == current).unwrap_or(0);
    all[(at as i32 + change).rem_euclid(COUNT as i32) as usize]
}
