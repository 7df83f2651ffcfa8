use egui::{Key, Role};

use super::{CTRL, edits_field};
use crate::{sources::folder, user::Home};

const GRID: &str = "0,0,0,0,0\n0,5,6,7,0\n0,0,0,0,0\n0,0,0,0,0\n";

#[test]
fn a_tiled_map_becomes_a_level_of_the_game_that_is_chosen() {
    let mut user = edits_field(&Home::new());
    user.drops(folder("tests").join("maps/meadow.tmx")).clicks("Tower Defence");
    assert!(user.sees("“castle”: 1 object") && user.sees("pond"));
    assert_eq!(user.clicks("Import").rows()[1], "E++++....:..");
    assert!(user.level().design.survey().is_playable() && user.sees("meadow •"));
}

#[test]
fn symbols_are_set_one_by_one_or_together_and_the_saved_legend_serves_the_next_map() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.drops(home.write("a.csv", GRID)).clicks_a(Role::ComboBox, "“6”: 1 cell").clicks("Metal");
    user.clicks_a(Role::CheckBox, "Tick 5").clicks_a(Role::CheckBox, "Tick 7");
    user.clicks_a(Role::ComboBox, "Set the ticked (2)").clicks("Water").clicks("Save the legend");
    assert!(user.sees("so it is put at (2, 3)"));
    assert_eq!(user.clicks("Import").rows()[1], ".~#~F");
    assert!(user.drops(home.write("b.csv", GRID)).sees("The folder's legend"));
    assert_eq!(user.taps(Key::Enter).rows()[1], ".~#~F");
}

#[test]
fn a_stage_is_for_flag_defence_and_what_is_no_map_is_told_the_formats() {
    let home = Home::new();
    let mut user = edits_field(&home);
    home.write("7", include_str!("../../maps/stage.txt"));
    assert!(user.presses(CTRL, Key::I).clicks("7").clicks("Open").sees("to 13×13"));
    assert!(user.clicks("Import").level().flag().is_some() && user.rows()[4] == "::.~~._.~~.::");
    for path in [home.write("notes.txt", "Buy milk."), folder("tests").join("maps/meadow.png")] {
        assert!(user.drops(path).sees("TMX and JSON can be imported"));
        user.clicks("OK");
    }
}

#[test]
fn a_map_with_a_road_is_offered_for_tower_defence() {
    let home = Home::new();
    let map = r#"<map orientation="orthogonal" width="4" height="4"><layer name="Road" width="4" height="4">
        <data encoding="csv">0,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0</data></layer></map>"#;
    let mut user = edits_field(&home);
    assert!(user.drops(home.write("a.tmx", map)).clicks("Import").level().towers().is_some());
}

#[test]
fn enter_in_the_scale_only_ends_the_typing_and_guessing_afresh_drops_every_choice() {
    let home = Home::new();
    let mut user = edits_field(&home);
    let guessed = user.drops(home.write("a.csv", GRID)).clicks("Import").rows();
    user.drops(home.path("a.csv")).clicks_a(Role::ComboBox, "“6”: 1 cell").clicks("Water");
    user.clicks_a(Role::SpinButton, "Scale").types("2").taps(Key::Enter);
    assert!(user.waits_for(|user| user.sees("scaled down")).sees("Guess afresh"));
    assert_eq!(user.clicks("Guess afresh").clicks("Import").rows(), guessed);
}
