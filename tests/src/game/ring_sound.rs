//! What the Ring's rendered sound tells.

use egui::Key;
use tanchiki::Launch;
use tanchiki_art::SAMPLES_PER_SECOND;

use super::opens_game;
use crate::user::Home;

/// A level's sound, after `keys`, for this many fortieths of a second.
fn record(game: &str, keys: &[Key], frames: usize) -> Vec<[f32; 2]> {
    let home = Home::new();
    let path = home
        .write("a.ron", &format!(r#"Level(version: 1, name: "", seed: 1, game: Ring({game}))"#));
    let mut user = opens_game(&home, Launch::File { path, seed: None });
    for &key in keys {
        user.taps(key);
    }
    let mut sound = vec![[0.0; 2]; frames * SAMPLES_PER_SECOND as usize / 40];
    for part in sound.chunks_mut(SAMPLES_PER_SECOND as usize / 40) {
        user.frame(0.025, []);
        home.speaker.render(part);
    }
    sound
}

fn engine(x: u32, y: u32) -> Vec<[f32; 2]> {
    engines(&format!("Tank(at: ({x}, {y}))"))
}

/// What some tanks that stand still add to the sounds of the station.
fn engines(tanks: &str) -> Vec<[f32; 2]> {
    let rules = "rules: (student_speed: 0, start_battery: 0)";
    let with = |tanks| record(&format!("level: 1, objects: [{tanks}], {rules}"), &[Key::Enter], 40);
    let pairs = with(tanks).into_iter().zip(with("Tank(at: (800, 3000))"));
    pairs.map(|(with, without)| [0, 1].map(|side| with[side] - without[side])).collect()
}

fn level(samples: impl Iterator<Item = f32>) -> f32 {
    let squares: Vec<f32> = samples.map(|sample| sample * sample).collect();
    (squares.iter().sum::<f32>() / squares.len() as f32).sqrt()
}

fn levels(sound: &[[f32; 2]]) -> [f32; 2] {
    [0, 1].map(|side| level(sound.iter().map(|frame| frame[side])))
}

/// How fast it changes, for its loudness.
fn brightness(sound: &[[f32; 2]]) -> f32 {
    level(sound.windows(2).map(|pair| pair[1][0] - pair[0][0])) / levels(sound)[0]
}

#[test]
fn an_engine_tells_left_from_right_ahead_from_behind_and_near_from_far() {
    let ([left, right], [barely_left, barely_right]) =
        (levels(&engine(2700, 3000)), levels(&engine(3026, 3300)));
    assert!(left > 5.0 * right && barely_right > 1.25 * barely_left);
    let (ahead, behind, far) = (engine(3000, 3300), engine(3000, 2700), engine(3000, 3800));
    assert!((levels(&ahead)[0] / levels(&ahead)[1] - 1.0).abs() < 0.05);
    assert!(brightness(&ahead) > 2.5 * brightness(&behind));
    assert!(levels(&ahead)[0] > 2.5 * levels(&far)[0] && levels(&far)[0] > 0.005);
}

#[test]
fn level_170_does_not_clip_or_turn_to_noise() {
    let keys = [Key::Enter, Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::Num8];
    let sound = record("level: 170, rules: (attempts: 99)", &keys, 200);
    let peak = sound.as_flattened().iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    assert!((0.2..0.62).contains(&peak) && levels(&sound)[0] < 0.2, "{peak} {:?}", levels(&sound));
    // White noise has 1.4.
    assert!(brightness(&sound) < 0.3);
}

#[test]
fn in_a_crowd_the_nearest_engine_is_the_one_that_stands_out() {
    let crowd: Vec<_> = (0..100)
        .map(|nth| format!("Tank(at: ({}, {}))", 3500 + nth % 10 * 20, 2900 + nth / 10 * 20))
        .collect();
    let [left, right] = levels(&engines(&format!("{}, Tank(at: (2750, 3000))", crowd.join(", "))));
    assert!(left > 1.3 * right, "{left} {right}");
}
