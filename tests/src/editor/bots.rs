use egui::{Event, Key, Modifiers, Role};
use tanchiki::play::{PlayScreen, View};
use tanchiki_editor::{EditorApp, documents::level::Heat};
use tanchiki_shared::{
    Cell, Outcome, Ticks,
    internal::{
        game::Game,
        games::{
            battlefield::{Players, TankGame},
            tanchiki::World,
        },
        playtest::Skill,
    },
};

use super::{CTRL, edits_field, opens_editor};
use crate::{
    events::button_event,
    user::{Home, User},
};

impl User<EditorApp> {
    pub(super) fn waits_for_bots(&mut self) -> &mut Self {
        self.waits_for(|user| !user.app().are_bots_busy())
    }

    fn watched(&self) -> &World {
        match self.app().play_test() {
            Some(PlayScreen::Tanchiki(session)) => session.view().world(),
            _ => panic!("no Tanchiki is shown"),
        }
    }

    fn games_of(&self, skill: Skill) -> Option<u32> {
        Some(self.open_level().playtest_state.result(skill)?.report().tally().games)
    }
}

#[test]
fn the_meter_is_stale_during_a_stroke_and_then_measures_the_new_level() {
    let mut user = edits_field(&Home::new());
    assert!(user.waits_for_bots().sees("The regular bot wins 100 %"));
    assert_eq!(user.games_of(Skill::Regular), Some(200));

    let [from, to] = [(0, 2), (5, 2)].map(|cell| user.point_of(cell));
    user.taps(Key::Num8).does([
        Event::PointerMoved(from),
        button_event(from, true),
        Event::PointerMoved(to),
    ]);
    assert!(user.sees("Measuring… 100 %") && !user.app().are_bots_busy());
    user.does([button_event(to, false)]).waits_for_bots();
    assert!(user.sees("The bot won 100 %, and now"));
}

#[test]
fn the_meter_says_when_a_level_cannot_be_played_and_can_be_turned_off() {
    let mut user = edits_field(&Home::new());
    assert!(user.taps(Key::E).paints(&[(0, 0)]).waits_for_bots().sees("Cannot be played"));
    assert!(user.presses(CTRL, Key::Z).waits_for_bots().sees("wins 100 %"));
    user.clicks("View").clicks("Difficulty meter").taps(Key::B).paints(&[(3, 1)]);
    assert!(!user.sees("Measuring") && !user.app().are_bots_busy());
}

#[test]
fn a_run_gives_each_bots_rate_a_proof_and_heat_maps_and_an_edit_makes_them_stale() {
    let mut user = edits_field(&Home::new());
    user.taps(Key::F6).waits_for_bots();
    for bot in ["Novice", "Regular", "Expert"] {
        assert!(user.sees(&format!(
            "{bot} 100 %: Won 200 of 200. With 95 % confidence the win rate is 98–100 %"
        )));
    }
    assert!(user.sees("A bot has won it") && !user.sees("before the last edit"));
    let driving = user
        .open_level()
        .playtest_state
        .result(Skill::Expert)
        .unwrap()
        .digest
        .heat_map(Heat::Driving)
        .unwrap();
    assert_eq!(
        [(0, 2), (5, 0)].map(|(column, row)| driving.cells[Cell::new(column, row)]),
        [255, 0]
    );
    assert!(user.paints(&[(3, 1)]).waits_for_bots().sees("before the last edit"));
}

#[test]
fn cancel_ends_a_run_that_would_take_hours_and_painting_goes_on_meanwhile() {
    let home = Home::new();
    let mut rows = vec![".".repeat(512); 512];
    (rows[0], rows[511]) = (format!("F{}", ".".repeat(511)), format!("{}B", ".".repeat(511)));
    let text = format!(
        r#"Level(version: 1, name: "", game: Tanchiki(map: {rows:?}, rules: (random_enemies: 2000, lives: 99)))"#
    );
    let mut user = opens_editor(&home, &[home.write("large.ron", &text)]);
    assert!(user.taps(Key::F6).sees("0 of 600 games"));
    assert!(user.paints(&[(100, 100), (200, 100)]).app().tab().is_changed());
    user.clicks("Cancel").waits_for_bots();
    assert!(user.sees("Run the bots") && user.sees("Stopped. Click to measure"));
    assert_eq!(user.games_of(Skill::Expert), None);
    assert!(user.clicks("Stopped.").app().are_bots_busy());
}

