use egui::{Event, Key, Modifiers, Shape};
use egui_kittest::kittest::Queryable;
use tanchiki::Launch;
use tanchiki_shared::{
    Direction, Outcome, Ticks,
    internal::{
        game::Game,
        games::{
            GameKind,
            battlefield::{Players, TankGame},
            tanchiki::Pace,
        },
        text::Language,
    },
};
use tanchiki_ui::storage::{Record, Settings, Theme};

use super::{OPEN_FIELD, opens_game, plays};
use crate::{
    editor::opens_editor,
    events::key_event,
    user::{Home, level_text},
};

#[test]
fn a_game_is_identical_at_10_60_and_144_frames_a_second() {
    // What changes at each half second, where the frames of all three rates fall together.
    let keys = [
        (Key::ArrowUp, true),
        (Key::Space, true),
        (Key::ArrowLeft, true),
        (Key::ArrowLeft, false),
        (Key::ArrowRight, true),
        (Key::ArrowUp, false),
        (Key::Space, false),
        (Key::ArrowDown, true),
    ];
    let [slow, usual, fast] = [10, 60, 144].map(|rate| {
        let home = Home::new();
        home.profile().change_settings(|settings| settings.pace = Pace::Arcade);
        let mut user =
            opens_game(&home, Launch::Generated { game: GameKind::Tanchiki, seed: Some(4) });
        for (key, pressed) in keys {
            user.frame(1.0 / f64::from(rate), [key_event(key, pressed, Modifiers::NONE)]);
            for _ in 1..rate / 2 {
                user.frame(1.0 / f64::from(rate), []);
            }
        }
        user.frame(1.0 / f64::from(rate), []);
        assert!(user.world().time() == Ticks(240) && user.tanks()[0].shots > 4);
        format!("{:?}", user.world())
    });
    assert!(slow == usual && usual == fast);
}

#[test]
fn the_menu_starts_either_pace_and_rests_when_left_alone() {
    let home = Home::new();
    let mut user = opens_game(&home, Launch::Menu);
    assert!(user.waits(7.0).sees_it_rest());
    assert_eq!(user.clicks("Play Classic").world().rules().player_speed.0, 20);
    user.taps(Key::Escape).clicks("Menu").clicks("Play Arcade");
    assert_eq!(user.world().rules().player_speed.0, 120);
}

#[test]
fn the_game_waits_for_a_key_and_shows_the_keys_and_the_panel() {
    let mut user = plays(&Home::new(), &OPEN_FIELD);
    assert_eq!(user.waits(1.0).world().time(), Ticks(0));
    for text in [
        "Drive or fire to start",
        "Boost",
        "LIVES",
        "FUEL",
        "ROUND",
        "ENEMIES LEFT",
        "TIME",
        "Closed",
    ] {
        assert!(user.sees(text), "{text}");
    }
    assert!(!user.taps(Key::Enter).sees("Look first") && user.world().time() == Ticks(0));
    assert_eq!(user.taps(Key::ArrowRight).tanks()[0].facing, Direction::Right);
}

#[test]
fn escape_p_and_losing_focus_pause_and_a_held_key_is_let_go() {
    let escape = key_event(Key::Escape, true, Modifiers::NONE);
    for pause in [escape, key_event(Key::P, true, Modifiers::NONE), Event::WindowFocused(false)] {
        let mut user =
            plays(&Home::new(), &["F.........", "..........", "..........", "B........."]);
        user.does([key_event(Key::ArrowRight, true, Modifiers::NONE)]).does([pause.clone()]);
        let (time, place) = (user.world().time(), user.tanks()[0].centre());
        assert!(user.sees("Paused") && user.sees_it_rest() && user.world().time() == time);
        assert!(user.clicks("Resume").world().time() > time);
        assert_eq!(user.tanks()[0].centre() == place, pause == Event::WindowFocused(false));
    }
}

#[test]
fn a_digit_sets_the_speed() {
    let mut user = plays(&Home::new(), &OPEN_FIELD);
    let before = user.taps(Key::Space).taps(Key::Num4).world().time();
    assert_eq!(user.waits(1.0).world().time().0 - before.0, 240);
}

#[test]
fn a_victory_sets_a_record_and_leads_to_the_next_round_but_firing_presses_no_button() {
    let home = Home::new();
    let mut user = plays(&home, &OPEN_FIELD);
    user.holds(Key::ArrowUp, 2.5).taps(Key::Space);
    assert!(user.sees("Victory!") && user.sees("A new record"));
    assert_eq!(user.taps(Key::Enter).world().round(), 2);
    let file = home.path("a.ron").canonicalize().unwrap();
    assert_eq!(
        home.profile().record(&format!("tanchiki/1/file:{}", file.display())),
        Some(Record::Rounds(1))
    );
}

#[test]
fn a_retry_after_a_defeat_has_all_its_lives() {
    let mut user = plays(&Home::new(), &["F.#R", "..#.", "..#%", "..%B"]);
    user.taps(Key::Num8).taps(Key::Space).waits(4.0);
    assert!(user.world().outcome() == Outcome::Lost && user.sees("Defeat"));
    assert_eq!(user.clicks("Retry").tanks()[0].lives, 3);
}

