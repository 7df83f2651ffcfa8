//! Each of the other games, through every command.

use serde_json::{Value, json};

use crate::Folder;

#[test]
fn a_flag_level_is_generated_checked_and_run() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("generate --game flag --seed 3 -o a.ron").status, 0);
    let report = &folder.run("check a.ron --json").json()[0];
    assert_eq!(
        [&report["game"], &report["enemies"], &report["problems"], &report["tiles"]["entry"]],
        [&json!("flag"), &json!(25), &json!([]), &json!(3)]
    );
    let state = &folder.run("run a.ron --keys fire:0.1 --json").json()[0];
    assert_eq!(
        [
            &state["player"]["shells"],
            &state["enemies_left"],
            &state["crate"],
            &state["enemies"][0]["kind"]
        ],
        [&json!(29), &json!(25), &Value::Null, &json!("yellow")]
    );
    assert_eq!(folder.run("run a.ron --keys wait:600 --expect lost").status, 0);
}

#[test]
fn a_towers_level_is_generated_checked_run_converted_and_play_tested() {
    let road = r#"Level(version: 1, name: "", game: Towers(
        map: ["E++++++F", "........", "........", "........"], waves: [[(kind: Walker, count: 5)]]))"#;
    let folder =
        Folder::with(&[("road.ron", road), ("absurd.ron", &road.replace("5)", "5, spacing: -1)"))]);
    assert_eq!(folder.run("generate --game towers --seed 3 -o a.ron").status, 0);
    let checked = folder.run("check a.ron road.ron absurd.ron --json");
    let [generated, typed] = &checked.json()[..] else { panic!("{}", checked.out) };
    assert_eq!([&generated["game"], &generated["problems"]], [&json!("towers"), &json!([])]);
    assert_eq!([&typed["enemies"], &typed["route"]], [&json!(5), &json!(7)]);
    assert!(checked.status == 2 && checked.err.contains("wave 1: “spacing”"));

    let lost = folder.run("run road.ron --keys call:2,fire@0x0:30 --expect lost");
    assert!(
        lost.status == 0 && lost.err.contains("at 2.00 s did nothing: A tower needs bare ground")
    );
    let won = &folder.run("run road.ron --keys fire@3x1+fire@4x1+call:30 --json").json()[0];
    assert_eq!([&won["outcome"], &won["towers"][1]["cell"]], [&json!("won"), &json!([4, 1])]);
    for files in ["a.ron a.tmx", "a.tmx b.ron", "b.ron b.png"] {
        assert_eq!(folder.run(&format!("convert {files}")).status, 0);
    }
    let [before, after] = ["a.ron", "b.ron"].map(|name| folder.read(name));
    assert!(before == after);
    assert_eq!(folder.run("playtest a.ron --bot expert --games 3 --json").json()[0]["wins"], 3);
}

#[test]
fn a_ring_level_is_generated_checked_run_drawn_and_play_tested_but_has_no_tmx() {
    let folder = Folder::with(&[(
        "far.ron",
        r#"Level(version: 1, name: "", game: Ring(level: 1, objects: [Tank(at: (-5, 1))]))"#,
    )]);
    assert_eq!(folder.run("generate --game ring --level 10 --seed 3 -o a.ron").status, 0);
    let checked = &folder.run("check a.ron --json").json()[0];
    assert_eq!(
        [&checked["game"], &checked["enemies"], &checked["map"]],
        [&json!("ring"), &json!(11), &json!(null)]
    );
    let ran = &folder.run("run a.ron --keys faster:10 --json").json()[0];
    assert_eq!(ran["player"]["y"].as_f64().map(f64::round), Some(3050.0));
    assert_eq!(folder.run("convert a.ron a.png --cell 4").status, 0);
    assert_eq!(folder.run("playtest a.ron --bot expert --games 2 --json").json()[0]["timeouts"], 0);
    for (arguments, cause) in [
        ("convert a.ron a.tmx", "no form in Tiled"),
        ("generate --game ring --level 171", "from 1 to 170"),
        ("generate --game ring --size 9x9", "takes --level"),
        ("generate --level 2", "add --game ring"),
        ("check far.ron", "whole metres from 0 to 6000"),
    ] {
        let ran = folder.run(arguments);
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}