#[test]
fn a_bots_game_can_be_watched_wound_and_taken_over() {
    let mut user = edits_field(&Home::new());
    user.presses(CTRL, Key::Num4).waits_for_bots().clicks("Watch the proof").waits_for_bots();
    assert!(user.sees("Regular, game 1"));
    assert_eq!(user.waits(2.0).watched().outcome(), Outcome::Won);
    assert!(user.taps(Key::Enter).sees("Take over") && user.sees("Victory!"));

    user.taps(Key::Home);
    for _ in 0..5 {
        user.presses(Modifiers::SHIFT, Key::ArrowRight);
    }
    assert_eq!(user.watched().time(), Ticks(5));
    let length = user.taps(Key::End).watched().time();
    let middle = user.clicks_a(Role::Slider, "Timeline").watched().time();
    assert!(middle.0.abs_diff(length.0 / 2) <= 1);

    let row = user.clicks("Take over").waits(1.0).watched().field().players()[0].corner.y;
    assert!(user.watched().time() == middle && user.sees("Drive or fire to start"));
    assert!(user.holds(Key::ArrowDown, 0.6).watched().field().players()[0].corner.y > row);
    let ended = user.taps(Key::P).watched().clone();
    assert!(user.taps(Key::Escape).open_level().trail().is_some());
    assert_eq!(*user.taps(Key::F7).taps(Key::End).watched(), ended);
}

#[test]
fn the_designers_own_run_can_be_rewound_from_its_end_and_watching_a_bot_does_not_replace_it() {
    let mut user = edits_field(&Home::new());
    assert!(user.taps(Key::F7).sees("Play the level first"));
    user.taps(Key::F5)
        .holds(Key::ArrowRight, 3.0)
        .holds(Key::ArrowLeft, 2.0)
        .holds(Key::ArrowUp, 1.0);
    let won = user.waits(1.5).watched().clone();
    assert_eq!(won.outcome(), Outcome::Won);
    assert_eq!(user.clicks("Rewind").watched().time(), won.time() - Ticks::from_seconds(3.0));
    assert_eq!(*user.taps(Key::Space).waits(3.5).watched(), won);

    user.taps(Key::Escape).presses(CTRL, Key::Num4).waits_for_bots();
    user.clicks("Game 2").waits_for_bots().waits(1.0).taps(Key::Escape);
    assert_eq!(*user.taps(Key::F7).taps(Key::End).watched(), won);
}

#[test]
fn randomise_aims_at_a_win_rate_and_its_map_and_rules_are_one_step() {
    let home = Home::new();
    let rows = [
        "F.........",
        "..........",
        "..........",
        "..........",
        "..........",
        "..........",
        ".........B",
    ];
    let text = format!(
        r#"Level(version: 1, name: "", game: Tanchiki(map: {rows:?}, rules: (pace: Arcade, random_enemies: 0, lives: 1)))"#
    );
    let mut user = opens_editor(&home, &[home.write("a.ron", &text)]);
    let before = user.level().clone();
    assert!(
        user.clicks_a(Role::CheckBox, "Aim at a win rate")
            .waits_for_bots()
            .sees("A preview: the regular bot won")
    );
    assert_eq!(*user.level(), before);

    user.presses(CTRL, Key::Num2).clicks("Classic");
    assert!(user.open_level().preview.design().is_none(), "its win rate was of other rules");
    user.presses(CTRL, Key::Z).presses(CTRL, Key::Num3).clicks("Search").waits_for_bots();

    user.clicks("Apply").waits_for_bots();
    let rate =
        user.open_level().playtest_state.result(Skill::Regular).unwrap().report().tally().percent();
    assert!(rate.abs_diff(70) <= 10 && user.rows() != rows, "{rate}");
    assert_eq!(*user.presses(CTRL, Key::Z).level(), before);
}

#[test]
fn a_search_for_a_win_rate_can_be_cancelled_and_one_that_fails_says_so() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[]);
    assert!(user.clicks_a(Role::CheckBox, "Aim at a win rate").sees("Looking for a level"));
    assert!(user.clicks("Cancel").waits_for_bots().open_level().preview.design().is_none());

    user.drops(home.level("short.ron", &["....", "....", "F...", "B..."]));
    assert!(user.clicks("Search").waits_for_bots().sees("no level was found"));
}

#[test]
fn taking_over_at_the_very_start_keeps_the_game_whatever_the_settings_say() {
    let home = Home::new();
    home.profile().change_settings(|settings| settings.players = Players::Two);
    let mut user = edits_field(&home);
    user.presses(CTRL, Key::Num4).waits_for_bots().clicks("Game 2").waits_for_bots();
    let start = user.taps(Key::Space).taps(Key::Home).watched().clone();
    assert_eq!(*user.taps(Key::Enter).watched(), start);
    assert_eq!(start.time(), Ticks(0));
}

#[test]
fn a_level_is_said_to_be_winnable_only_once_it_has_been_won() {
    let home = Home::new();
    let guarded = r##"Level(version: 1, name: "", game: Tanchiki(map: ["#F#.", "#R#.", "#.#.", "#B#."],
        rules: (random_enemies: 0, red_armour: 99, lives: 1, red_speed: 0)))"##;
    let mut user = opens_editor(&home, &[home.write("b.ron", guarded)]);
    assert!(user.waits_for_bots().sees("not yet proved") && !user.sees("level can be won"));
    assert!(edits_field(&home).waits_for_bots().sees("level can be won"));
}
