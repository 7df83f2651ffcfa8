//! The bots' games.

use serde_json::json;

use crate::{Folder, WALLED};

#[test]
fn playtest_gives_a_row_or_an_object_for_each_bot_and_level() {
    let folder = Folder::with(&[("a.ron", WALLED), ("b.ron", WALLED)]);
    let table = folder.run("playtest a.ron --games 5");
    assert_eq!((table.status, table.err.as_str()), (0, ""));
    let rows: Vec<Vec<&str>> =
        table.out.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows.len(), 5);
    assert_eq!(rows[4][..8], ["expert", "100", "%", "56-100", "%", "5", "0", "0"]);

    let lines =
        folder.run("playtest a.ron b.ron --games 4 --bot Novice --max-time 0.5 --json").json();
    assert_eq!(lines.len(), 2);
    let fields = ["file", "bot", "games", "wins", "timeouts", "ticks"].map(|name| &lines[1][name]);
    assert_eq!(json!(fields), json!(["b.ron", "novice", 4, 0, 4, 120]));
    assert!(lines[0]["seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn playtest_starts_from_the_given_seed_or_else_the_levels() {
    let crowded = Folder::with(&[]).run("generate --seed 1").out;
    let seeded = crowded.replace("game:", "seed: 9, game:");
    let folder = Folder::with(&[("plain.ron", &crowded), ("seeded.ron", &seeded)]);
    let ticks = |arguments: &str| {
        let line =
            folder.run(&format!("playtest --bot novice --json {arguments}")).json().remove(0);
        line["ticks"].as_u64().unwrap()
    };
    assert_eq!(ticks("seeded.ron --games 1"), ticks("plain.ron --games 1 --seed 9"));
    assert_eq!(ticks("seeded.ron --games 9 --seed 9"), ticks("plain.ron --games 9 --seed 9"));
    assert_ne!(ticks("seeded.ron --games 9"), ticks("plain.ron --games 9"));
    assert_eq!(
        ticks("plain.ron --games 9"),
        ticks("seeded.ron --games 4 --seed 0") + ticks("plain.ron --games 5 --seed 4")
    );
}

#[test]
fn playtest_goes_on_past_a_bad_file_and_refuses_numbers_out_of_range() {
    let folder =
        Folder::with(&[("good.ron", WALLED), ("baseless.ron", &WALLED.replace("B#", ".#"))]);
    let ran = folder.run("playtest baseless.ron good.ron --games 1 --json");
    assert_eq!((ran.status, ran.json().len()), (1, 3));
    assert!(ran.err.contains("baseless.ron") && ran.err.contains("base"));
    assert_eq!(folder.run("playtest missing.ron good.ron --games 1").status, 2);
    for wrong in [
        "--games 0",
        "--games 1000001",
        "--max-time 0",
        "--max-time NaN",
        "--max-time 43201",
        "--bot ace",
    ] {
        let ran = folder.run(&format!("playtest good.ron {wrong}"));
        assert!(ran.status == 2 && ran.err.contains(wrong.split(' ').next().unwrap()), "{wrong}");
    }
}

#[test]
fn generate_meets_a_win_rate() {
    let folder = Folder::with(&[]);
    let met = folder.run("generate --seed 1 --size 8x8 --win-rate 90% -o easy.ron");
    assert!(met.status == 0 && met.err.contains("the regular bot won"), "{}", met.err);
    let line = folder.run("playtest easy.ron --bot regular --json").json().remove(0);
    assert!(line["wins"].as_u64().unwrap() >= 160);

    for wrong in ["101", "-1", "0.7", "half"] {
        assert_eq!(folder.run(&format!("generate --win-rate {wrong}")).status, 2);
    }
}

const GAUNTLET: &str = r#"Level(version: 2, name: "", game: Tanchiki(
    map: ["XXXXXXXXX", "B.......R", "XXXXXXX.X", "XXXXXXXFX"],
    rules: (pace: Arcade, random_enemies: 0, star_lives: 0, red_speed: 0, red_armour: 99, lives: 1)))"#;

