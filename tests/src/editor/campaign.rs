use std::fs;

use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;
use tanchiki_editor::EditorApp;
use tanchiki_platform::files::read_contents;
use tanchiki_shared::internal::level::Contents;

use super::{CTRL, FIELD, edits_field, opens_editor};
use crate::{
    events::button_event,
    user::{Home, User, level_text},
};

const SEALED: [&str; 4] = ["F#....", "##....", "......", "B....."];

fn write_named(home: &Home, name: &str, rows: &[&str]) {
    home.write(&format!("{name}.ron"), &level_text(rows).replace("Trial", name));
}

/// Of the levels a, b and c, of which the first cannot be won.
fn edits_campaign(home: &Home) -> User<EditorApp> {
    for (name, rows) in [("a", SEALED), ("b", FIELD), ("c", FIELD)] {
        write_named(home, name, &rows);
    }
    opens_editor(home, &[home.campaign("campaign.ron", &["a.ron", "b.ron", "c.ron"])])
}

/// The name and the levels, as they are on the disk.
fn saved(home: &Home) -> String {
    let Ok(Contents::Campaign(campaign)) = read_contents(&home.path("campaign.ron")) else {
        panic!()
    };
    campaign.levels.iter().fold(campaign.name.clone(), |all, level| all + " " + level.as_str())
}

#[test]
fn a_campaign_is_made_named_and_filled_and_a_level_from_elsewhere_is_copied_in() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let mut user = edits_field(&home);
    user.clicks("File").clicks("New campaign…").taps(Key::Enter).clicks("Add a.ron");
    user.clicks_a(Role::TextInput, "CAMPAIGN'S NAME")
        .presses(CTRL, Key::A)
        .types("Мой")
        .types(" путь");
    assert!(user.drops(elsewhere.level("a.ron", &SEALED)).sees("copied into"));
    assert_eq!(saved(&home), "Мой путь a.ron a-2.ron");
    assert_eq!(fs::read_to_string(home.path("a.ron")).unwrap(), level_text(&FIELD));
    assert!(user.drops(home.path("a.ron")).sees("already in the campaign"));
    user.clicks("OK").presses(CTRL, Key::Z).presses(CTRL, Key::Z);
    assert_eq!(saved(&home), "My campaign a.ron");
}

#[test]
fn levels_are_moved_dragged_and_taken_out_and_each_change_is_saved_and_can_be_undone() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    user.clicks("Move a down");
    assert_eq!(saved(&home), "Tour b.ron a.ron c.ron");
    let [from, to] = ["c", "b"]
        .map(|name| user.window.get_by_role_and_label(Role::ListItem, name).rect().center());
    user.drags(&[from, to]);
    assert_eq!(saved(&home), "Tour c.ron b.ron a.ron");
    user.clicks("Take b out; its file stays");
    assert!(saved(&home) == "Tour c.ron a.ron" && user.sees("Add b.ron"));
    user.presses(CTRL, Key::Z).presses(CTRL, Key::Z).presses(CTRL, Key::Y);
    assert_eq!(saved(&home), "Tour c.ron b.ron a.ron");
}

#[test]
fn the_bots_grade_each_level_sort_them_and_grade_again_after_an_edit() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    assert!(user.waits_for_bots().sees("100 %") && user.sees("cannot be reached"));
    user.clicks("Sort, easiest first");
    assert_eq!(saved(&home), "Tour b.ron c.ron a.ron");
    user.clicks("Edit a").taps(Key::E).paints(&[(0, 1)]).presses(CTRL, Key::S);
    assert!(!user.clicks("campaign.ron").waits_for_bots().sees("cannot be reached"));
    assert_eq!(user.window.query_all_by_label("100 %").count(), 9);
}

#[test]
fn a_level_is_play_tested_from_its_row_and_the_level_behind_is_left_alone() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    let behind = user.presses(CTRL, Key::N).clicks("Create").rows();
    user.presses(egui::Modifiers::CTRL, Key::Tab);
    assert!(user.clicks("Play b").taps(Key::ArrowUp).app().play_test().is_some());
    user.taps(Key::Escape).presses(CTRL, Key::A).taps(Key::Delete).presses(CTRL, Key::R);
    assert!(user.sees("Move b up"));
    assert!(!user.presses(CTRL, Key::W).sees("Move b up"));
    assert!(user.rows() == behind && user.open_level().trail().is_none());
}

