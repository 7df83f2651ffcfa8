use egui::{Key, Role};
use tanchiki_editor::EditorApp;
use tanchiki_shared::{
    Outcome,
    internal::{game::Game, games::flag::AttackerKind},
};

use super::{CTRL, edits_field, opens_editor};
use crate::{
    game::world_of,
    user::{Home, User},
};

const CELL_BLOCK: [&str; 4] = ["F.#...", ".##...", "......", "B....."];

impl User<EditorApp> {
    fn placed(&self) -> Vec<String> {
        self.level().design.objects().iter().map(|object| object.to_ron().unwrap()).collect()
    }
}

#[test]
fn a_lock_and_its_key_are_placed_checked_and_played() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[home.level("a.ron", &CELL_BLOCK)]);
    user.taps(Key::N).clicks("Door").paints(&[(0, 1)]);
    assert!(user.sees("No order of keys, switches and doors reaches the finish"));
    assert!(user.sees("Object 1 (Yellow door at (0, 1)) waits for the signal “Yellow”"));
    assert!(user.taps(Key::K).paints(&[(0, 2)]).sees("No problems"));
    assert_eq!(
        user.placed(),
        ["Door(at: (0, 1), opens_on: Yellow)", "Key(at: (0, 2), gives: Yellow)"]
    );
    let world = world_of(user.taps(Key::F5).holds(Key::ArrowUp, 1.5).app().play_test());
    assert_eq!(world.outcome(), Outcome::Won);
}

#[test]
fn the_inspector_edits_several_tanks_in_one_step() {
    let home = Home::new();
    let mut user =
        opens_editor(&home, &[home.level("a.ron", &["F..W.R", "......", "......", "B....."])]);
    user.taps(Key::V).paints(&[(2, 1), (5, 0)]);
    assert!(user.sees("OBJECTS: 2"));
    user.clicks("Facing: Left");
    assert_eq!(
        user.placed(),
        [
            "Tank(at: (3, 0), kind: White, facing: Left)",
            "Tank(at: (5, 0), kind: Red, facing: Left)"
        ]
    );
    assert!(!user.presses(CTRL, Key::Z).app().tab().is_changed());
}

#[test]
fn a_new_sign_takes_what_is_typed_next() {
    let mut user = edits_field(&Home::new());
    user.clicks("Sign").paints(&[(2, 2)]).types("Стой, <кто> идёт?");
    assert_eq!(user.placed(), [r#"Sign(at: (2, 2), text: "Стой, <кто> идёт?")"#]);
}

#[test]
fn a_named_stamp_keeps_its_objects_for_another_run() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.taps(Key::G).paints(&[(2, 1), (4, 1)]).scrolls_to("Stamps…").clicks("Stamps…");
    user.clicks_a(Role::TextInput, "Name of the stamp").types("Пост").taps(Key::Enter);

    let mut user = opens_editor(&home, &[home.level("b.ron", &CELL_BLOCK)]);
    user.scrolls_to("Stamps…").clicks("Stamps…").clicks("Пост").paints(&[(4, 3)]);
    assert_eq!(user.placed(), ["Tank(at: (4, 3), kind: Red, facing: Right, duty: Guard)"]);
}

#[test]
fn the_designers_own_best_time_becomes_the_par() {
    let mut user = edits_field(&Home::new());
    assert!(
        user.presses(CTRL, Key::Num1).scrolls_to("My best").clicks("My best").level().par.is_none()
    );
    user.taps(Key::F5)
        .holds(Key::ArrowUp, 1.5)
        .taps(Key::Escape)
        .scrolls_to("My best")
        .clicks("My best");
    assert_eq!(user.level().par.map(|par| par.0), Some(60));
}

#[test]
fn a_flag_level_is_given_waves() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[home.flag_level(&["E...", "....", "....", "B..P"], "")]);
    user.clicks("Waves").clicks("Add a wave");
    let waves = &user.level().flag().unwrap().waves;
    assert_eq!((waves.len(), waves[0].0[0].kind), (1, AttackerKind::Plain));
}
