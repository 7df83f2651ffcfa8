use egui::{Key, Role};
use tanchiki::Launch;

use super::{defends, opens_game, plays};
use crate::user::Home;

const LOUD: f32 = 0.15;

#[test]
fn a_shot_is_heard_on_its_own_side_in_both_games() {
    let home = Home::new();
    let mut user = plays(&home, &["F.......", "........", "........", "B......."]);
    assert!(home.hears()[0] <= 0.0);
    user.taps(Key::Space);
    let [left, right] = home.hears();
    assert!(left > LOUD && left > 1.5 * right, "{left} {right}");

    let home = Home::new();
    let mut user = defends(&home, &["E.......", "........", "........", "P......B"], "");
    user.taps(Key::ArrowUp);
    assert!(home.hears()[1] < LOUD);
    user.taps(Key::Space);
    let [left, right] = home.hears();
    assert!(right > LOUD && right > 1.5 * left, "{left} {right}");
}

#[test]
fn the_engine_is_louder_on_the_move_and_silent_in_a_pause() {
    let home = Home::new();
    home.profile().change_settings(|settings| settings.volumes.music = 0);
    let mut user = plays(&home, &["F.......", "........", "........", "B......."]);
    user.taps(Key::ArrowRight);
    let idle = home.hears()[0];
    user.does([crate::events::key_event(Key::ArrowRight, true, egui::Modifiers::NONE)]);
    assert!(idle > 0.0 && home.hears()[0] > 2.0 * idle);
    user.taps(Key::P);
    home.hears();
    user.waits(0.5);
    assert!(home.hears()[0] <= 0.0);
}

#[test]
fn a_volume_is_sampled_as_it_is_set_and_kept() {
    let home = Home::new();
    let mut user = opens_game(&home, Launch::Menu);
    user.clicks("Settings").clicks("Sound").clicks_a(Role::Slider, "Overall volume");
    assert!(home.hears()[0] > 0.0 && home.profile().settings().volumes.overall == 50);

    home.profile().change_settings(|settings| settings.volumes.overall = 0);
    plays(&home, &super::OPEN_FIELD).taps(Key::Space);
    assert!(home.hears()[0] <= 0.0);
}

#[test]
fn music_plays_once_the_game_has_begun_and_has_its_own_volume() {
    let loudness = |music| {
        let home = Home::new();
        home.profile().change_settings(|settings| {
            (settings.volumes.engines, settings.volumes.music) = (0, music);
        });
        plays(&home, &super::OPEN_FIELD).holds(Key::ArrowUp, 0.3);
        home.hears()[0]
    };
    assert!(loudness(0) <= 0.0 && loudness(100) > 0.01);
}

#[test]
fn a_victory_is_heard() {
    let home = Home::new();
    home.profile()
        .change_settings(|settings| (settings.volumes.engines, settings.volumes.music) = (0, 0));
    let mut user = plays(&home, &super::OPEN_FIELD);
    user.holds(Key::ArrowUp, 0.3);
    assert!(home.hears()[0] <= 0.0);
    user.holds(Key::ArrowUp, 1.0);
    assert!(home.hears()[0] > 0.05);
}
