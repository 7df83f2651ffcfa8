//! What a screen reader is told.

use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use tanchiki::Launch;

use super::{
    OPEN_FIELD, opens_game, plays,
    ring::{duels, enters},
};
use crate::user::Home;

#[test]
fn each_thing_that_the_ring_says_takes_the_focus_from_the_first_on() {
    let home = Home::new();
    let mut user = enters(&home);
    assert_eq!(user.waits(5.0).focus(), "Training, 1 of 10");
    assert_eq!(user.taps(Key::ArrowDown).focus(), "New career, 2 of 10");
    assert!(user.taps(Key::Escape).taps(Key::Enter).waits(3.0).focus().contains("Press R"));
    assert_eq!(user.taps(Key::Tab).focus(), "Play Classic");
}

#[test]
fn the_window_its_dialogs_and_their_rows_of_options_have_names() {
    let mut user = opens_game(&Home::new(), Launch::Menu);
    let window = &user.clicks("Settings").window;
    assert_eq!(window.root().accesskit_node().label().unwrap(), "Tanchiki");
    let dialog = window.get_by_role_and_label(Role::Dialog, "Settings");
    assert!(dialog.get_by_role_and_label(Role::Group, "Theme").query_by_label("Light").is_some());
}

#[test]
fn a_gauge_has_its_value_and_its_range() {
    let user = duels(&Home::new(), "Duel");
    let gauge = user.window.get_by_role_and_label(Role::Meter, "Fuel").accesskit_node();
    assert_eq!((gauge.numeric_value(), gauge.max_numeric_value()), (Some(100.0), Some(100.0)));
}

#[test]
fn the_cards_of_the_other_games_are_read() {
    let mut user = plays(&Home::new(), &OPEN_FIELD);
    assert!(
        user.focus().starts_with("Trial. Drive from") && user.focus().contains("Fire: Space"),
        "{}",
        user.focus()
    );
    user.holds(Key::ArrowUp, 3.0).waits(1.0);
    let card = user.window.get_by_role(Role::Dialog).accesskit_node().label().unwrap();
    assert!(card.starts_with("Victory! ") && card.contains("Time: 0:0"), "{card}");
    assert_eq!(user.focus(), "Next round");
}