#[test]
fn tune_lists_its_changes_and_writes_a_level_that_measures_as_it_says() {
    let folder = Folder::with(&[("a.ron", GAUNTLET)]);
    let ran = folder.run("tune a.ron --win-rate 95 --change enemies -o b.ron --json");
    let line = ran.json().remove(0);
    assert_eq!((ran.status, line["before"].as_f64()), (0, Some(0.0)));
    assert!(line["changes"][0]["description"].as_str().unwrap().contains("(8, 1)"));
    assert_eq!(
        line["after"],
        folder.run("playtest b.ron --bot regular --json").json()[0]["win_rate"]
    );

    let missed = folder.run("tune a.ron --win-rate 95 --most-changes 0 -o c.ron");
    assert!(missed.status == 1 && missed.err.contains("within 10 points of 95 %"));
    assert_eq!(folder.run("check c.ron").status, 0);
    for wrong in ["-o b.ron", "-o d.png", "--change walls", "--most-changes -1"] {
        assert_eq!(folder.run(&format!("tune a.ron --win-rate 50 {wrong}")).status, 2, "{wrong}");
    }
}

#[test]
fn playtest_gives_the_causes_and_the_findings() {
    let folder = Folder::with(&[("a.ron", &GAUNTLET.replace(" lives: 1", " lives: 9"))]);
    let line = folder.run("playtest a.ron --bot regular --games 20 --json").json().remove(0);
    assert_eq!(line["causes"][0]["description"], "Red tank at (8, 1)");
    assert_eq!(
        [&line["findings"][0]["code"], &line["findings"][0]["bot"]],
        ["won-blindly", "blind"]
    );
    assert!(
        folder
            .run("playtest a.ron --games 20")
            .out
            .contains("100 % of the harm to the regular bot")
    );
}

#[test]
fn check_and_playtest_take_a_campaign_for_its_levels() {
    let campaign = |levels| format!(r#"Campaign(version: 1, name: "", levels: [{levels}])"#);
    let folder = Folder::with(&[
        ("a.ron", WALLED),
        ("b.ron", &WALLED.replace('B', ".")),
        ("good.ron", &campaign(r#""a.ron""#)),
        ("bad.ron", &campaign(r#""b.ron", "a.ron""#)),
        ("torn.ron", &campaign(r#""gone.ron", "torn.ron", "a.ron""#)),
        ("empty.ron", &campaign("")),
    ]);
    for command in ["check", "playtest --games 1 --bot expert"] {
        let run = |file| folder.run(&format!("{command} {file}.ron --json"));
        assert_eq!(["good", "bad", "empty", "torn"].map(|file| run(file).status), [0, 1, 1, 2]);
        let torn = run("torn");
        assert!(torn.err.contains("torn.ron: gone.ron") && torn.err.contains("is a campaign"));
        let line = &torn.json()[0];
        assert_eq!([&line["campaign"], &line["file"]], ["torn.ron", "a.ron"]);
    }
    assert!(folder.run("run good.ron --keys wait:1").err.contains("is a campaign"));
}

#[test]
fn a_level_with_a_seed_is_measured_on_its_own_start_unless_a_seed_is_given() {
    let level = r##"Level(version: 1, name: "One start", seed: 1, game: Tanchiki(
        map: ["#F###", "#.#.#", "#.#.#", "#.#.#", "#.###", "#B###"],
        rules: (lives: 1, random_enemies: 1, red_share: 100, red_armour: 99, red_speed: 0,
            enemy_distance: 0)))"##;
    let folder = Folder::with(&[("a.ron", level)]);
    let wins = |options: &str| {
        let ran = folder.run(&format!("playtest a.ron --bot regular --games 40 --json{options}"));
        ran.json()[0]["wins"].as_u64().unwrap()
    };
    assert_eq!(wins(""), 0);
    assert!(wins(" --seed 1") > 5);
}
