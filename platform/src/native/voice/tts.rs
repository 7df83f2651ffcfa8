//! The voices of Windows and macOS.

use std::time::{Duration, Instant};

use tanchiki_shared::internal::text::Language;
use tts::Tts;

use super::Lost;
use crate::voice::Utterance;

/// Until then a voice may not yet count as speaking.
const WARMING_UP: Duration = Duration::from_millis(300);

pub(super) struct Engine {
    tts: Tts,
    language: Option<Language>,
    began_at: Instant,
}

impl Engine {
    pub(super) fn open() -> Option<Self> {
        Some(Self { tts: Tts::default().ok()?, language: None, began_at: Instant::now() })
    }

    /// What a voice cannot be told, it goes without.
    pub(super) fn say(&mut self, utterance: &Utterance) -> Result<(), Lost> {
        if self.language != Some(utterance.language) {
            self.take_up(utterance.language)?;
        }
        let tts = &mut self.tts;
        let volume = tts.min_volume()
            + (tts.max_volume() - tts.min_volume()) * utterance.volume as f32 / 100.0;
        let rate = tts.normal_rate() * (utterance.rate as f32 / 50.0 - 1.0).exp2();
        let rate = rate.clamp(tts.min_rate(), tts.max_rate());
        _ = tts.set_volume(volume);
        _ = tts.set_rate(rate);
        tts.speak(utterance.text.as_str(), true).map_err(|_| Lost)?;
        self.began_at = Instant::now();
        Ok(())
    }

    pub(super) fn hush(&mut self) -> Result<(), Lost> {
        self.tts.stop().map(drop).map_err(|_| Lost)
    }

    pub(super) fn has_finished(&mut self) -> Result<bool, Lost> {
        Ok(self.began_at.elapsed() > WARMING_UP && !self.tts.is_speaking().map_err(|_| Lost)?)
    }

    /// The voice that the user chose for their system stays, unless it does not speak `language`.
    fn take_up(&mut self, language: Language) -> Result<(), Lost> {
        if self.language.replace(language).is_some() {
            self.tts = Tts::default().map_err(|_| Lost)?;
        }
        let speaks_it = |voice: &tts::Voice| voice.language().primary_language() == language.code();
        // macOS does not tell which voice that is, but it goes with the system's language.
        let own = self.tts.supported_features().get_voice.then(|| self.tts.voice().ok()?).flatten();
        let stays = own.as_ref().map_or_else(
            || sys_locale::get_locale().is_none_or(|locale| locale.starts_with(language.code())),
            speaks_it,
        );
        if !stays && let Some(voice) = self.tts.voices().into_iter().flatten().find(speaks_it) {
            _ = self.tts.set_voice(&voice);
        }
        Ok(())
    }
}