#[test]
fn a_change_outside_is_taken_up_and_its_comments_are_kept_beside_the_file() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    let typed = r#"/* mine */ Campaign(version: 1, name: "Typed", levels: ["c.ron", "gone.ron"])"#;
    home.write("campaign.ron", typed);
    assert!(
        user.does([Event::WindowFocused(true)]).clicks("Move c down").sees("campaign.ron.orig")
    );
    assert_eq!(saved(&home), "Typed gone.ron c.ron");
    assert_eq!(fs::read_to_string(home.path("campaign.ron.orig")).unwrap(), typed);
}

#[test]
fn a_row_that_is_undone_in_mid_drag_moves_nothing_and_a_refused_level_leaves_no_copy() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let mut user = edits_campaign(&home);
    user.drops(elsewhere.level("d.ron", &FIELD));
    let [from, to] = ["Trial", "a"]
        .map(|name| user.window.get_by_role_and_label(Role::ListItem, name).rect().center());
    user.does([Event::PointerMoved(from), button_event(from, true)])
        .does([Event::PointerMoved(to)]);
    user.presses(CTRL, Key::Z).does([button_event(to, false)]);
    assert_eq!(saved(&home), "Tour a.ron b.ron c.ron");
    if cfg!(unix) {
        assert!(user.drops(elsewhere.level("e:.ron", &FIELD)).sees("was not changed"));
        assert!(!home.path("e:.ron").exists());
    }
}

#[test]
fn the_chart_spans_the_levels_that_there_are_now_and_a_click_on_it_chooses_one() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    write_named(&home, "d", &FIELD);
    user.clicks("From a file…").names_file("d.ron");
    let chart = user.window.get_by_label("The bots' win rates").rect();
    user.drags(&[chart.right_center() - egui::vec2(20.0, 0.0)]).taps(Key::F5);
    assert!(user.window.query_all_by_label("d").next().is_some() && !user.sees("Move d up"));
}

#[test]
fn a_play_test_has_the_unsaved_changes_and_goes_on_to_the_next_level() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    user.clicks("Edit a").taps(Key::E).paints(&[(0, 1)]).clicks("campaign.ron").taps(Key::F5);
    for way_on in ["Next level", "Next level", "Editor"] {
        assert!(user.holds(Key::ArrowUp, 1.5).waits(2.0).sees("Victory!"));
        assert!(!user.sees("Next round") && user.sees(way_on));
        user.taps(Key::Enter);
    }
    assert!(user.app().play_test().is_none());
}

#[test]
fn a_second_campaign_in_a_folder_is_offered_a_name_of_its_own() {
    let home = Home::new();
    edits_campaign(&home).clicks("File").clicks("New campaign…").taps(Key::Enter);
    assert!(home.path("campaign-2.ron").exists() && saved(&home) == "Tour a.ron b.ron c.ron");
}

#[test]
fn a_double_click_on_the_bin_takes_out_one_level() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    let bin = user.window.get_by_label("Take a out; its file stays").rect().center();
    user.drags(&[bin]).drags(&[bin]);
    assert_eq!(saved(&home), "Tour b.ron c.ron");
    user.waits(1.0).drags(&[bin]);
    assert_eq!(saved(&home), "Tour c.ron");
}

#[test]
fn closing_a_campaign_shows_the_tab_beside_it() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    user.drops(home.campaign("other.ron", &["b.ron"]));
    assert!(!user.sees("Move c up"));
    assert!(user.presses(CTRL, Key::W).sees("Move c up"));
}

#[test]
fn a_comment_is_kept_beside_a_campaign_whose_paths_have_backslashes() {
    let home = Home::new();
    for name in ["act/1.ron", "act/2.ron"] {
        home.level(name, &FIELD);
    }
    let text = r#"// My notes
        Campaign(version: 1, name: "Mine", levels: ["act\\1.ron", "act\\2.ron"])"#;
    let mut user = opens_editor(&home, &[home.write("campaign.ron", text)]);
    assert!(user.presses(CTRL, Key::S).sees("campaign.ron.orig"));
    assert_eq!(fs::read_to_string(home.path("campaign.ron.orig")).unwrap(), text);
}

#[test]
fn a_change_to_a_campaign_goes_on_top_of_one_that_has_not_been_seen() {
    let home = Home::new();
    let mut user = edits_campaign(&home);
    home.campaign("campaign.ron", &["c.ron"]);
    let before = saved(&home);
    user.presses(CTRL, Key::S);
    assert_eq!(saved(&home), before);
}
