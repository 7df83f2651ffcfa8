use egui::{Event, Key, Pos2, Role};
use egui_kittest::kittest::Queryable;
use tanchiki_editor::EditorApp;
use tanchiki_shared::internal::playtest::Skill;

use super::{CTRL, FIELD, opens_editor};
use crate::user::{Home, User, level_text};

/// The red tank destroys a player who comes into its row, unless they have lives to spare.
fn edits_gauntlet(home: &Home, lives: u32) -> User<EditorApp> {
    let map = ["#########", "B.......R", "#######.#", "#######F#"];
    let rules = format!(
        "pace: Arcade, random_enemies: 0, star_lives: 0, red_speed: 0, red_armour: 99, lives: {lives}"
    );
    let text =
        format!(r#"Level(version: 2, name: "", game: Tanchiki(map: {map:?}, rules: ({rules})))"#);
    let mut user = opens_editor(home, &[home.write("a.ron", &text)]);
    user.waits_for_bots();
    user
}

impl User<EditorApp> {
    fn meter(&self) -> u32 {
        self.open_level().playtest_state.result(Skill::Regular).unwrap().report().tally().percent()
    }

    fn first_place_of(&self, label: &str) -> Pos2 {
        self.window.query_all_by_label_contains(label).next().unwrap().rect().center()
    }

    fn points_at(&mut self, label: &str) -> &mut Self {
        self.does([Event::PointerMoved(self.first_place_of(label))])
    }
}

#[test]
fn a_suggestion_is_previewed_applied_as_one_step_and_then_measures_as_it_said() {
    let mut user = edits_gauntlet(&Home::new(), 1);
    let before = user.level().clone();
    user.presses(CTRL, Key::Num5)
        .clicks_a(Role::CheckBox, "Rules")
        .clicks_a(Role::CheckBox, "Tiles");
    let advice =
        user.clicks("Find changes").waits_for_bots().open_level().advisor.advice().unwrap();
    let (first, description) = (&advice.plan[0], advice.plan[0].change.description.to_string());
    assert_eq!(advice.before.percent(), user.meter());

    let shown = user.points_at(&description).open_level().shown_design().clone();
    assert!(
        shown != before.design
            && *user.level() == before
            && user.open_level().shown_level() == before
    );
    assert_eq!(user.clicks(&description).waits_for_bots().level().design, shown);
    assert!(user.meter() == first.after.percent() && user.sees("The bot won 0 %, and now"));
    assert_eq!(*user.presses(CTRL, Key::Z).level(), before);
    assert_eq!(user.open_level().advisor.advice(), Some(advice));
}

#[test]
fn a_click_on_a_later_change_also_applies_those_before_it() {
    let (home, map) =
        (Home::new(), ["R..F..R", ".......", "R.....R", ".......", "R.....R", "...B..."]);
    let rules = "pace: Arcade, random_enemies: 0, star_lives: 0, lives: 1, red_armour: 5";
    let text =
        format!(r#"Level(version: 2, name: "", game: Tanchiki(map: {map:?}, rules: ({rules})))"#);
    let mut user = opens_editor(&home, &[home.write("a.ron", &text)]);
    let mut wanted = user.level().design.clone();
    user.presses(CTRL, Key::Num5)
        .clicks_a(Role::CheckBox, "Rules")
        .clicks_a(Role::CheckBox, "Tiles");
    let plan =
        user.clicks("Find changes").waits_for_bots().open_level().advisor.advice().unwrap().plan;
    plan[..2].iter().for_each(|step| step.change.apply_to(&mut wanted));
    let second = user.first_place_of(&plan[1].change.description.to_string());
    assert_eq!(user.drags(&[second]).level().design, wanted);
}

#[test]
fn tuning_can_be_cancelled_and_an_edit_drops_its_advice() {
    let mut user = opens_editor(&Home::new(), &[]);
    assert!(user.taps(Key::F8).open_level().advisor.is_busy());
    assert!(!user.clicks("Cancel").open_level().advisor.is_busy() && !user.sees("is missed"));
    user.taps(Key::F8).paints(&[(3, 3)]);
    assert!(!user.open_level().advisor.is_busy() && user.open_level().advisor.advice().is_none());
}

#[test]
fn the_history_has_each_steps_values_and_win_rate_and_shows_a_step_that_is_pointed_at() {
    let mut user = edits_gauntlet(&Home::new(), 1);
    let start = user.level().design.clone();
    user.presses(CTRL, Key::Num2)
        .clicks_a(Role::SpinButton, "Lives")
        .types("9")
        .taps(Key::Enter)
        .waits_for_bots();
    assert!(user.sees("Lives · 1 to 9 100 %") && user.sees("Start 0 %"));
    assert_eq!(*user.points_at("Start 0 %").open_level().shown_design(), start);
    assert_ne!(*user.points_at("Lives · 1").open_level().shown_design(), start);
}

#[test]
fn the_play_test_page_names_the_causes_and_has_a_game_for_each_finding() {
    let mut user = edits_gauntlet(&Home::new(), 9);
    assert!(user.presses(CTRL, Key::Num4).waits_for_bots().sees("Red tank at (8, 1) 100 %"));
    let over_the_base = user.point_of((0, 1));
    assert!(user.clicks("Driving").does([Event::PointerMoved(over_the_base)]).sees("Driving: 200"));
    assert!(user.clicks("Findings").sees("Driving blindly along the route wins 100 %"));
    assert!(
        user.clicks("Show me").waits_for_bots().sees("Driving blindly") && !user.sees("Findings")
    );
}

#[test]
fn a_campaigns_levels_that_are_off_its_curve_are_tuned_one_by_one() {
    let home = Home::new();
    let names = ["a.ron", "b.ron", "c.ron"];
    for name in names {
        home.write(name, &level_text(&FIELD).replace("Trial", &name[..1]));
    }
    let mut user = opens_editor(&home, &[home.campaign("campaign.ron", &names)]);
    assert!(!user.waits_for_bots().sees("Tune b"));
    user.clicks_a(Role::CheckBox, "Tune to a curve");
    assert!(!user.sees("Tune a") && user.sees("Tune c to 50 %"));
    let advice = user.clicks("Tune b to 70 %").waits_for_bots().open_level().advisor.advice();
    assert_eq!((&*user.level().name, advice.unwrap().target.0), ("b", 70));
}
