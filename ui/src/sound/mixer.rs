//! Mixing the sounds that are playing into two channels. It knows of no device.

use tanchiki_art::{SAMPLES_PER_SECOND, Sound};

use super::{band::Band, placement::Placement};
use crate::storage::Volumes;

/// More than this at once is only noise, so the faintest give way.
const MOST_VOICES: usize = 16;
/// Two of a sound that start closer together than this would be heard as one, but twice as loud.
const ECHO_SAMPLES: f32 = 0.04 * SAMPLES_PER_SECOND as f32;
/// How long a loop plays on by itself. It outlasts a frame at the slowest frame rate.
pub(super) const LEASE_SAMPLES: u32 = SAMPLES_PER_SECOND / 5;
/// The share of the way that a voice's loudness and pitch go, each sample, to what is wanted.
const GLIDE: f32 = 0.0008;
/// The share of each new sample that gets into the dullest sound. It cuts from about 400 Hz up.
const DULLEST: f32 = 0.05;
const INAUDIBLE: f32 = 0.001;

/// A loop plays for as long as it keeps being asked for, so none outlives its game.
struct Lease {
    source: usize,
    samples_left: u32,
}

struct Voice {
    sound: Sound,
    samples: &'static [f32],
    position: f32,
    wanted: Placement,
    gains: [f32; 2],
    pitch: f32,
    /// The last sample, as dulled.
    smoothed: f32,
    lease: Option<Lease>,
}

impl Voice {
    fn new(sound: Sound, wanted: Placement, lease: Option<Lease>) -> Self {
        let gains = if lease.is_some() { [0.0; 2] } else { wanted.gains() };
        Self {
            sound,
            samples: sound.samples(),
            position: 0.0,
            wanted,
            gains,
            pitch: wanted.pitch,
            smoothed: 0.0,
            lease,
        }
    }

    /// How much it would be missed.
    fn worth(&self) -> f32 {
        let spent =
            if self.lease.is_some() { 0.0 } else { self.position / self.samples.len() as f32 };
        self.wanted.loudness * (1.0 - spent) * self.sound.urgency()
    }

    /// Returns whether there is more to play.
    fn add_to(&mut self, frames: &mut [[f32; 2]], volume: f32) -> bool {
        let (length, mut wanted) = (self.samples.len(), self.wanted.gains());
        let openness = DULLEST.powf(self.wanted.dullness);
        for frame in frames {
            match &mut self.lease {
                Some(Lease { samples_left: 0, .. }) => wanted = [0.0; 2],
                Some(lease) => lease.samples_left -= 1,
                None if self.position >= length as f32 => return false,
                None => {}
            }
            self.position %= length as f32;
            let index = self.position as usize;
            let between = self.samples[index]..=self.samples[(index + 1) % length];
            self.smoothed +=
                openness * (egui::lerp(between, self.position.fract()) - self.smoothed);
            for ((out, gain), wanted) in frame.iter_mut().zip(&mut self.gains).zip(wanted) {
                *gain += GLIDE * (wanted - *gain);
                *out += self.smoothed * *gain * volume;
            }
            self.pitch += GLIDE * (self.wanted.pitch - self.pitch);
            self.position += self.pitch;
        }
        self.gains.iter().chain(&wanted).any(|&gain| gain > INAUDIBLE)
    }
}

#[derive(Default)]
pub(super) struct Mixer {
    voices: Vec<Voice>,
    pub(super) band: Band,
    pub(super) volumes: Volumes,
}

impl Mixer {
    pub(super) fn play(&mut self, sound: Sound, placement: Placement) {
        let is_twin = |voice: &Voice| voice.sound == sound && voice.position < ECHO_SAMPLES;
        if !self
            .voices
            .iter()
            .any(|voice| is_twin(voice) && voice.wanted.loudness >= placement.loudness)
        {
            self.add(Voice::new(sound, placement, None));
        }
    }

    pub(super) fn sustain(&mut self, sound: Sound, source: usize, placement: Placement) {
        let lease = Some(Lease { source, samples_left: LEASE_SAMPLES });
        let is_it = |voice: &&mut Voice| {
            voice.sound == sound && voice.lease.as_ref().is_some_and(|lease| lease.source == source)
        };
        match self.voices.iter_mut().find(is_it) {
            Some(voice) => (voice.wanted, voice.lease) = (placement, lease),
            None => self.add(Voice::new(sound, placement, lease)),
        }
    }

