use std::fs;

use serde_json::json;
use tanchiki_exchange::{Source, code};

use super::{Folder, WALLED};

const SOLVE: &str = "run a.ron --keys fire:0.5,up:2 --seed 41 --record won.ron";

#[test]
fn a_scripts_game_is_recorded_and_verified_also_as_a_code() {
    let folder = Folder::with(&[("a.ron", WALLED)]);
    let time = folder.run(&format!("{SOLVE} --json")).json()[0]["time"].clone();
    let ran = folder.run("replay won.ron --json");
    let line = json!({
        "file": "won.ron", "name": "Walled", "game": "tanchiki", "by": "script", "attempt": 1, "seed": 41,
        "players": 1, "round": 1, "helped": false, "outcome": "won", "time": time, "hits": 0, "verified": true,
    });
    assert_eq!((ran.status, ran.json()), (0, vec![line]));

    let runs = Source::file(folder.0.path().join("won.ron")).games().unwrap();
    let ran = folder.run(&format!("replay {}", code::encode_games(&runs).unwrap()));
    assert!(
        ran.status == 0 && ran.out.contains("game 1 by a script, seed 41: won after"),
        "{}",
        ran.out
    );
}

#[test]
fn an_altered_game_gives_status_1_and_an_unreadable_file_2_and_the_rest_are_still_checked() {
    let folder = Folder::with(&[("a.ron", WALLED)]);
    folder.run(SOLVE);
    let text = String::from_utf8(folder.read("won.ron")).unwrap();
    fs::write(folder.0.path().join("altered.ron"), text.replace("seed: 41", "seed: 42")).unwrap();
    let ran = folder.run("replay altered.ron won.ron --json");
    let verified: Vec<_> = ran.json().iter().map(|line| line["verified"].clone()).collect();
    assert_eq!((ran.status, verified), (1, vec![json!(false), json!(true)]));
    assert_eq!(ran.json()[0]["outcome"], "won");

    let ran = folder.run("replay a.ron won.ron --json");
    assert!(ran.status == 2 && ran.json().len() == 1 && ran.err.contains("not recorded games"));
    assert!(folder.run("check won.ron").err.contains("these are recorded games"));
}

#[test]
fn recording_overwrites_nothing_unasked_and_never_its_level() {
    let folder = Folder::with(&[("a.ron", WALLED), ("won.ron", "mine")]);
    for command in
        [SOLVE, "playtest a.ron --record won.ron", "playtest a.ron --record ./a.ron --force"]
    {
        let ran = folder.run(command);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{command}");
    }
    assert_eq!((folder.read("won.ron"), folder.read("a.ron")), (b"mine".to_vec(), WALLED.into()));
    assert_eq!(folder.run(&format!("{SOLVE} --force")).status, 0);
}

#[test]
fn a_play_test_records_the_very_games_that_it_reports_up_to_a_thousand() {
    let campaign = r#"Campaign(version: 1, name: "c", levels: ["a.ron", "b.ron"])"#;
    let folder = Folder::with(&[("a.ron", WALLED), ("b.ron", WALLED), ("c.ron", campaign)]);
    folder.run("generate --game flag --seed 3 -o flag.ron");
    let reports = folder.run("playtest flag.ron --games 8 --json --record bots.ron").json();
    let games = folder.run("replay bots.ron --json").json();
    for report in &reports {
        let wins =
            games.iter().filter(|game| game["by"] == report["bot"] && game["outcome"] == "won");
        assert_eq!(report["wins"], wins.count());
    }
    assert_eq!((reports.len(), games.len()), (3, 24));

    assert_eq!(folder.run("playtest c.ron --record b.ron --force").status, 2);
    let ran = folder.run("playtest c.ron --games 600 --bot expert --record many.ron");
    assert!(ran.err.contains("only the first 500 games"), "{}", ran.err);
    let ran = folder.run("replay many.ron");
    assert_eq!((ran.status, ran.out.lines().count()), (0, 1000));
}
