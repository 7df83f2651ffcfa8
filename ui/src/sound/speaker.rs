use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};

use tanchiki_art::{SAMPLES_PER_SECOND, Sound, Tune};
use tanchiki_platform::sound;

use super::{mixer::Mixer, placement::Placement};
use crate::{speech::Narrator, storage::Volumes};

/// Where a program sends its sounds. The default one has no device, and is heard by rendering it.
#[derive(Clone, Default)]
pub struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    opens_device: Option<Arc<Once>>,
    pub narrator: Narrator,
}

impl Speaker {
    /// Plays on the system's device, or silently if there is none.
    pub fn of_system() -> Self {
        Self {
            opens_device: Some(Arc::new(Once::new())),
            narrator: Narrator::of_system(),
            ..Self::default()
        }
    }

    /// Call it ahead of any sound. The first call opens the device, which a program that has
    /// nothing to play thus leaves alone.
    pub fn turn_on(&self, volumes: Volumes) {
        self.mixer().volumes = volumes;
        if let Some(once) = &self.opens_device {
            let speaker = self.clone();
            once.call_once(|| {
                sound::feed(SAMPLES_PER_SECOND, move |frames| speaker.render(frames));
            });
        }
    }

    pub fn play(&self, sound: Sound, placement: Placement) {
        self.mixer_with(sound).play(sound, placement);
    }

    /// Keeps a loop going for a moment more. `source` tells apart the loops of one sound.
    pub fn sustain(&self, sound: Sound, source: usize, placement: Placement) {
        self.mixer_with(sound).sustain(sound, source, placement);
    }

    /// Keeps it going for a moment more.
    pub fn play_music(&self, tune: Tune) {
        self.mixer().band.play(tune);
    }

    /// Fills `frames` with the left and right samples that come next.
    pub fn render(&self, frames: &mut [[f32; 2]]) {
        self.mixer().render(frames);
    }

    /// A sound is made on first use, which must not be while the device waits for the mixer.
    fn mixer_with(&self, sound: Sound) -> MutexGuard<'_, Mixer> {
        sound.samples();
        self.mixer()
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