    fn add(&mut self, voice: Voice) {
        self.voices.push(voice);
        self.voices.sort_by(|one, other| other.worth().total_cmp(&one.worth()));
        self.voices.truncate(MOST_VOICES);
    }

    pub(super) fn render(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
        let Volumes { overall, effects, engines, music, .. } = self.volumes;
        self.band.add_to(frames, gain_of(music));
        self.voices.retain_mut(|voice| {
            voice.add_to(frames, gain_of(if voice.sound.is_engine() { engines } else { effects }))
        });
        // However much goes on at once, the sum bends towards the limit rather than clipping.
        for sample in frames.as_flattened_mut() {
            *sample = sample.tanh() * gain_of(overall);
        }
    }
}

/// Squared, the steps of a slider sound about equal.
fn gain_of(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The peak of each channel over the next `seconds`.
    fn peaks(mixer: &mut Mixer, seconds: f32) -> [f32; 2] {
        let mut frames = vec![[0.0; 2]; (seconds * SAMPLES_PER_SECOND as f32) as usize];
        mixer.render(&mut frames);
        [0, 1].map(|side| frames.iter().fold(0.0_f32, |peak, frame| peak.max(frame[side].abs())))
    }

    fn shot(volumes: Volumes, placement: Placement) -> [f32; 2] {
        let mut mixer = Mixer { volumes, ..Mixer::default() };
        mixer.play(Sound::Shot, placement);
        peaks(&mut mixer, 0.1)
    }

    #[test]
    fn a_sound_is_heard_on_its_side_and_fainter_from_afar() {
        let heard = |pan, loudness| {
            shot(Volumes::default(), Placement { pan, loudness, pitch: 1.0, dullness: 0.0 })
        };
        let ([left, right], [far, _]) = (heard(-0.7, 1.0), heard(-0.7, 0.2));
        assert!(left > 2.0 * right && left > 2.0 * far && far > 0.0);
        assert!(heard(0.7, 1.0)[1] > 2.0 * right);
    }

    #[test]
    fn each_volume_silences_its_own_sounds() {
        let (usual, silence) = (Volumes::default(), 0.0);
        assert!(shot(Volumes { overall: 0, ..usual }, Placement::CENTRE)[0] <= silence);
        assert!(shot(Volumes { effects: 0, ..usual }, Placement::CENTRE)[0] <= silence);
        let mut mixer = Mixer { volumes: Volumes { engines: 0, ..usual }, ..Mixer::default() };
        mixer.sustain(Sound::Engine, 0, Placement::CENTRE);
        assert!(peaks(&mut mixer, 0.1)[0] <= silence);
        mixer.play(Sound::Shot, Placement::CENTRE);
        assert!(peaks(&mut mixer, 0.1)[0] > 0.1);
    }

    #[test]
    fn a_loop_follows_its_source_and_ends_when_it_is_no_longer_asked_for() {
        let mut mixer = Mixer::default();
        for pan in [-1.0, 1.0] {
            let mut heard = [0.0; 2];
            for _ in 0..10 {
                mixer.sustain(Sound::Engine, 7, Placement { pan, ..Placement::CENTRE });
                heard = peaks(&mut mixer, 0.1);
            }
            assert!((heard[1] - heard[0]) * pan > 0.02 && mixer.voices.len() == 1);
        }
        peaks(&mut mixer, 0.5);
        assert!(mixer.voices.is_empty());
    }

    #[test]
    fn music_has_its_own_volume_and_fades_once_it_is_no_longer_asked_for() {
        for (music, is_heard) in [(70, true), (0, false)] {
            let mut mixer = Mixer {
                volumes: Volumes { music, effects: 0, ..Volumes::default() },
                ..Mixer::default()
            };
            mixer.band.play(tanchiki_art::Tune::March);
            assert_eq!(peaks(&mut mixer, 0.2)[0] > 0.01, is_heard);
            peaks(&mut mixer, 1.0);
            assert!(peaks(&mut mixer, 0.1)[0] <= 0.0);
        }
    }

    #[test]
    fn a_din_does_not_clip_and_the_loudest_sounds_win() {
        let mut mixer = Mixer::default();
        for step in 1..200 {
            mixer.play(
                Sound::Explosion,
                Placement { loudness: step as f32 / 200.0, ..Placement::CENTRE },
            );
        }
        mixer.play(Sound::Clang, Placement { loudness: 0.1, ..Placement::CENTRE });
        assert!(mixer.voices.iter().all(|voice| voice.wanted.loudness > 0.9));
        assert!(peaks(&mut mixer, 0.2)[0] < 1.0);
    }
}
