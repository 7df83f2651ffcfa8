use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use egui::Context;
use tanchiki_shared::Message;

use super::{
    outlet::Outlet,
    queue::{Importance, Line, Queue},
};
use crate::storage::{Settings, Voice};

const MOST_REMEMBERED: usize = 30;

/// Where a program sends what it says. The default one has no system voice.
#[derive(Clone, Default)]
pub struct Narrator(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    queue: Queue,
    outlet: Outlet,
    /// The newest first.
    history: VecDeque<String>,
    /// How far back in it the next repetition is.
    repeated: usize,
    /// A voice that stands in for the chosen one, and until when.
    trial: Option<(Voice, f64)>,
    is_lesson_lost: bool,
}

impl Narrator {
    pub fn of_system() -> Self {
        Self(Arc::new(Mutex::new(State { outlet: Outlet::of_system(), ..State::default() })))
    }

    /// Call it in each frame, ahead of any speech.
    pub fn follow(&self, ctx: &Context, settings: &Settings) {
        let (state, now) = (&mut *self.state(), ctx.input(|input| input.time));
        state.trial.take_if(|&mut (_, until)| until <= now);
        let voice = state.trial.map_or(settings.voice, |(voice, _)| voice);
        state.outlet.follow(ctx, settings, voice, &mut state.queue);
    }

    /// Speaks with `voice` for so many seconds, whatever the settings say.
    pub fn try_voice(&self, voice: Voice, seconds: f64) {
        let mut state = self.state();
        state.trial = Some((voice, state.outlet.now + seconds));
    }

    /// Says them as one, if there are any.
    pub fn tell(&self, importance: Importance, messages: impl IntoIterator<Item = Message>) {
        let (messages, mut state) = (Vec::from_iter(messages), self.state());
        let text =
            sentences(messages.iter().map(|message| message.in_language(state.outlet.language)));
        if !text.is_empty() {
            state.is_lesson_lost &= importance != Importance::Lesson;
            state.say(importance, text);
        }
    }

    /// For a menu, which ends all talk of the game but its warnings. A summary lets the news be told first.
    pub(super) fn say_in_menu(&self, importance: Importance, text: String) {
        let state = &mut *self.state();
        state.is_lesson_lost |= state.queue.has(Importance::Lesson);
        state.say(importance, text);
        let is_summary = importance == Importance::Summary;
        state.queue.wind_up(|other| {
            if is_summary { other == Importance::Lesson } else { other < Importance::Warning }
        });
        if state.queue.current().is_some_and(|line| line.importance == Importance::Lesson) {
            let cue = state.queue.advance(state.outlet.now);
            state.outlet.take_cue(cue, &state.queue);
        }
    }

    /// The lesson has been learnt, so the rest of it need not be heard.
    pub fn end_lesson(&self) {
        self.state().queue.wind_up(|importance| importance == Importance::Lesson);
    }

    /// Whether a menu has opened before the last lesson was heard out.
    pub fn is_lesson_lost(&self) -> bool {
        self.state().is_lesson_lost
    }

    pub fn is_silent(&self) -> bool {
        self.state().queue.current().is_none()
    }

    /// Says the last thing again, and each further time the one before.
    pub fn repeat(&self) {
        let mut state = self.state();
        if let Some(text) = state.history.get(state.repeated).or(state.history.back()).cloned() {
            state.repeated += 1;
            state.add(Importance::Answer, text);
        }
    }

    /// What is being said, or was said last.
    pub fn caption(&self) -> String {
        self.state().outlet.caption.clone()
    }

    /// Whether only a screen reader could speak it.
    pub(super) fn needs_reader(&self) -> bool {
        self.state().outlet.needs_reader()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn say(&mut self, importance: Importance, text: String) {
        self.history.push_front(text.clone());
        self.history.truncate(MOST_REMEMBERED);
        self.repeated = 0;
        self.add(importance, text);
    }

    fn add(&mut self, importance: Importance, text: String) {
        let cue = self.queue.add(Line::new(importance, text, self.outlet.now));
        self.outlet.take_cue(cue, &self.queue);
    }
}

/// Joins texts so that a voice pauses between them.
pub fn sentences(texts: impl IntoIterator<Item = String>) -> String {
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
            narrator.say_in_menu(Importance::Answer, text.to_owned());
        }
        let repeat = |()| {
            narrator.repeat();
            narrator.caption()
        };
        assert_eq!([(); 3].map(repeat), ["two", "one", "one"]);
        narrator.say_in_menu(Importance::Answer, "three".to_owned());
        assert_eq!([(); 2].map(repeat), ["three", "two"]);
    }
}
