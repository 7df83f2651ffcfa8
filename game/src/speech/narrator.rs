use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tanchiki_shared::{Message, text::Language};

use super::system::{SystemVoice, Utterance};
use crate::storage::{Settings, Voice};

const MOST_REMEMBERED: usize = 30;

/// Where a program sends what it says. The default one has no voice, and is heard by its captions.
#[derive(Clone, Default)]
pub struct Narrator(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    may_use_system: bool,
    system: Option<SystemVoice>,
    voice: Voice,
    language: Language,
    volume: u32,
    rate: u32,
    /// The newest first.
    history: VecDeque<String>,
    /// How far back in it the next repetition is.
    repeated: usize,
    caption: Caption,
}

#[derive(Clone, Default)]
pub(super) struct Caption {
    pub(super) text: String,
    /// Tells a text from the same one said again.
    pub(super) serial: u64,
}

/// Who is to speak.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outlet {
    /// The system has not yet answered.
    Unknown,
    System,
    /// The player has chosen it, or the system has no voice.
    ScreenReader,
    Nobody,
}

impl Narrator {
    pub fn of_system() -> Self {
        Self(Arc::new(Mutex::new(State { may_use_system: true, ..State::default() })))
    }

    /// Call it ahead of any speech. The system's voice is started when it is first wanted.
    pub fn follow(&self, settings: &Settings) {
        let mut state = self.state();
        state.voice = settings.voice;
        state.language = settings.chosen_language();
        state.volume = settings.volumes.speech * settings.volumes.overall / 100;
        state.rate = settings.speech_rate;
        if state.may_use_system && state.voice == Voice::System {
            state.system.get_or_insert_with(SystemVoice::start);
        }
    }

    /// Interrupts whatever is being said.
    pub fn say(&self, text: String) {
        let mut state = self.state();
        state.history.push_front(text.clone());
        state.history.truncate(MOST_REMEMBERED);
        state.repeated = 0;
        state.utter(text);
    }

    /// Says them as one, if there are any.
    pub fn tell(&self, messages: impl IntoIterator<Item = Message>) {
        let language = self.state().language;
        let text = sentences(messages.into_iter().map(|message| message.in_language(language)));
        if !text.is_empty() {
            self.say(text);
        }
    }

    /// Says the last thing again, and each further time the one before.
    pub fn repeat(&self) {
        let mut state = self.state();
        if let Some(text) = state.history.get(state.repeated).or(state.history.back()).cloned() {
            state.repeated += 1;
            state.utter(text);
        }
    }

    /// What was last said.
    pub fn last(&self) -> String {
        self.caption().text
    }

    pub(super) fn caption(&self) -> Caption {
        self.state().caption.clone()
    }

    pub(super) fn outlet(&self) -> Outlet {
        let state = self.state();
        match (state.voice, state.system.as_ref().map(SystemVoice::works)) {
            (Voice::Off, _) => Outlet::Nobody,
            (Voice::System, Some(None)) => Outlet::Unknown,
            (Voice::System, Some(Some(true))) => Outlet::System,
            (Voice::System | Voice::ScreenReader, _) => Outlet::ScreenReader,
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn utter(&mut self, text: String) {
        if let Some(system) = self.system.as_ref().filter(|_| self.voice == Voice::System) {
            let (language, volume, rate) = (self.language, self.volume, self.rate);
            system.say(Utterance { text: text.clone(), language, volume, rate });
        }
        self.caption = Caption { text, serial: self.caption.serial + 1 };
    }
}

/// Joins texts so that a voice pauses between them.
pub(crate) fn sentences(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.trim().is_empty()).fold(String::new(), |all, text| {
        let stop = if all.is_empty() {
            ""
        } else if all.ends_with(['.', '!', '?']) {
            " "
        } else {
            ". "
        };
        all + stop + text.trim()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeating_goes_back_through_what_was_said_and_stays_at_the_oldest() {
        let narrator = Narrator::default();
        for text in ["one", "two"] {
            narrator.say(text.to_owned());
        }
        let repeat = |()| {
            narrator.repeat();
            narrator.last()
        };
        assert_eq!([(); 3].map(repeat), ["two", "one", "one"]);
        narrator.say("three".to_owned());
        assert_eq!([(); 2].map(repeat), ["three", "two"]);
    }
}
