use egui::{Key, Modifiers};
use tanchiki::Launch;
use tanchiki_shared::{Direction, internal::games::battlefield::Players};

use super::{OPEN_FIELD, defends, opens_game, plays};
use crate::{events::key_event, user::Home};

#[test]
fn two_sets_of_keys_drive_two_tanks_at_once_in_both_games() {
    let homes = [Home::new(), Home::new()];
    let tanchiki = plays(&homes[0], &["F.......", "........", "........", "...BB..."]);
    for mut user in
        [tanchiki, defends(&homes[1], &["E......P", "........", "........", "...BB..."], "")]
    {
        assert!(user.clicks("2 players").sees("Player 2"));
        let keys = [Key::ArrowLeft, Key::D, Key::F];
        user.does(keys.map(|key| key_event(key, true, Modifiers::NONE))).waits(0.4);
        let [first, second] = user.tanks() else { panic!("there are not two tanks") };
        assert!(first.corner.x.pixels() < 100.0 && second.corner.x.pixels() > 180.0);
        assert!(first.shots == 0 && second.shots > 0 && !user.sees("1 player"));
    }
    assert_eq!(homes[0].profile().settings().players, Players::Two);
}

#[test]
fn someone_who_plays_alone_has_both_sets_of_keys() {
    let mut user = plays(&Home::new(), &OPEN_FIELD);
    assert_eq!(user.taps(Key::D).tanks()[0].facing, Direction::Right);
    for shift in [Key::ShiftLeft, Key::ShiftRight] {
        let keys =
            |pressed| [shift, Key::ArrowRight].map(|key| key_event(key, pressed, Modifiers::SHIFT));
        assert!(user.does(keys(true)).world().players()[0].is_boosted());
        user.does(keys(false));
    }
}

#[test]
fn a_key_is_rebound_kept_and_shown() {
    let home = Home::new();
    let mut user = opens_game(&home, Launch::Menu);
    user.clicks("Settings").clicks("Keys").clicks("Player 1, Fire: Space");
    assert!(user.taps(Key::P).sees("is kept for pausing"));
    assert!(user.taps(Key::Enter).sees("Player 1, Fire: Enter"));
    assert!(user.clicks("Player 2, Up: W").taps(Key::Escape).sees("Player 2, Up: W"));

    let mut user = plays(&home, &OPEN_FIELD);
    assert!(!user.sees("Space"));
    assert_eq!(user.taps(Key::Space).tanks()[0].shots, 0);
    assert_eq!(user.taps(Key::Enter).tanks()[0].shots, 1);
}
