//! Every sound, as the layers that it is made of.

use std::sync::OnceLock;

use super::synth::{
    Layer,
    Timbre::{Noise, Pure, Reedy},
    render,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Shot,
    EnemyShot,
    EmptyGun,
    Clang,
    Crumble,
    Hit,
    Explosion,
    Alarm,
    Arrival,
    Chime,
    Pickup,
    Opening,
    Rustle,
    Fireball,
    IceBall,
    DarkMatter,
    Thud,
    Pop,
    Hammer,
    Horn,
    Victory,
    Defeat,
    /// A loop.
    Engine,
}

impl Sound {
    const COUNT: usize = Self::Engine as usize + 1;

    pub(super) fn samples(self) -> &'static [f32] {
        static MADE: [OnceLock<Vec<f32>>; Sound::COUNT] = [const { OnceLock::new() }; Sound::COUNT];
        MADE[self as usize].get_or_init(|| render(&self.layers()))
    }

    fn layers(self) -> Vec<Layer> {
        let layer = Layer::new;
        match self {
            Self::Shot => {
                vec![layer(Noise, (2400.0, 300.0), 0.22, 0.9), layer(Pure, (220.0, 55.0), 0.2, 0.5)]
            }
            Self::EnemyShot => {
                vec![layer(Noise, (900.0, 200.0), 0.2, 0.5), layer(Pure, (150.0, 50.0), 0.18, 0.25)]
            }
            Self::EmptyGun => {
                let click = layer(Noise, (2000.0, 1200.0), 0.03, 0.5);
                vec![click, click.after(0.07)]
            }
            Self::Clang => {
                vec![
                    layer(Pure, (880.0, 860.0), 0.14, 0.1),
                    layer(Noise, (1800.0, 900.0), 0.05, 0.25),
                ]
            }
            Self::Crumble => [0.0, 0.06, 0.15]
                .map(|start| layer(Noise, (1200.0, 300.0), 0.25, 0.5 - 2.0 * start).after(start))
                .into(),
            Self::Hit => {
                vec![
                    layer(Reedy, (330.0, 240.0), 0.25, 0.35),
                    layer(Noise, (2000.0, 500.0), 0.12, 0.6),
                ]
            }
            Self::Explosion => {
                vec![layer(Noise, (1300.0, 70.0), 0.9, 0.8), layer(Pure, (110.0, 32.0), 0.6, 0.42)]
            }
            Self::Alarm => {
                let whoop = layer(Reedy, (520.0, 260.0), 0.25, 0.35);
                vec![whoop, whoop.after(0.16)]
            }
            Self::Arrival => vec![layer(Reedy, (130.0, 390.0), 0.35, 0.2)],
            Self::Chime => tune(&[19, 12], 0.14, 0.2),
            Self::Pickup => tune(&[12, 16, 19, 24], 0.06, 0.25),
            Self::Opening => vec![layer(Pure, (260.0, 1040.0), 0.6, 0.3).after(0.25)],
            Self::Rustle => {
                let gust = layer(Noise, (1500.0, 2600.0), 0.25, 0.15);
                vec![gust, gust.after(0.12), gust.after(0.22)]
            }
            Self::Fireball => vec![layer(Noise, (500.0, 1500.0), 0.2, 0.22)],
            Self::IceBall => vec![
                layer(Pure, (1320.0, 990.0), 0.16, 0.07),
                layer(Pure, (1760.0, 1480.0), 0.1, 0.04),
            ],
            Self::DarkMatter => vec![layer(Reedy, (70.0, 140.0), 0.4, 0.2)],
            Self::Thud => vec![layer(Pure, (190.0, 90.0), 0.08, 0.14)],
            Self::Pop => {
                vec![layer(Pure, (300.0, 760.0), 0.1, 0.22), layer(Noise, (900.0, 300.0), 0.1, 0.2)]
            }
            Self::Hammer => {
                let blow = layer(Reedy, (240.0, 150.0), 0.09, 0.4);
                vec![blow, blow.after(0.11)]
            }
            Self::Horn => tune(&[-10, -3], 0.28, 0.3),
            Self::Victory => tune(&[0, 7, 4, 9, 7, 12, 16], 0.11, 0.25),
            Self::Defeat => tune(&[3, 2, -1, -5, -12], 0.2, 0.3),
            Self::Engine => [(56.0, 0.07), (84.0, 0.03), (70.0, 0.03)]
                .map(|(hertz, level)| layer(Reedy, (hertz, hertz), 0.5, level).steady())
                .into(),
        }
    }
}

/// Notes in semitones from middle C, each ringing on into the next.
fn tune(semitones: &[i8], beat_seconds: f32, level: f32) -> Vec<Layer> {
    const MIDDLE_C_HERTZ: f32 = 261.63;
    let note = |(beat, &semitone): (usize, &i8)| {
        let hertz = MIDDLE_C_HERTZ * (f32::from(semitone) / 12.0).exp2();
        Layer::new(Reedy, (hertz, hertz), 3.0 * beat_seconds, level)
            .after(beat as f32 * beat_seconds)
    };
    semitones.iter().enumerate().map(note).collect()
}

#[cfg(test)]
mod tests {
    use super::{Sound::*, *};
    use crate::sound::SAMPLES_PER_SECOND;

    #[test]
    fn every_sound_is_audible_short_not_shrill_and_joins_its_own_end_without_a_click() {
        let all: [Sound; Sound::COUNT] = [
            Shot, EnemyShot, EmptyGun, Clang, Crumble, Hit, Explosion, Alarm, Arrival, Chime,
            Pickup, Opening, Rustle, Fireball, IceBall, DarkMatter, Thud, Pop, Hammer, Horn,
            Victory, Defeat, Engine,
        ];
        for sound in all {
            let samples = sound.samples();
            let seconds = samples.len() as f32 / SAMPLES_PER_SECOND as f32;
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            let crossings = samples.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
            let hertz = crossings as f32 / 2.0 / seconds;
            assert!(seconds < 1.5 && (0.08..1.2).contains(&peak), "{sound:?}: {seconds} s, {peak}");
            assert!(hertz < 3000.0, "{sound:?}: {hertz} Hz");
            assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.01, "{sound:?}");
        }
    }
}
