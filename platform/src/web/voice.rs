//! The browser's own voice.

use std::{
    cell::RefCell,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
};

use web_sys::{
    Event, SpeechSynthesis, SpeechSynthesisErrorCode, SpeechSynthesisErrorEvent,
    SpeechSynthesisUtterance,
};

use super::dom::{listen, window};
use crate::{
    job::Wake,
    voice::{Report, Utterance},
};

thread_local! {
    /// A browser drops the events of an utterance that nothing refers to.
    static SPEAKING: RefCell<Option<SpeechSynthesisUtterance>> = const { RefCell::new(None) };
}

pub struct SystemVoice {
    reporter: Reporter,
    reports: Receiver<Report>,
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

impl SystemVoice {
    /// `wake` is called when there is a report.
    pub fn start(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (sender, reports) = mpsc::channel();
        Self { reporter: Reporter(sender, Arc::new(wake)), reports }
    }

    /// It interrupts the one before.
    pub fn say(&self, utterance: Utterance) {
        let Utterance { serial, text, language, volume, rate } = utterance;
        self.hush();
        let found = synthesis().zip(SpeechSynthesisUtterance::new_with_text(&text).ok());
        // With no voices some browsers never answer. They load theirs late, so it is offered all the same.
        if found.as_ref().is_none_or(|(synthesis, _)| synthesis.get_voices().length() == 0) {
            self.reporter.tell(Report::Failed(serial));
        }
        let Some((synthesis, speech)) = found else { return };
        speech.set_lang(language.code());
        speech.set_volume(volume as f32 / 100.0);
        speech.set_rate((rate as f32 / 50.0 - 1.0).exp2());
        let (on_end, on_error) = (self.reporter.clone(), self.reporter.clone());
        listen(&speech, "end", move |_: Event| on_end.tell(Report::Spoken(serial)));
        listen(&speech, "error", move |event: SpeechSynthesisErrorEvent| {
            use SpeechSynthesisErrorCode::{Canceled, Interrupted};
            if !matches!(event.error(), Canceled | Interrupted) {
                on_error.tell(Report::Failed(serial));
            }
        });
        synthesis.speak(&speech);
        SPEAKING.set(Some(speech));
    }

    pub fn hush(&self) {
        synthesis().inspect(SpeechSynthesis::cancel);
    }

    pub fn report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

#[derive(Clone)]
struct Reporter(Sender<Report>, Wake);

impl Reporter {
    fn tell(&self, report: Report) {
        _ = self.0.send(report).map(|()| (self.1)());
    }
}
