//! What the Ring says and when, and its spoken menus.

use egui::{Key, Modifiers};
use tanchiki::{GameApp, Launch};
use tanchiki_ui::storage::{Bearings, Voice};

use super::{
    opens_game,
    ring::{duels, enters},
};
use crate::{
    events::key_event,
    user::{Home, User},
};

const ARENA: &str = r#"Level(version: 1, name: "Yard", game: Ring(level: 1))"#;

#[test]
fn a_lesson_goes_on_after_an_answer_and_is_said_again_after_a_menu() {
    let home = Home::new();
    let mut user = enters(&home);
    let (first, second) =
        ("You are at the fuel station, in the safe zone.", "Anywhere else, fuel comes by tanker.");
    user.taps(Key::Enter).taps(Key::Enter).hears(&home, first).waits(4.0);
    assert_eq!(user.taps(Key::F).focus(), "Fuel 60 litres");
    assert_eq!(user.waits(3.0).focus(), second);
    // Each key silences a screen reader, so the sentence is said again, but not for ever.
    for _ in 0..25 {
        assert_eq!(user.taps(Key::ArrowLeft).focus(), second);
    }
    assert!((0..20).any(|_| user.taps(Key::ArrowLeft).focus() == "To refuel, press T."));
    assert_eq!(user.taps(Key::Escape).waits(20.0).focus(), "Resume, 1 of 5");
    assert_eq!(user.taps(Key::Enter).waits(1.0).focus(), first);
}

#[test]
fn a_new_voice_goes_back_unless_it_is_confirmed() {
    type Act = fn(&mut User<GameApp>) -> &mut User<GameApp>;
    let answers: [(Act, Voice); 4] = [
        (|user| user.waits(26.0), Voice::System),
        (|user| user.taps(Key::Enter), Voice::System),
        (|user| user.taps(Key::Escape), Voice::System),
        (|user| user.taps(Key::ArrowDown).taps(Key::Enter), Voice::Off),
    ];
    for (answer, voice) in answers {
        let home = Home::new();
        let mut user = enters(&home);
        let before = user.clicks("Sound and speech").focus();
        assert!(user.taps(Key::ArrowLeft).sees("To keep it") && user.focus() == before);
        assert_eq!(home.profile().settings().voice, Voice::System);
        assert!(answer(&mut user).sees("Speech rate"));
        assert_eq!(home.profile().settings().voice, voice);
    }
}

#[test]
fn the_way_to_the_nearest_enemy_is_switched_on_in_a_pause_and_then_spoken() {
    let home = Home::new();
    let mut user = duels(&home, "Duel");
    assert!(!user.taps(Key::Enter).taps(Key::E).sees("Nearest"));
    for bearings in [Bearings::OnRequest, Bearings::Steadily] {
        user.taps(Key::Escape).taps(Key::ArrowDown).taps(Key::Enter).taps(Key::End);
        user.taps(Key::ArrowUp).taps(Key::ArrowUp).taps(Key::ArrowRight);
        assert_eq!(home.profile().settings().bearings, bearings);
        assert!(user.taps(Key::Escape).sees("Sound and speech, 2 of 7"));
        assert_eq!(
            user.taps(Key::Escape).waits(7.0).sees("Nearest"),
            bearings == Bearings::Steadily
        );
        assert!(user.taps(Key::E).sees("0 metres. Enemies left: 1"), "{}", home.heard());
    }
}

/// Ends in the player's own levels.
fn looks_for_a_file(home: &Home) -> User<GameApp> {
    let mut user = enters(home);
    user.clicks("Open a friend's arena or campaign")
        .taps(Key::End)
        .taps(Key::ArrowUp)
        .taps(Key::Enter);
    user
}

#[test]
fn a_friends_arena_is_found_by_ear_and_a_file_that_cannot_be_played_says_why() {
    let home = Home::new();
    home.write("data/levels/broken.ron", "Level(");
    home.level("data/levels/maze.ron", &super::OPEN_FIELD);
    home.write("data/levels/Письма/yard.ron", ARENA);
    let mut user = looks_for_a_file(&home);
    assert!(user.taps(Key::Enter).sees("line 1") && home.heard().ends_with("broken, 1 of 5"));
    assert!(user.types("m").taps(Key::Enter).sees("cannot be played by ear"));
    assert_eq!(user.types("п").focus(), "Письма, a folder, 3 of 5");
    assert!(user.taps(Key::Enter).taps(Key::Enter).sees("Yard. "));
}

#[test]
fn a_campaigns_page_is_spoken_wherever_it_is_opened() {
    let home = Home::new();
    home.write("data/levels/yard.ron", ARENA);
    let path = home.campaign("data/levels/campaign.ron", &["yard.ron", "gone.ron"]);
    let mut from_the_menu = looks_for_a_file(&home);
    from_the_menu.taps(Key::Enter);
    let other = Home::new();
    for mut user in [from_the_menu, opens_game(&other, Launch::File { path, seed: None })] {
        assert!(user.sees("Tour. 0 of 2 won. Yard: Not yet won, 1 of 4"));
        assert!(user.taps(Key::ArrowDown).taps(Key::Enter).sees("no such file"));
        assert!(user.taps(Key::Enter).sees("1. Yard. "));
        assert!(user.taps(Key::Escape).sees("Tour. 0 of 2"));
    }
}

#[test]
fn a_key_that_is_still_held_does_not_cut_off_the_result() {
    let home = Home::new();
    let game = "Ring(level: 1, objects: [Tank(at: (3000, 3800)), Bonus(at: (3000, 3000), kind: Destroyer)])";
    let path = home.write("a.ron", &format!(r#"Level(version: 1, name: "", game: {game})"#));
    let mut user = opens_game(&home, Launch::File { path, seed: None });
    let held = key_event(Key::ArrowRight, true, Modifiers::NONE);
    user.taps(Key::Enter);
    for _ in 0..300 {
        user.frame(0.04, [held.clone()]);
    }
    user.taps(Key::ArrowLeft);
    assert!(home.heard().starts_with("Victory! Every enemy"), "{}", home.heard());
    assert!(user.taps(Key::ArrowDown).sees("Victory! Retry, 2 of 6"));
}

#[test]
fn a_campaign_that_goes_on_into_another_game_is_not_opened_by_ear() {
    let home = Home::new();
    home.write("data/levels/yard.ron", ARENA);
    home.level("data/levels/maze.ron", &super::OPEN_FIELD);
    home.campaign("data/levels/campaign.ron", &["yard.ron", "maze.ron"]);
    assert!(looks_for_a_file(&home).taps(Key::Enter).sees("cannot be played by ear"));
}
