//! Making samples from layers of tone and noise.

use std::f32::consts::TAU;

use tanchiki_shared::internal::chance::Chance;

pub const SAMPLES_PER_SECOND: u32 = 48_000;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLES_PER_SECOND as f32;

/// A start any more sudden is heard as a click.
const ATTACK_SECONDS: f32 = 0.003;

#[derive(Clone, Copy)]
pub(super) enum Timbre {
    Pure,
    /// A tone with a few overtones.
    Reedy,
    /// Noise with little above its frequency.
    Noise,
}

/// One part of a sound.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    timbre: Timbre,
    /// It glides from the first to the second.
    hertz: (f32, f32),
    start_seconds: f32,
    seconds: f32,
    level: f32,
    fades: bool,
}

impl Layer {
    /// It starts at `level`, of at most 1, and dies away.
    pub(super) fn new(timbre: Timbre, hertz: (f32, f32), seconds: f32, level: f32) -> Self {
        Self { timbre, hertz, start_seconds: 0.0, seconds, level, fades: true }
    }

    pub(super) fn after(self, start_seconds: f32) -> Self {
        Self { start_seconds, ..self }
    }

    /// For a loop. Its tones need a whole number of cycles, or the join is heard.
    pub(super) fn steady(self) -> Self {
        Self { fades: false, ..self }
    }

    fn add_to(self, samples: &mut Vec<f32>, chance: &mut Chance) {
        let [first, count] =
            [self.start_seconds, self.seconds].map(|time| (time / SAMPLE_SECONDS).round() as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        let (mut turns, mut smoothed) = (0.0_f32, [0.0_f32; 2]);
        for (index, sample) in samples[first..][..count].iter_mut().enumerate() {
            let spent = index as f32 / count as f32;
            let step = self.hertz.0 * (self.hertz.1 / self.hertz.0).powf(spent) * SAMPLE_SECONDS;
            turns = (turns + step).fract();
            let overtone = |number: f32| (turns * TAU * number).sin() / number;
            let wave = match self.timbre {
                Timbre::Pure => overtone(1.0),
                Timbre::Reedy => 0.6 * (overtone(1.0) + overtone(2.0) + overtone(3.0)),
                Timbre::Noise => {
                    let (hiss, share) = (chance.below(2001) as f32 / 1000.0 - 1.0, step * TAU);
                    smoothed[0] += share * (hiss - smoothed[0]);
                    smoothed[1] += share * (smoothed[0] - smoothed[1]);
                    // Smoothing takes away loudness along with the highs.
                    smoothed[1] / share.sqrt()
                }
            };
            let attack = (spent * self.seconds / ATTACK_SECONDS).min(1.0);
            let envelope = if self.fades { attack * (1.0 - spent).powi(3) } else { 1.0 };
            *sample += wave * envelope * self.level;
        }
    }
}

pub(super) fn render(layers: &[Layer]) -> Vec<f32> {
    let (mut samples, mut chance) = (Vec::new(), Chance::new(0));
    for layer in layers {
        layer.add_to(&mut samples, &mut chance);
    }
    samples
}
