//! Numbers and keys, as people in several countries type them.

use egui::{Key, Role};
use tanchiki_editor::EditorApp;
use tanchiki_shared::{Ticks, internal::units::Percent};

use super::{CTRL, edits_field, opens_editor};
use crate::user::{Home, User};

impl User<EditorApp> {
    /// A key at a time.
    fn fills(&mut self, field: &str, text: &str) -> &mut Self {
        self.clicks_a(Role::SpinButton, field);
        text.chars().fold(self, |user, symbol| user.types(&symbol.to_string()))
    }

    fn rule(&self, name: &str) -> Option<f64> {
        self.level().design.rules().lines().into_iter().find(|rule| rule.name == name)?.own
    }
}

#[test]
fn a_rule_takes_a_decimal_comma_and_what_it_cannot_read_leaves_the_old_number() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.presses(CTRL, Key::Num2).fills("Player reload", "0,75").taps(Key::Enter);
    assert_eq!(user.rule("player_reload"), Some(0.75));
    for unreadable in ["3x", "nan", "1,2,3"] {
        user.fills("Player reload", unreadable)
            .taps(Key::Enter)
            .fills("Lives", unreadable)
            .taps(Key::Enter);
        assert_eq!((user.rule("player_reload"), user.rule("lives")), (Some(0.75), None));
    }
    assert_eq!(user.fills("Lives", "9").taps(Key::Escape).rule("lives"), None);
    assert_eq!(user.fills("Lives", "4,55").taps(Key::Enter).rule("lives"), Some(5.0));
}

#[test]
fn looking_into_a_field_does_not_round_its_number() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.presses(CTRL, Key::Num2).fills("Player reload", "0.125").taps(Key::Enter);
    assert_eq!(user.fills("Player reload", "").taps(Key::Enter).rule("player_reload"), Some(0.125));
}

#[test]
fn a_wave_takes_a_decimal_comma() {
    let home = Home::new();
    let path =
        home.towers_level(&["E++F", "....", "....", "...."], "[(kind: Walker, count: 9)]", "");
    let mut user = opens_editor(&home, &[path]);
    user.presses(CTRL, Key::Num5)
        .fills("Spacing:", "2,5")
        .taps(Key::Enter)
        .fills("Health:", "1,25")
        .taps(Key::Enter);
    let group = user.level().towers().unwrap().waves[0].0[0];
    assert_eq!((group.spacing, group.health), (Ticks::from_seconds(2.5), Percent(125)));
}

#[test]
fn a_long_seed_keeps_every_digit() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.presses(CTRL, Key::Num1).fills("Seed", "12345678901234567891").taps(Key::Enter);
    assert_eq!(user.level().seed, Some(12_345_678_901_234_567_891));
}

#[test]
fn a_field_of_randomise_keeps_the_keyboard_while_a_search_starts() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[]);
    user.clicks_a(Role::CheckBox, "Aim at a win rate").clicks("Cancel");
    user.fills("Concrete", "12").taps(Key::Enter);
    assert!(user.sees("48 cells"));
}

#[test]
fn the_keypads_arrows_move_the_cursor_and_leave_the_tile() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.holds_at(Key::ArrowDown, Key::Num2, 0.0).taps(Key::Enter);
    assert_eq!(user.rows()[2], "..%...");
}
