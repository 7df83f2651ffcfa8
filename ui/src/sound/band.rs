use tanchiki_art::Tune;

use super::mixer::LEASE_SAMPLES;

/// The share of the way that the loudness goes in each sample. A fade takes about half a second.
const GLIDE: f32 = 0.0002;
const INAUDIBLE: f32 = 0.001;

/// Plays a tune for as long as it keeps being asked for, and after a pause goes on from where it was.
#[derive(Default)]
pub(super) struct Band {
    tune: Option<Tune>,
    position: u64,
    samples_left: u32,
    gain: f32,
}

impl Band {
    pub(super) fn play(&mut self, tune: Tune) {
        if self.tune != Some(tune) {
            *self = Self { tune: Some(tune), ..Self::default() };
        }
        self.samples_left = LEASE_SAMPLES;
    }

    pub(super) fn add_to(&mut self, frames: &mut [[f32; 2]], volume: f32) {
        let Some(tune) = self.tune.filter(|_| self.samples_left > 0 || self.gain > INAUDIBLE)
        else {
            return;
        };
        for frame in frames {
            self.gain += GLIDE * (f32::from(self.samples_left > 0) - self.gain);
            let sample = tune.sample(self.position) * self.gain * volume;
            *frame = frame.map(|other| other + sample);
            (self.position, self.samples_left) =
                (self.position + 1, self.samples_left.saturating_sub(1));
        }
    }
}
