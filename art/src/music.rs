//! Each game's music: three parts that are worked out sample by sample, so that none needs memory or a wait.

use std::{f32::consts::TAU, sync::LazyLock};

use crate::synth::SAMPLES_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    March,
    Vigil,
    Pastoral,
}

/// A word is a quaver: a note with its octave, `-` to hold that, or `.` to rest. Each part repeats by itself.
struct Score {
    quavers_a_minute: u32,
    /// The melody, the broken chords and the bass.
    parts: [&'static str; 3],
}

const SCORES: [Score; 3] = [
    Score {
        quavers_a_minute: 216,
        parts: [
            "d4 - . d4 f4 - a4 - | g4 - e4 c4 e4 - - . | f4 - . f4 g4 a4 a#4 - | a4 - - - e4 - . . |
             d4 - . d4 f4 - a4 - | c5 - a4 g4 e4 - g4 - | f4 - d4 f4 e4 - c#4 e4 | d4 - - - - - . . |
             a4 - d5 - c5 a4 f4 - | g4 - c5 - a#4 g4 e4 - | f4 g4 a4 a#4 d5 - a#4 - | a4 - - - c#5 - . . |
             d5 - a4 - f4 - a4 - | g4 - e4 - c4 - e4 g4 | a#4 - g4 f4 e4 - a4 - | d4 - - - - - . . |
             . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
             . . . . a4 - f4 - | . . . . g4 - e4 - | . . . . . . . . | . . . . . . a3 c#4",
            ". a3 . f3 . a3 . d4 | . g3 . e3 . g3 . c4 | . f3 . a#3 . f3 . d4 | . e3 . a3 . e3 . c#4 |
             . a3 . f3 . a3 . d4 | . g3 . e3 . g3 . c4 | . f3 . a#3 . e3 . a3 | . f3 . a3 . f3 . .",
            "d2 - a2 - d2 - a2 - | c2 - g2 - c2 - g2 - | a#1 - f2 - a#1 - f2 - | a1 - e2 - a1 - e2 - |
             d2 - a2 - d2 - a2 - | c2 - g2 - c2 - g2 - | a#1 - f2 - a1 - e2 - | d2 - a1 - d2 - - -",
        ],
    },
    Score {
        quavers_a_minute: 176,
        parts: [
            ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
             b4 - - - g4 - a4 b4 | c5 - - - g4 - e4 - | a4 - - - c5 - b4 a4 | f#4 - - - - - . . |
             e4 - g4 - b4 - e5 - | e5 - - d5 c5 - g4 - | a4 - c5 - e5 - c5 - | b4 - - - d#4 - f#4 - |
             g4 - - - e4 - - - | e4 - g4 - c5 - - - | c5 - b4 a4 e4 - a4 - | f#4 - - - b3 - - -",
            "e3 b3 g3 b3 e3 b3 g3 b3 | e3 c4 g3 c4 e3 c4 g3 c4 | e3 c4 a3 c4 e3 c4 a3 c4 | d#3 b3 f#3 b3 d#3 b3 f#3 a3",
            "e2 - - e2 - - e2 - | c2 - - c2 - - c2 - | a1 - - a1 - - a1 - | b1 - - b1 - - f#2 -",
        ],
    },
    Score {
        quavers_a_minute: 168,
        parts: [
            "b4 - - d5 - b4 | a4 - - f#4 - d4 | g4 - a4 b4 - e5 | e5 - d5 c5 - - | b4 - - g4 - b4 | c5 - a4 e4 - a4 | a4 - g4 f#4 - a4 | g4 - - - - . |
             . . . d4 g4 b4 | d5 - - a4 - - | b4 - g4 e4 - g4 | c5 - - e5 - - | d5 - b4 g4 - b4 | a4 - c5 e5 - c5 | a4 - - d5 - f#4 | g4 - - - - . |
             . . . . . . | . . . . . . | . . . . . . | . . . . . . | . . . d5 - - | . . . c5 - - | . . . a4 - - | . . . . . .",
            "g3 b3 d4 b3 d4 b3 | f#3 a3 d4 a3 d4 a3 | e3 g3 b3 g3 b3 g3 | e3 g3 c4 g3 c4 g3 |
             g3 b3 d4 b3 d4 b3 | e3 a3 c4 a3 c4 a3 | f#3 a3 d4 a3 c4 a3 | g3 b3 d4 g3 - -",
            "g2 - - - - - | d2 - - - - - | e2 - - - - - | c2 - - - - - | g2 - - - - - | a1 - - - - - | d2 - - - - - | g2 - - - - -",
        ],
    },
];

/// For each part: how loud it is, and how much of its second overtone it has.
const INSTRUMENTS: [(f32, f32); 3] = [(0.11, 0.25), (0.055, 0.1), (0.1, 0.5)];
const ATTACK_SECONDS: f32 = 0.012;

/// What a part has in one quaver.
#[derive(Clone, Copy)]
struct Note {
    hertz: f32,
    /// In quavers: how long it has sounded before this one, and how long it lasts.
    age: u32,
    length: u32,
}

impl Tune {
    /// The sample that is so many from its start. It goes round for ever.
    pub fn sample(self, position: u64) -> f32 {
        static PARTS: LazyLock<[[Vec<Option<Note>>; 3]; 3]> =
            LazyLock::new(|| SCORES.map(|score| score.parts.map(notes)));
        let quaver = 60 * SAMPLES_PER_SECOND / SCORES[self as usize].quavers_a_minute;
        let (nth, within) = (position / u64::from(quaver), (position % u64::from(quaver)) as u32);
        let sound = |(part, (level, overtone)): (&Vec<Option<Note>>, (f32, f32))| {
            let note = part[(nth % part.len() as u64) as usize]?;
            let samples = (note.age * quaver + within) as f32;
            let (seconds, left) = (
                samples / SAMPLES_PER_SECOND as f32,
                1.0 - samples / (note.length * quaver) as f32,
            );
            let angle = (seconds * note.hertz).fract() * TAU;
            let wave = angle.sin() + overtone * left * (2.0 * angle).sin();
            Some(wave * level * left * (seconds / ATTACK_SECONDS).min(1.0))
        };
        PARTS[self as usize].iter().zip(INSTRUMENTS).filter_map(sound).sum()
    }
}

fn notes(part: &str) -> Vec<Option<Note>> {
    let words: Vec<&str> = part.split_whitespace().filter(|&word| word != "|").collect();
    let held = words.chunk_by(|_, next| *next == "-");
    held.flat_map(|words| {
        let (hertz, length) = (hertz_of(words[0]), words.len() as u32);
        (0..length).map(move |age| hertz.map(|hertz| Note { hertz, age, length }))
    })
    .collect()
}

fn hertz_of(word: &str) -> Option<f32> {
    const NAMES: [&str; 12] = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"];
    const LOWEST_C_HERTZ: f32 = 16.352;
    let (name, octave) = word.split_at(word.len() - 1);
    let semitone = NAMES.iter().position(|&known| known == name)?;
    Some(LOWEST_C_HERTZ * (octave.parse::<f32>().ok()? + semitone as f32 / 12.0).exp2())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_of_a_score_is_known_and_its_parts_stay_in_step() {
        for Score { parts, .. } in SCORES {
            let bar = parts[0].split_whitespace().take_while(|&word| word != "|").count();
            for part in parts {
                assert!(
                    part.split('|').all(|words| words.split_whitespace().count() == bar),
                    "{part}"
                );
                assert!(
                    part.split_whitespace()
                        .all(|word| "|-.".contains(word) || hertz_of(word).is_some())
                );
                assert!(notes(parts[0]).len().is_multiple_of(notes(part).len()));
            }
        }
        assert!((hertz_of("a4").unwrap() - 440.0).abs() < 0.1);
    }

    #[test]
    fn each_tune_is_quiet_and_has_no_click() {
        for tune in [Tune::March, Tune::Vigil, Tune::Pastoral] {
            let samples: Vec<f32> =
                (0..12 * u64::from(SAMPLES_PER_SECOND)).map(|it| tune.sample(it)).collect();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.35).contains(&peak), "{tune:?}: {peak}");
            assert!(samples.array_windows().all(|[one, next]| (one - next).abs() < 0.02));
        }
    }
}
