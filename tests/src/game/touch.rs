use egui::{Key, TouchPhase, vec2};
use tanchiki::Launch;
use tanchiki_shared::internal::{game::Game, games::GameKind, text::Language};

use super::{OPEN_FIELD, opens_game, plays, ring::ring_of, towers};
use crate::{
    fingers::{NETBOOK, SIDEWAYS, UPRIGHT, finger},
    user::Home,
};

#[test]
fn one_thumb_drives_while_the_other_fires_on_a_phone_either_way_up() {
    for size in [UPRIGHT, SIDEWAYS] {
        let home = Home::new();
        let mut user = plays(&home, &["F...", "%...", "....", "B..."]);
        let [stick, fire] = ["Drive", "Fire"].map(|name| user.picks_up(size).place_of(name));
        assert!(user.does(finger(0, TouchPhase::Start, stick)).sees("Drive or fire to start"));
        user.does(finger(1, TouchPhase::Start, fire));
        // It has slid far off the stick, and a little to one side.
        user.does(finger(0, TouchPhase::Move, stick + vec2(30.0, -150.0))).waits(4.0);
        assert!(user.sees("Victory!") && user.tanks()[0].shots > 0);
    }
}

#[test]
fn a_lifted_finger_lets_go_and_a_key_puts_the_stick_away() {
    let home = Home::new();
    let mut user = plays(&home, &OPEN_FIELD);
    let right = user.picks_up(UPRIGHT).place_of("Drive") + vec2(50.0, 0.0);
    let start = user.tanks()[0].centre();
    user.does(finger(0, TouchPhase::Start, right)).waits(0.3);
    user.does(finger(0, TouchPhase::End, right)).waits(0.5);
    let stop = user.tanks()[0].centre();
    assert!(stop.x > start.x && user.waits(1.0).tanks()[0].centre() == stop);
    assert!(user.touches_button("Pause").sees("Paused") && user.sees("Boost"));
    assert!(!user.taps(Key::P).sees("Boost"));
}

#[test]
fn a_tower_is_built_by_a_second_tap_on_the_same_cell() {
    let home = Home::new();
    let mut user = towers::opens(&home, "start_points: 1000");
    user.picks_up(UPRIGHT).touches_button("Start").touches_button("Fire");
    for column in [5, 6] {
        let cell = user.middle_of(column, 1);
        assert!(user.touches(cell).towers().is_empty() && user.sees("Tap it again"));
    }
    let cell = user.middle_of(6, 1);
    assert_eq!(user.touches(cell).towers().len(), 1);
    assert!(!user.sees("Sell:") && user.touches(cell).place_of("Sell: +133 S").y < UPRIGHT.y);
    assert!(user.touches_button("Back").place_of("Ice").y < UPRIGHT.y && !user.sees("Sell:"));
}

#[test]
fn the_rings_training_names_its_buttons_and_they_work() {
    let home = Home::new();
    let mut user = opens_game(&home, Launch::Generated { game: GameKind::Ring, seed: None });
    user.picks_up(SIDEWAYS).touches_button("OK").touches_button("Start").waits(3.0);
    assert!(user.sees("To refuel, press Refuel"));
    assert!(user.touches_button("More…").touches_button("Battery").sees("Battery 100 percent"));
    let ring =
        |user: &crate::user::User<tanchiki::GameApp>| ring_of(user.app().playing()).player().gear;
    let before = ring(&user);
    assert_ne!(ring(user.touches_button("Gear up")), before);
    assert!(ring_of(user.app().playing()).time().0 > 0);
}

#[test]
fn no_screen_of_the_game_is_wider_than_a_phone_or_a_netbook_in_either_language() {
    for (size, language) in [UPRIGHT, SIDEWAYS, NETBOOK]
        .into_iter()
        .flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let home = Home::new();
        home.profile().change_settings(|settings| settings.language = Some(language));
        home.level("a.ron", &OPEN_FIELD);
        let games = GameKind::ALL.map(|game| Launch::Generated { game, seed: Some(1) });
        let others = [
            Launch::Menu,
            Launch::Generated { game: GameKind::Ring, seed: None },
            Launch::File { path: home.campaign("c.ron", &["a.ron"]), seed: None },
            Launch::File { path: home.path("missing.ron"), seed: None },
        ];
        for launch in games.into_iter().chain(others) {
            let mut user = opens_game(&home, launch);
            assert_eq!(user.picks_up(size).cut_off(), [""; 0], "{size}");
            assert_eq!(user.taps(Key::Escape).picks_up(size).cut_off(), [""; 0], "{size}");
        }
    }
}
