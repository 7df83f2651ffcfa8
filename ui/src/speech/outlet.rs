//! Who speaks a line, and how it is known that they have finished.

use egui::{Context, Event};
use tanchiki_platform::{
    IS_BROWSER,
    voice::{Report, SystemVoice, Utterance},
};
use tanchiki_shared::internal::text::Language;

use super::queue::{Cue, Importance, Line, Queue};
use crate::{
    reader::ScreenReader,
    storage::{Settings, Voice},
};

/// At the usual rate.
const LETTERS_IN_A_SECOND: f64 = 15.0;
const LETTERS_IN_A_DIGIT: usize = 6;
const PAUSE_SECONDS: f64 = 0.4;
const KEY_ECHO_SECONDS: f64 = 0.8;
/// Keys that never rest must not hold up all news.
const LONGEST_WAIT_SECONDS: f64 = 3.0;
/// A system voice that is this much later than expected has hung.
const OVERDUE_SECONDS: f64 = 12.0;

#[derive(Default)]
pub(super) struct Outlet {
    ctx: Option<Context>,
    pub(super) now: f64,
    pub(super) language: Language,
    pub(super) caption: String,
    voice: Voice,
    volume: u32,
    rate: u32,
    may_use_system: bool,
    /// It is started when it is first wanted.
    system: Option<SystemVoice>,
    has_system_failed: bool,
    /// Of the sentence that is being said.
    serial: u64,
    /// Only the system's voice tells when it has finished. For the others this is a guess.
    ends_by: f64,
    /// When to begin the sentence again, since a key has silenced the screen reader.
    restarts_at: Option<f64>,
    is_restarted: bool,
}

impl Outlet {
    pub(super) fn of_system() -> Self {
        Self { may_use_system: true, ..Self::default() }
    }

    pub(super) fn needs_reader(&self) -> bool {
        self.voice != Voice::Off && !self.is_system_speaking()
    }

    fn is_system_speaking(&self) -> bool {
        self.voice == Voice::System && self.may_use_system && !self.has_system_failed
    }

    pub(super) fn follow(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        voice: Voice,
        queue: &mut Queue,
    ) {
        (self.ctx, self.now) = (Some(ctx.clone()), ctx.input(|input| input.time));
        (self.language, self.rate) = (settings.chosen_language(), settings.speech_rate);
        self.volume = settings.volumes.speech * settings.volumes.overall / 100;
        if std::mem::replace(&mut self.voice, voice) != voice {
            self.system.as_ref().inspect(|system| system.hush());
            self.ends_by = self.now;
            (self.serial, self.has_system_failed) = (self.serial + 1, false);
            self.take_cue(Some(Cue::Begin), queue);
        }
        self.follow_keys(ctx, queue);
        while let Some(report) = self.report(queue) {
            match report {
                Report::Spoken(serial) if serial == self.serial => {
                    self.take_cue(queue.advance(self.now), queue);
                }
                Report::Failed(serial) if serial == self.serial && self.is_system_speaking() => {
                    self.has_system_failed = true;
                    match queue.current() {
                        // A page's live region has had the sentence already.
                        Some(line) if IS_BROWSER => {
                            self.ends_by = self.now + self.seconds_for(line.sentence());
                        }
                        _ => self.take_cue(Some(Cue::Begin), queue),
                    }
                }
                _ => {}
            }
        }
        self.wake_at_the_end(queue);
    }

    /// Most screen readers fall silent at any key, so what must be heard is said once more when the keys rest.
    fn follow_keys(&mut self, ctx: &Context, queue: &Queue) {
        let matters =
            |line: &Line| matches!(line.importance, Importance::Lesson | Importance::Warning);
        let is_pressed = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
        let is_cut = self.needs_reader()
            && ScreenReader::is_running(ctx)
            && ctx.input(|input| input.events.iter().any(is_pressed));
        if is_cut && !self.is_restarted && queue.current().is_some_and(matters) {
            if self.restarts_at.is_none() {
                self.ends_by = self.now + LONGEST_WAIT_SECONDS;
            }
            self.restarts_at = Some(self.ends_by.min(self.now + KEY_ECHO_SECONDS));
        }
        if self.restarts_at.take_if(|then| *then <= self.now).is_some() {
            self.take_cue(Some(Cue::GoOn), queue);
            self.is_restarted = true;
        }
    }

    /// The system's own, or else the clock's.
    fn report(&mut self, queue: &Queue) -> Option<Report> {
        let own = self.system.as_ref().and_then(SystemVoice::report);
        self.has_system_failed &= !matches!(own, Some(Report::Spoken(_)));
        let is_due = queue.current().is_some() && self.ends_by <= self.now;
        let by_clock = if self.is_system_speaking() { Report::Failed } else { Report::Spoken };
        own.or(is_due.then(|| by_clock(self.serial)))
    }

    /// A sentence at a time, since nothing can stop some screen readers in the middle of a text. A system
    /// voice that has failed is still offered each, to find it back.
    pub(super) fn take_cue(&mut self, cue: Option<Cue>, queue: &Queue) {
        let Some((cue, line)) = cue.zip(queue.current()) else { return };
        (self.serial, self.restarts_at, self.is_restarted) = (self.serial + 1, None, false);
        self.ends_by = self.now + self.seconds_for(line.sentence());
        if self.is_system_speaking() {
            self.ends_by += OVERDUE_SECONDS + self.seconds_for(line.sentence());
        }
        if cue == Cue::Begin {
            self.caption.clone_from(&line.text);
        }
        let Some(ctx) = self.ctx.clone() else { return };
        // A page cannot tell whether a reader is running.
        if self.needs_reader() || IS_BROWSER {
            // A reader would say the word "colon".
            ScreenReader::announce(&ctx, line.sentence().trim().replace(": ", ", "));
        }
        self.wake_at_the_end(queue);
        if self.voice == Voice::System && self.may_use_system {
            let Self { serial, language, volume, rate, .. } = *self;
            let start = || SystemVoice::start(move || ctx.request_repaint());
            let text = line.sentence().to_owned();
            self.system.get_or_insert_with(start).say(Utterance {
                serial,
                text,
                language,
                volume,
                rate,
            });
        }
    }

    fn wake_at_the_end(&self, queue: &Queue) {
        if let Some(ctx) = self.ctx.as_ref().filter(|_| queue.current().is_some()) {
            ctx.request_repaint_after_secs(
                (self.restarts_at.unwrap_or(self.ends_by) - self.now) as f32,
            );
        }
    }

    fn seconds_for(&self, sentence: &str) -> f64 {
        let letters: usize = sentence
            .chars()
            .map(|sign| if sign.is_ascii_digit() { LETTERS_IN_A_DIGIT } else { 1 })
            .sum();
        let pace = (f64::from(self.rate) / 50.0 - 1.0).exp2();
        (letters as f64 / LETTERS_IN_A_SECOND + PAUSE_SECONDS) / pace
    }
}
