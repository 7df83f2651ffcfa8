//! Every sound, as the layers that it is made of.

use std::sync::OnceLock;

use strum::{EnumCount, VariantArray};

use crate::synth::{
    Layer,
    Timbre::{Noise, Pure, Reedy},
    render,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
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
    Jingle,
    Clack,
    Gate,
    Warp,
    Whistle,
    Fireball,
    IceBall,
    DarkMatter,
    Thud,
    Pop,
    Hammer,
    Horn,
    Victory,
    Defeat,
    Burst,
    EnemyMark,
    BonusMark,
    LockPulse,
    // The rest are loops.
    DirectTone,
    Wall,
    Beacon,
    Transformer,
    Pack,
    Footsteps,
    Burning,
    Bonus,
    HiddenBonus,
    Fortress,
    Healer,
    StudentEngine,
    ProfessionalEngine,
    AceEngine,
    Engine,
}

impl Sound {
    pub fn is_engine(self) -> bool {
        self as usize >= Self::Fortress as usize
    }

    /// How many times more it would be missed than another sound as loud.
    pub fn urgency(self) -> f32 {
        match self {
            Self::DirectTone | Self::LockPulse | Self::Alarm => 100.0,
            Self::EnemyMark | Self::Wall | Self::Pack | Self::Hit => 20.0,
            _ if self.is_engine() => 10.0,
            _ => 1.0,
        }
    }

    pub fn samples(self) -> &'static [f32] {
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
            Self::Jingle => [(1568.0, 0.0), (2093.0, 0.05), (1760.0, 0.11), (2349.0, 0.18)]
                .map(|(hertz, start)| layer(Pure, (hertz, hertz), 0.22, 0.12).after(start))
                .into(),
            Self::Clack => vec![
                layer(Noise, (2200.0, 900.0), 0.04, 0.6),
                layer(Reedy, (392.0, 392.0), 0.2, 0.25).after(0.06),
            ],
            Self::Gate => vec![
                layer(Reedy, (65.0, 130.0), 0.7, 0.3).after(0.15),
                layer(Noise, (400.0, 900.0), 0.6, 0.3).after(0.15),
                layer(Pure, (120.0, 60.0), 0.2, 0.4).after(0.6),
            ],
            Self::Warp => vec![
                layer(Pure, (1400.0, 250.0), 0.18, 0.22),
                layer(Pure, (250.0, 1600.0), 0.3, 0.22).after(0.12),
            ],
            Self::Whistle => {
                let blast = layer(Reedy, (880.0, 1175.0), 0.12, 0.25);
                vec![blast, layer(Reedy, (1175.0, 1175.0), 0.35, 0.25).after(0.1)]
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
            Self::Victory => fanfare(),
            Self::Defeat => tune(&[3, 2, -1, -5, -12], 0.2, 0.3),
            Self::Engine => [(56.0, 0.07), (84.0, 0.03), (70.0, 0.03)]
                .map(|(hertz, level)| layer(Reedy, (hertz, hertz), 0.5, level).steady())
                .into(),
            _ => self.layers_on_the_ring(),
        }
    }

    fn layers_on_the_ring(self) -> Vec<Layer> {
        let (layer, rest) = (Layer::new, |seconds| Layer::new(Pure, (1.0, 1.0), seconds, 0.0));
        let note = |timbre, hertz, seconds, level| layer(timbre, (hertz, hertz), seconds, level);
        let hum = |timbre, hertz, level| note(timbre, hertz, 1.0, level).steady();
        // The clatter has the highs that tell ahead from behind, and its beat tells the make.
        let engine = |hertz: f32, beats: u16| -> Vec<Layer> {
            let period = 1.0 / f32::from(beats);
            let clatter = (0..beats)
                .map(|beat| note(Noise, 2200.0, period, 0.4).after(f32::from(beat) * period));
            clatter.chain([hum(Reedy, hertz, 0.2), hum(Reedy, 3.0 * hertz, 0.06)]).collect()
        };
        match self {
            Self::Burst => {
                vec![layer(Noise, (2600.0, 150.0), 0.5, 0.6), layer(Pure, (90.0, 40.0), 0.35, 0.3)]
            }
            Self::EnemyMark => vec![note(Reedy, 660.0, 0.35, 0.4)],
            Self::BonusMark => {
                vec![note(Pure, 1320.0, 0.08, 0.16), note(Pure, 1320.0, 0.08, 0.16).after(0.09)]
            }
            Self::LockPulse => vec![note(Pure, 880.0, 0.07, 0.5)],
            Self::DirectTone => [880.0, 1100.0, 1320.0].map(|hertz| hum(Pure, hertz, 0.12)).into(),
            Self::Wall => (0..8_u8)
                .map(|gust| note(Noise, 2000.0, 0.5, 0.25).after(f32::from(gust) * 0.125))
                .collect(),
            Self::Beacon => vec![note(Reedy, 494.0, 0.5, 0.2), rest(1.4)],
            Self::Transformer => vec![hum(Reedy, 100.0, 0.09), hum(Reedy, 400.0, 0.04)],
            Self::Pack => vec![
                note(Noise, 3000.0, 0.03, 0.7),
                note(Reedy, 1100.0, 0.04, 0.3).after(0.25),
                rest(0.5),
            ],
            Self::Footsteps => vec![layer(Noise, (1400.0, 500.0), 0.09, 0.6), rest(0.35)],
            Self::Burning => [0.0, 0.13, 0.2, 0.42, 0.5, 0.57, 0.8]
                .map(|start| note(Noise, 1700.0, 0.2, 0.25).after(start))
                .into(),
            Self::Bonus => [tune(&[19, 24, 28], 0.08, 0.16), vec![rest(1.2)]].concat(),
            Self::HiddenBonus => vec![
                layer(Reedy, (900.0, 1400.0), 0.3, 0.2),
                layer(Reedy, (1400.0, 900.0), 0.3, 0.2).after(0.3),
                rest(1.0),
            ],
            Self::Fortress => [engine(44.0, 2), vec![hum(Reedy, 47.0, 0.15)]].concat(),
            Self::Healer => {
                [engine(98.0, 7), vec![layer(Reedy, (700.0, 930.0), 0.5, 0.14)]].concat()
            }
            Self::StudentEngine => engine(82.0, 6),
            Self::ProfessionalEngine => engine(110.0, 10),
            _ => engine(147.0, 16),
        }
    }
}

/// A call that climbs to a chord.
fn fanfare() -> Vec<Layer> {
    let chord = [0, 7, 12, 16].into_iter().flat_map(|semitone| tune(&[semitone], 0.29, 0.16));
    tune(&[-5, 0, 4, 7, 4, 7], 0.1, 0.25)
        .into_iter()
        .chain(chord.map(|note| note.after(0.6)))
        .collect()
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
    use super::*;
    use crate::SAMPLES_PER_SECOND;

    #[test]
    fn every_sound_is_audible_short_not_shrill_and_joins_its_own_end_without_a_click() {
        for &sound in Sound::VARIANTS {
            let samples = sound.samples();
            let seconds = samples.len() as f32 / SAMPLES_PER_SECOND as f32;
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            let crossings = samples.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
            let hertz = crossings as f32 / 2.0 / seconds;
            assert!(seconds < 1.5 && (0.08..1.2).contains(&peak), "{sound:?}: {seconds} s, {peak}");
            assert!(hertz < 3000.0, "{sound:?}: {hertz} Hz");
            let (join, next) = (samples[0] - samples[samples.len() - 1], samples[1] - samples[0]);
            assert!(join.abs() < 0.01 + next.abs(), "{sound:?}");
        }
    }
}
