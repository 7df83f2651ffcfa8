use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use tanchiki::Launch;
use tanchiki_shared::{
    Outcome, Ticks,
    internal::{
        game::Game,
        games::{GameKind, battlefield::TankGame},
        map::Tile,
    },
};
use tanchiki_ui::storage::{Action, Record};

use super::{OPEN_FIELD, defends, opens_game, plays};
use crate::{events::key_event, user::Home};

/// The only way to the flag is into the player's fire.
pub(super) const LANE: [&str; 6] = ["=E==", "=.==", "=.==", "=.==", "=B==", "=P=="];

fn record(home: &Home) -> Option<Record> {
    let file = home.path("flag.ron").canonicalize().unwrap();
    home.profile().record(&format!("flag/1/file:{}", file.display()))
}

#[test]
fn the_panel_has_lives_shells_and_enemies_from_the_top_and_the_frame_rate_in_its_corner() {
    let mut user = opens_game(&Home::new(), Launch::Generated { game: GameKind::Flag, seed: None });
    user.taps(Key::Space);
    let place = |text| user.window.get_by_label_contains(text).rect();
    let [lives, shells, enemies, rate] = ["LIVES", "SHELLS", "ENEMIES LEFT", "40 fps"].map(place);
    assert!(lives.left() > 1000.0 && lives.top() < shells.top() && shells.top() < enemies.top());
    assert!(rate.right() > 1250.0 && rate.bottom() > 690.0);
    assert!(user.sees("29") && user.sees("25"));
}

#[test]
fn a_victory_sets_a_record_unless_a_cheat_or_a_limit_helped() {
    for (menu, help) in [("Cheats", "Unlimited ammo"), ("Options", "Player's")] {
        let home = Home::new();
        let mut user = defends(&home, &LANE, "enemies: 1, enemy_reload: 9, entry_shield: 0.3");
        user.clicks(menu).clicks_a(Role::CheckBox, help);
        if menu == "Options" {
            user.clicks_a(Role::SpinButton, help).types("9").taps(Key::Enter);
        }
        user.clicks(menu).holds(Key::Space, 3.0).waits(1.0);
        assert!(user.sees("Victory!") && user.sees("no record") && record(&home).is_none());

        user.clicks(menu).clicks_a(Role::CheckBox, help).clicks(menu).clicks("Retry");
        assert!(user.holds(Key::Space, 3.0).waits(1.0).sees("A new record"));
        assert_eq!(record(&home), Some(Record::Seconds(user.flag_world().time().seconds())));
    }
}

#[test]
fn the_unattainable_flag_closes_the_open_side_and_the_game_waits_for_the_menu() {
    let mut user = opens_game(&Home::new(), Launch::Menu);
    user.clicks("Flag Defence campaign").taps(Key::Enter).taps(Key::Space).clicks("Cheats");
    let (before, time) = (user.flag_world().field().map().census(), user.flag_world().time());
    assert_eq!(user.clicks_a(Role::CheckBox, "Unattainable flag").flag_world().time(), time);
    let after = user.taps(Key::Escape).clicks("Resume").flag_world().field().map().census();
    assert_eq!(after.of(Tile::RedWall), before.of(Tile::RedWall) + 1);
}

#[test]
fn limits_are_remembered_and_leave_a_game_under_way_alone() {
    let home = Home::new();
    let mut user = defends(&home, &LANE, "");
    user.taps(Key::Space).clicks("Options");
    user.clicks_a(Role::SpinButton, "Opponent's").types("7").taps(Key::Enter).clicks("Fixed timer");
    assert_eq!(user.clicks("Options").flag_world().enemies_left(), 25);
    assert_eq!(defends(&home, &LANE, "").flag_world().enemies_left(), 7);
    assert_eq!(home.profile().settings().frame_rate, Some(30));
}

#[test]
fn the_frame_timer_changes_the_frames_and_not_the_game() {
    let [slow, fast] = [(Some(10), "10 fps"), (None, "60 fps")].map(|(rate, shown)| {
        let home = Home::new();
        home.profile().change_settings(|settings| settings.frame_rate = rate);
        let mut user = opens_game(&home, Launch::Generated { game: GameKind::Flag, seed: Some(4) });
        let keys = [Key::ArrowUp, Key::Space, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp];
        for frame in 0..240 {
            let change = key_event(keys[frame / 7 % 5], frame % 3 > 0, Modifiers::NONE);
            user.frame(1.0 / 60.0, (frame % 7 == 0).then_some(change));
        }
        assert!(user.sees(shown) && user.taps(Key::P).flag_world().time() > Ticks(200));
        format!("{:?}", user.flag_world())
    });
    assert!(slow == fast);
}

#[test]
fn a_defeat_says_why() {
    let mut user = defends(&Home::new(), &["E.P=", "X===", "....", "...B"], "");
    user.taps(Key::Num8).taps(Key::ArrowRight).waits(8.0);
    assert!(user.flag_world().outcome() == Outcome::Lost && user.sees("taken the flag"));
}

#[test]
fn a_menu_leaves_the_game_paused() {
    let mut user = defends(&Home::new(), &LANE, "");
    let time = user.taps(Key::Space).clicks("Cheats").flag_world().time();
    assert_eq!(user.clicks("Cheats").waits(1.0).flag_world().time(), time);
    assert!(user.clicks("Resume").flag_world().time() > time);
}

#[test]
fn firing_with_enter_does_not_dismiss_the_result() {
    let home = Home::new();
    home.profile()
        .change_settings(|settings| settings.keys.bind(0, Action::Fire, Key::Enter).unwrap());
    let mut user = defends(&home, &LANE, "enemies: 1, enemy_reload: 9, entry_shield: 0.3");
    for _ in 0..30 {
        user.taps(Key::Enter);
    }
    assert!(user.waits(1.0).sees("Victory!") && user.flag_world().time() < Ticks(120));
    assert_eq!(user.taps(Key::Enter).flag_world().outcome(), Outcome::Playing);
}

#[test]
fn a_speed_is_kept_only_where_it_was_chosen() {
    const FORT: [&str; 4] = ["......XE", "......XX", "........", "B......P"];
    let home = Home::new();
    let flag_speed = || {
        defends(&home, &FORT, "")
            .taps(Key::ArrowUp)
            .waits(0.85)
            .flag_world()
            .time()
            .seconds()
            .round() as u32
    };
    let tanchiki_speed = || {
        plays(&home, &OPEN_FIELD).taps(Key::ArrowDown).waits(0.85).world().time().seconds().round()
            as u32
    };
    plays(&home, &OPEN_FIELD).taps(Key::Num8);
    defends(&home, &FORT, "").taps(Key::Num4);
    assert_eq!((tanchiki_speed(), flag_speed()), (1, 1));
    let mut user = defends(&home, &FORT, "");
    let buttons =
        user.clicks("Options").window.get_all_by_label("2×").map(|button| button.rect().center());
    let in_menu = buttons.min_by(|one, other| one.x.total_cmp(&other.x)).unwrap();
    user.drags(&[in_menu]);
    assert_eq!((tanchiki_speed(), flag_speed()), (1, 2));
}
