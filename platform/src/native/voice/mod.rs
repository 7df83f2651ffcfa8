//! The system's own voice. No other module knows how it is reached.

#[cfg_attr(any(windows, target_os = "macos"), path = "tts.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "dispatcher.rs")]
mod engine;

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use engine::Engine;

use crate::voice::{Report, Utterance};

const POLLING_PERIOD: Duration = Duration::from_millis(10);
/// A voice that could not be opened is not tried again sooner.
const RETRY_PERIOD: Duration = Duration::from_secs(5);

/// The engine has stopped answering.
struct Lost;

/// It speaks on a thread of its own, so that the game never waits for it.
pub struct SystemVoice {
    /// Each interrupts the one before. `None` only interrupts.
    orders: Sender<Option<Utterance>>,
    reports: Receiver<Report>,
}

impl SystemVoice {
    /// `wake` is called when there is a report.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        Self::on(Engine::open, wake)
    }

    fn on(
        open: impl Fn() -> Option<Engine> + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let ((orders, given), (report, reports)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut mouth = Mouth { open, engine: None, failed_at: None, speaking: None };
            while let Ok(news) = mouth.work(&given) {
                if news.is_some_and(|news| report.send(news).is_ok()) {
                    wake();
                }
            }
            mouth.hush();
        });
        Self { orders, reports }
    }

    /// A thread that has died never reports, which the narrator allows for.
    pub fn say(&self, utterance: Utterance) {
        _ = self.orders.send(Some(utterance));
    }

    pub fn hush(&self) {
        _ = self.orders.send(None);
    }

    pub fn report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }
}

/// The thread's side of a [`SystemVoice`].
struct Mouth<F> {
    open: F,
    engine: Option<Engine>,
    failed_at: Option<Instant>,
    /// With whether it has had its one second try.
    speaking: Option<(Utterance, bool)>,
}

impl<F: Fn() -> Option<Engine>> Mouth<F> {
    /// Waits for an order, or a moment for the speech to end. Fails when no more orders can come.
    fn work(
        &mut self,
        orders: &Receiver<Option<Utterance>>,
    ) -> Result<Option<Report>, RecvTimeoutError> {
        let patience = if self.speaking.is_some() { POLLING_PERIOD } else { Duration::MAX };
        Ok(
            match orders
                .recv_timeout(patience)
                .map(|first| orders.try_iter().last().unwrap_or(first))
            {
                Ok(Some(utterance)) => self.say(utterance, false),
                Ok(None) => {
                    self.hush();
                    None
                }
                Err(RecvTimeoutError::Timeout) => self.check(),
                Err(closed) => return Err(closed),
            },
        )
    }

    fn say(&mut self, utterance: Utterance, is_retry: bool) -> Option<Report> {
        if self.engine.is_none() && self.failed_at.is_none_or(|then| then.elapsed() > RETRY_PERIOD)
        {
            self.engine = (self.open)();
            self.failed_at = self.engine.is_none().then(Instant::now);
        }
        let result = self.engine.as_mut().ok_or(Lost).and_then(|engine| engine.say(&utterance));
        self.speaking = Some((utterance, is_retry));
        result.err().and_then(|Lost| self.reconnect())
    }

    fn check(&mut self) -> Option<Report> {
        match self.engine.as_mut()?.has_finished() {
            Ok(false) => None,
            Ok(true) => self.speaking.take().map(|(utterance, _)| Report::Spoken(utterance.serial)),
            Err(Lost) => self.reconnect(),
        }
    }

    fn reconnect(&mut self) -> Option<Report> {
        self.engine = None;
        match self.speaking.take()? {
            (utterance, false) => self.say(utterance, true),
            (utterance, true) => Some(Report::Failed(utterance.serial)),
        }
    }

    fn hush(&mut self) {
        if self.speaking.take().is_some() {
            self.engine.take_if(|engine| engine.hush().is_err());
        }
    }
}
