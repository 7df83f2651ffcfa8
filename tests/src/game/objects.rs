use egui::Key;
use egui_kittest::kittest::Queryable;
use tanchiki::{GameApp, Launch};
use tanchiki_shared::{
    Outcome,
    internal::{game::Game, games::battlefield::TankGame},
};

use super::opens_game;
use crate::user::{Home, User};

const LANE: [&str; 5] = ["F...", "....", "....", "....", "B..."];

fn plays_with(home: &Home, head: &str, rows: &[&str], fields: &str) -> User<GameApp> {
    let rules = "rules: (pace: Arcade, random_enemies: 0, star_lives: 0)";
    let text = format!(
        r#"Level(version: 2, name: "Idea", {head} game: Tanchiki(map: {rows:?}, {fields}, {rules}))"#
    );
    opens_game(home, Launch::File { path: home.write("a.ron", &text), seed: None })
}

#[test]
fn the_card_gives_the_goals_and_the_par_and_the_result_says_why_it_was_lost() {
    let fields = "objects: [Tank(at: (3, 2), kind: White, duty: Guard, facing: Left)], goals: [Unseen, Within(90)]";
    let mut user = plays_with(&Home::new(), "par: 40,", &LANE, fields);
    assert!(
        user.sees("Do not let a guard")
            && user.sees("Finish within 90 s")
            && user.sees("to beat is 0:40")
    );
    assert!(user.holds(Key::ArrowUp, 1.0).waits(2.0).sees("You were seen"));
}

#[test]
fn a_sign_is_read_while_the_player_is_beside_it() {
    let mut user = plays_with(
        &Home::new(),
        "",
        &LANE,
        r#"objects: [Sign(at: (1, 2), text: "<b>Mind</b> the gap")]"#,
    );
    assert!(!user.holds(Key::ArrowRight, 1.5).holds(Key::ArrowUp, 0.7).sees("the gap"));
    assert!(user.holds(Key::ArrowLeft, 0.5).sees("<b>Mind</b> the gap"));
}

#[test]
fn a_sign_is_shown_on_the_side_of_the_field_where_the_player_is_not() {
    let heights =
        [["B...", "....", "....", "...F"], ["...F", "....", "....", "B..."]].map(|rows| {
            let signs =
                r#"objects: [Sign(at: (1, 0), text: "Hello"), Sign(at: (1, 3), text: "Hello")]"#;
            let mut user = plays_with(&Home::new(), "", &rows, signs);
            let sign =
                user.taps(Key::Space).waits(0.2).window.query_all_by_label_contains("Hello").next();
            sign.unwrap().rect().top()
        });
    assert!(heights[0] > heights[1] + 300.0, "{heights:?}");
}

#[test]
fn at_a_dead_end_the_game_says_so_and_enter_starts_again() {
    let mut user = plays_with(&Home::new(), "", &["F###", ".###", "B>..", "####"], "objects: []");
    assert!(user.holds(Key::ArrowRight, 1.5).waits(1.0).sees("This is a dead end"));
    assert!(user.taps(Key::Enter).world().time().0 == 0 && !user.sees("This is a dead end"));
}

#[test]
fn alone_on_a_level_for_two_a_bot_is_the_partner() {
    let fields = "objects: [Key(at: (3, 0), gives: Blue), Door(at: (0, 1), opens_on: Blue)]";
    let mut user =
        plays_with(&Home::new(), "players: 2,", &["F#..", ".#..", ".#..", "B#.B"], fields);
    assert!(user.sees("With a bot"));
    let world = user.holds(Key::ArrowUp, 5.0).world();
    assert_eq!((world.outcome(), world.field().players().len()), (Outcome::Won, 2));
}

#[test]
fn a_key_and_its_door_are_heard() {
    let loudness = |objects: &str| {
        let home = Home::new();
        home.profile().change_settings(|settings| {
            (settings.volumes.engines, settings.volumes.music) = (0, 0);
        });
        let mut user = plays_with(&home, "", &LANE, &format!("objects: [{objects}]"));
        user.holds(Key::ArrowUp, 0.5);
        home.hears()[0]
    };
    assert!(loudness("") <= 0.0 && loudness("Key(at: (0, 3), gives: Blue)") > 0.05);
}
