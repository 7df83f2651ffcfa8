//! Keyboards other than the US one.

use egui::Key;
use tanchiki::{Launch, play::View};
use tanchiki_shared::{Direction, internal::game::Game};

use super::{opens_game, plays, ring::duels, towers::view_of};
use crate::user::Home;

const MIDDLE: [&str; 5] = ["F....", ".....", "..B..", ".....", "....."];

#[test]
fn the_keypads_arrows_drive_and_leave_the_speed() {
    let mut user = plays(&Home::new(), &MIDDLE);
    user.holds_at(Key::ArrowLeft, Key::Num4, 0.3);
    assert_eq!(user.tanks()[0].facing, Direction::Left);
    assert!(user.world().time().seconds() < 1.0);
}

#[test]
fn on_azerty_both_the_letters_on_the_card_and_the_keys_in_their_places_drive() {
    for (letter, place) in [(Key::A, Key::Q), (Key::Q, Key::A)] {
        let mut user = plays(&Home::new(), &MIDDLE);
        assert_eq!(user.holds_at(letter, place, 0.3).tanks()[0].facing, Direction::Left);
    }
}

#[test]
fn on_dvorak_the_letters_on_the_cards_build_ask_and_pause() {
    let home = Home::new();
    let path =
        home.towers_level(&["E++F", "....", "....", "...."], "[(kind: Walker, count: 9)]", "");
    let mut user = opens_game(&home, Launch::File { path, seed: None });
    user.taps(Key::Enter).holds_at(Key::F, Key::Y, 0.0).taps(Key::ArrowDown).taps(Key::Enter);
    assert_eq!(view_of(user.app().playing()).world().economy().towers().len(), 1);

    let mut user = duels(&home, "Duel");
    user.taps(Key::Enter).holds_at(Key::H, Key::J, 0.0);
    assert!(home.heard().contains("1000"), "{}", home.heard());
    let paused_at = user.holds_at(Key::P, Key::R, 0.0).ring().time();
    assert_eq!(user.waits(1.0).ring().time(), paused_at);
}