#[test]
fn levels_play_from_the_browser_or_a_drop_and_an_unplayable_one_says_why() {
    let home = Home::new();
    home.level("data/levels/mine.ron", &OPEN_FIELD);
    let mut user = opens_game(&home, Launch::Menu);
    user.drops(home.level("sealed.ron", &["F#..", "##..", "....", "B..."]));
    assert!(user.sees("finish cannot be reached") && user.app().playing().is_none());
    assert_eq!(
        user.clicks("OK").clicks("My levels").clicks("Trial").world().field().map().to_rows(),
        OPEN_FIELD
    );
    user.taps(Key::Escape).clicks("Menu").clicks("Tanchiki campaign");
    assert!(user.sees("Shoot your way to"));
    assert_eq!(user.drops(home.path("data/levels/mine.ron")).world().field().map().size().width, 4);
}

#[test]
fn the_language_is_switched_at_once_and_kept() {
    let home = Home::new();
    let mut user = opens_game(&home, Launch::Menu);
    assert!(user.clicks("Settings").clicks("Русский").sees("Танчики"));
    assert_eq!(home.profile().settings().language, Some(Language::Russian));
}

#[test]
fn f11_asks_for_full_screen() {
    assert!(opens_game(&Home::new(), Launch::Menu).taps(Key::F11).is_full_screen);
}

#[test]
fn a_hit_shakes_the_field_unless_that_is_turned_off() {
    for shakes in [true, false] {
        let home = Home::new();
        home.profile().change_settings(|settings| settings.shake_and_flashes = shakes);
        let mut user = plays(&home, &["F.#R", "..#.", "..#.", "..#B"]);
        user.taps(Key::ArrowUp);
        let mut corners = Vec::new();
        while user.tanks()[0].hits_taken < 2 {
            assert!(user.world().time().seconds() < 30.0, "the red tank should have hit by now");
            let shapes = &user.frame(0.05, []).window.output().shapes;
            let ground = shapes.iter().find_map(|clipped| match &clipped.shape {
                Shape::Mesh(mesh) if mesh.vertices.len() > 60 => Some(mesh.vertices[0].pos),
                _ => None,
            });
            corners.push(ground.unwrap());
        }
        corners.dedup();
        assert_eq!(corners.len() > 1, shakes);
    }
}

#[test]
fn a_name_full_of_line_breaks_leaves_the_opening_card_in_the_window() {
    let home = Home::new();
    let text = level_text(&OPEN_FIELD).replace("Trial", &"A\\n".repeat(100));
    let user = opens_game(&home, Launch::File { path: home.write("a.ron", &text), seed: None });
    let look = user.window.get_by_label_contains("Look").rect();
    assert!(user.window.ctx.content_rect().contains_rect(look), "{look:?}");
}

#[test]
fn a_choice_in_one_window_leaves_what_was_chosen_in_another() {
    let home = Home::new();
    let (mut game, mut editor) = (opens_game(&home, Launch::Menu), opens_editor(&home, &[]));
    editor.clicks("File").clicks("Settings…").clicks("Light");
    game.clicks("2 players");
    editor.clicks("125 %");
    let profile = home.profile();
    let Settings { theme, players, scale, .. } = *profile.settings();
    assert_eq!((theme, players, scale), (Theme::Light, Players::Two, 125));
}

#[test]
fn every_setting_that_is_changed_is_kept() {
    let (home, other) = (Home::new(), Home::new());
    other.write("config/settings.ron", include_str!("../../frozen/settings-2.ron"));
    let edited = other.profile().settings().clone();
    home.profile().set_settings(&edited);
    assert_eq!(*home.profile().settings(), edited);
}

#[test]
fn a_long_game_is_given_up_only_after_a_question() {
    let home = Home::new();
    let long_game = || {
        let mut user = plays(&home, &OPEN_FIELD);
        user.taps(Key::ArrowDown).taps(Key::Num8).waits(4.0);
        user
    };
    for way_out in ["Menu", "Retry"] {
        let mut user = long_game();
        assert!(user.taps(Key::Escape).clicks(way_out).sees("Give up this game?"));
        assert!(user.taps(Key::Escape).sees("Paused") && user.clicks(way_out).sees("Give up"));
        assert!(user.taps(Key::Enter).world().time().seconds() > 30.0);
        user.taps(Key::Escape).clicks(way_out).clicks("Give it up");
        assert!(user.app().playing().is_none() || user.world().time() == Ticks(0));
    }
    let mut user = long_game();
    assert!(!user.closes_window() && !user.waits(0.1).clicks("Keep playing").has_closed);
    assert!(!user.closes_window() && user.waits(0.1).clicks("Give it up").has_closed);

    let mut user = long_game();
    user.drops(home.level("b.ron", &["F....", ".....", ".....", "B...."]));
    assert_eq!(user.world().field().map().size().width, 4);
    assert_eq!(user.clicks("Give it up").world().field().map().size().width, 5);
}
