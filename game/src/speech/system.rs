//! The system's own voice. No other module knows how it is reached.

use std::{
    sync::{
        Arc, OnceLock,
        mpsc::{self, Sender},
    },
    thread,
};

use tanchiki_shared::text::Language;

#[derive(Clone, Debug)]
pub(super) struct Utterance {
    pub(super) text: String,
    pub(super) language: Language,
    /// Both from 0 to 100. The usual rate is 50.
    pub(super) volume: u32,
    pub(super) rate: u32,
}

/// It speaks on a thread of its own, so that the game never waits for it.
pub(super) struct SystemVoice {
    utterances: Sender<Utterance>,
    works: Arc<OnceLock<bool>>,
}

impl SystemVoice {
    pub(super) fn start() -> Self {
        let ((utterances, waiting), works) = (mpsc::channel(), Arc::new(OnceLock::new()));
        let verdict = Arc::clone(&works);
        thread::spawn(move || {
            let engine = engine::Engine::open();
            _ = verdict.set(engine.is_some());
            let Some(mut engine) = engine else { return };
            while let Ok(first) = waiting.recv() {
                engine.interrupt_with(&waiting.try_iter().last().unwrap_or(first));
            }
        });
        Self { utterances, works }
    }

    /// Unknown until the system has answered.
    pub(super) fn works(&self) -> Option<bool> {
        self.works.get().copied()
    }

    pub(super) fn say(&self, utterance: Utterance) {
        // With no voice there is nobody to hear it, and the captions say so.
        _ = self.utterances.send(utterance);
    }
}

/// Speech Dispatcher, through its own client program, which needs no library to build against.
#[cfg(not(any(windows, target_os = "macos")))]
mod engine {
    use std::process::{Command, Stdio};

    use super::Utterance;

    pub(super) struct Engine;

    impl Engine {
        /// With no synthesiser installed, the dispatcher lists only a dummy.
        pub(super) fn open() -> Option<Self> {
            let listing = Command::new("spd-say")
                .arg("--list-output-modules")
                .stdin(Stdio::null())
                .output()
                .ok()?;
            let has_module = String::from_utf8_lossy(&listing.stdout)
                .lines()
                .skip(1)
                .any(|name| name != "dummy");
            has_module.then_some(Self)
        }

        #[expect(clippy::unused_self, reason = "other systems' engines have state")]
        pub(super) fn interrupt_with(&mut self, utterance: &Utterance) {
            _ = command(utterance)
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
        }
    }

    /// A message of the priority `text` cuts short the one before it.
    fn command(Utterance { text, language, volume, rate }: &Utterance) -> Command {
        let centred = |percent: u32| 2 * percent as i32 - 100;
        let mut command = Command::new("spd-say");
        command.args(["--application-name=tanchiki", "--priority=text"]).args([
            format!("--language={}", language.code()),
            format!("--volume={}", centred(*volume)),
            format!("--rate={}", centred(*rate)),
        ]);
        command.arg("--").arg(text.replace(char::is_control, " "));
        command
    }

    #[cfg(test)]
    mod tests {
        use tanchiki_shared::text::Language;

        use super::*;

        #[test]
        fn any_text_is_one_argument_after_the_last_option() {
            let text = "--help $(x)\0\r\n.".to_owned();
            let command =
                command(&Utterance { text, language: Language::Russian, volume: 100, rate: 25 });
            let arguments: Vec<_> = command.get_args().skip(2).collect();
            assert_eq!(
                arguments,
                ["--language=ru", "--volume=100", "--rate=-50", "--", "--help $(x)   ."]
            );
        }
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod engine {
    use tanchiki_shared::text::Language;
    use tts::Tts;

    use super::Utterance;

    pub(super) struct Engine {
        tts: Tts,
        language: Option<Language>,
    }

    impl Engine {
        pub(super) fn open() -> Option<Self> {
            Some(Self { tts: Tts::default().ok()?, language: None })
        }

        /// What a voice cannot be told, it goes without.
        pub(super) fn interrupt_with(&mut self, utterance: &Utterance) {
            let tts = &mut self.tts;
            if self.language.replace(utterance.language) != Some(utterance.language) {
                let mut voices = tts.voices().into_iter().flatten();
                let voice = voices
                    .find(|voice| voice.language().primary_language() == utterance.language.code());
                _ = voice.map(|voice| tts.set_voice(&voice).map(drop));
            }
            let volume =
                egui::lerp(tts.min_volume()..=tts.max_volume(), utterance.volume as f32 / 100.0);
            let rate = tts.normal_rate() * (utterance.rate as f32 / 50.0 - 1.0).exp2();
            let rate = rate.clamp(tts.min_rate(), tts.max_rate());
            _ = tts.set_volume(volume);
            _ = tts.set_rate(rate);
            _ = tts.speak(utterance.text.as_str(), true);
        }
    }
}
