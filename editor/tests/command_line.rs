//! `tanchiki-level`, run as a program.
#![cfg(test)]

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

const WALLED: &str = r#"Level(version: 1, name: "Walled", game: Tanchiki(
    map: ["F#..", "%#..", ".#.W", "B#.."], rules: (pace: Arcade, random_enemies: 0, star_lives: 0)))"#;

struct Folder(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::write(folder.0.path().join(name), text).unwrap();
        }
        folder
    }

    fn run(&self, arguments: &str) -> Ran {
        let mut command = cargo_bin_cmd!("tanchiki-level");
        let output = command
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn check_goes_through_every_file_and_the_highest_status_wins() {
    let folder = Folder::with(&[
        ("good.ron", WALLED),
        ("sealed.ron", &WALLED.replace('%', "#")),
        ("odd.ron", &WALLED.replace('B', "В")),
    ]);
    assert_eq!(folder.run("check good.ron").status, 0);
    let sealed = folder.run("check sealed.ron good.ron");
    assert_eq!(sealed.status, 1);
    assert!(
        sealed.err.contains("sealed.ron: error at (0, 0)")
            && sealed.out.contains("good.ron: playable")
    );

    let all = folder.run("check odd.ron missing.ron sealed.ron good.ron --json");
    assert_eq!(all.status, 2);
    assert!(
        all.err.contains("odd.ron: line 2")
            && all.err.contains("U+0412")
            && all.err.contains("missing.ron")
    );
    let [sealed, good] = &all.json()[..] else { panic!("{}", all.out) };
    let problem = &sealed["problems"][0];
    assert_eq!(
        [&problem["severity"], &problem["code"], &problem["cell"]],
        [&json!("error"), &json!("finish-sealed"), &json!([0, 0])]
    );
    let wanted = json!({"file": "good.ron", "name": "Walled", "game": "tanchiki", "enemies": 1, "problems": [], "width": 4, "height": 4, "map": ["F#..", "%#..", ".#.W", "B#.."], "route": null});
    for (field, value) in wanted.as_object().unwrap() {
        assert_eq!(good.get(field), Some(value));
    }
}

#[test]
fn generate_follows_its_options_and_says_which_seed_it_picked() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("generate --seed 1 --size 30x10 --concrete 0 --metal 1.5 --grey-bushes 10% --green-bushes 7 -o a.ron").status, 0);
    let report = &folder.run("check a.ron --json").json()[0];
    let counts = ["concrete", "metal", "grey_bush", "green_bush"]
        .map(|tile| report["tiles"][tile].as_u64().unwrap());
    assert_eq!((counts, &report["width"]), ([0, 5, 30, 7], &json!(30)));
    assert!(report["route"].as_u64().unwrap() >= 10);

    let random = folder.run("generate");
    assert_eq!(folder.run(&format!("generate --{}", random.err.trim())).out, random.out);
}

#[test]
fn a_wrong_call_gets_status_2_and_its_cause() {
    let folder = Folder::with(&[("a.ron", WALLED)]);
    for (call, cause) in [
        ("generate --size 3x900", "from 4 to 512"),
        ("generate --size big", "such as 30x20"),
        ("generate --concrete 80 --metal 30", "do not fit"),
        ("generate --metal -1", "from 0 to 100"),
        ("generate --metal NaN", "is a number"),
        ("generate --game chess", "tanchiki"),
        ("generate -o b.png", "convert can then"),
        ("generate --metal lots", "such as 12.5"),
        ("run a.ron --keys upp:1", "did you mean “up”"),
        ("convert a.ron a.jpg", ".ron, .tmx or .png"),
        ("convert a.png b.ron", ".ron or .tmx"),
        ("convert a.ron a.png --cell 0", "1 to 512 px"),
        ("convert a.ron no/such/a.tmx", "no such file or folder"),
        ("convert a.tmx b.ron --tile 1=steel", "metal"),
    ] {
        let ran = folder.run(call);
        assert!(
            ran.status == 2 && ran.err.contains(cause) && ran.out.is_empty(),
            "{call}: {}",
            ran.err
        );
    }
}

#[test]
fn nothing_is_overwritten_without_force() {
    let folder = Folder::with(&[
        ("a.ron", WALLED),
        ("b.ron", "mine"),
        ("b.png", "mine"),
        ("tanchiki-tiles.tsx", "mine"),
    ]);
    for (call, file, status) in [
        ("generate -o b.ron", "b.ron", 2),
        ("convert a.ron b.png", "b.png", 2),
        ("convert a.ron b.tmx", "tanchiki-tiles.tsx", 0),
    ] {
        assert_eq!(
            (folder.run(call).status, folder.read(file)),
            (status, b"mine".to_vec()),
            "{call}"
        );
        assert_eq!(folder.run(&format!("{call} --force")).status, 0);
        assert_ne!(folder.read(file), b"mine");
    }
}

#[test]
fn run_plays_a_script_and_checks_the_outcome() {
    let folder = Folder::with(&[("a.ron", WALLED), ("no-base.ron", &WALLED.replace('B', "."))]);
    assert_eq!(folder.run("run a.ron --keys fire:0.1,up:3 --expect won").status, 0);
    assert_eq!(folder.run("run no-base.ron --keys wait:1").status, 1);
    let stuck = folder.run("run a.ron --keys up:2 --expect won --json");
    assert!(stuck.status == 1 && stuck.err.contains("expected won"));
    let report = &stuck.json()[0];
    assert_eq!(
        (&report["time"], &report["outcome"], &report["enemies"][0]["kind"]),
        (&json!(2.0), &json!("playing"), &json!("white"))
    );
    assert_eq!(
        report["player"],
        json!({"x": 0.0, "y": 80.0, "facing": "up", "lives": 3, "shots": 0})
    );
}

#[test]
fn run_starts_from_the_given_seed_else_the_levels_else_0() {
    let crowded = WALLED.replace("random_enemies: 0", "random_enemies: 3");
    let folder = Folder::with(&[
        ("a.ron", &crowded),
        ("seeded.ron", &crowded.replace("version: 1,", "version: 1, seed: 5,")),
    ]);
    let end = |call: &str| folder.run(&format!("run {call} --keys wait:1 --json")).out;
    assert_eq!(end("a.ron"), end("seeded.ron --seed 0"));
    assert_eq!(end("seeded.ron"), end("a.ron --seed 5"));
    assert_ne!(end("a.ron"), end("seeded.ron"));
}

#[test]
fn convert_goes_to_tiled_and_back_and_to_a_picture() {
    let folder = Folder::with(&[("a.ron", WALLED)]);
    for call in ["a.ron tidy.ron", "a.ron a.TMX", "a.TMX back.ron", "a.TMX a.png --cell 10"] {
        let ran = folder.run(&format!("convert {call}"));
        assert_eq!((ran.status, &*ran.err), (0, ""), "{call}");
    }
    assert_eq!(folder.read("back.ron"), folder.read("tidy.ron"));
    let width = |file| u32::from_be_bytes(folder.read(file)[16..20].try_into().unwrap());
    assert_eq!((width("a.png"), width("tanchiki-tiles.png")), (40, 14 * 40));
}

#[test]
fn convert_maps_foreign_tiles_and_warns_of_the_rest() {
    let foreign = r#"<map width="3" height="1"><layer width="3" height="1"><data encoding="csv">5,6,70</data></layer></map>"#;
    let folder = Folder::with(&[("Замок.tmx", foreign)]);
    let ran = folder.run("convert Замок.tmx a.ron --tile 5=base --tile 6=finish");
    assert!(ran.status == 0 && ran.err.contains("became concrete: 70 "), "{}", ran.err);
    let report = &folder.run("check a.ron --json").json()[0];
    assert_eq!((&report["name"], &report["map"][0]), (&json!("Замок"), &json!("BF%.")));
}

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
fn convert_reads_a_stage_with_txt_or_no_extension() {
    let stage = format!("{}\n", ".#".repeat(13)).repeat(26);
    let folder = Folder::with(&[("7", &stage), ("7.txt", &stage), ("short.txt", "..##\n")]);
    for call in
        ["convert 7 a.ron", "convert 7.txt b.ron", "run a.ron --keys wait:600 --expect lost"]
    {
        assert_eq!(folder.run(call).status, 0, "{call}");
    }
    assert_eq!(folder.read("a.ron"), folder.read("b.ron"));
    let short = folder.run("convert short.txt c.ron");
    assert!(short.status == 2 && short.err.contains("short.txt: a Battle City stage has 26 lines"));
}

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
fn generate_meets_a_win_rate_or_says_that_it_cannot() {
    let folder = Folder::with(&[]);
    let met = folder.run("generate --seed 1 --size 8x8 --win-rate 90% -o easy.ron");
    assert!(met.status == 0 && met.err.contains("the regular bot won"), "{}", met.err);
    let line = folder.run("playtest easy.ron --bot regular --json").json().remove(0);
    assert!(line["wins"].as_u64().unwrap() >= 160);

    let missed = folder.run("generate --seed 1 --size 4x4 --win-rate 10");
    assert!(missed.status == 1 && missed.err.contains("within 10 points of 10 %"));
    assert!(missed.out.starts_with("Level("));
    for wrong in ["101", "-1", "0.7", "half"] {
        assert_eq!(folder.run(&format!("generate --win-rate {wrong}")).status, 2);
    }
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
    let [before, after] =
        ["a.ron", "b.ron"].map(|name| fs::read(folder.0.path().join(name)).unwrap());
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

#[cfg(unix)]
#[test]
fn control_codes_in_a_file_or_its_name_do_not_reach_the_terminal() {
    let in_rule = WALLED.replace("Arcade", "\"\u{1b}[31mX\u{1b}]0;hi\u{7}\"");
    let in_name = WALLED.replace("Walled", "\u{9b}31m\u{202e}");
    let folder = Folder::with(&[("a.ron", &in_rule), ("\u{1b}[2J.ron", &in_name)]);
    for command in ["check", "check --json", "playtest --games 1"] {
        let ran = folder.run(&format!("{command} a.ron \u{1b}[2J.ron"));
        let printed = [ran.out, ran.err].concat();
        assert!(printed.contains(r"\u001b[31mX") && printed.contains(r"\u001b[2J.ron"));
        assert!(!printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{printed:?}");
    }
    assert_eq!(folder.run("check --json \u{1b}[2J.ron").json()[0]["name"], "\u{9b}31m\u{202e}");
}

#[test]
fn convert_reads_a_level_or_a_map_that_notepad_saved_as_txt() {
    let folder = Folder::with(&[("a.ron", WALLED), ("a.ron.txt", WALLED), ("b.txt", "Level(nam")]);
    for arguments in ["a.ron clean.ron", "a.ron.txt level.ron", "a.ron a.tmx"] {
        assert_eq!(folder.run(&format!("convert {arguments}")).status, 0, "{arguments}");
    }
    fs::write(folder.0.path().join("a.tmx.txt"), folder.read("a.tmx")).unwrap();
    folder.run("convert a.tmx.txt map.ron");
    assert_eq!(
        [folder.read("level.ron"), folder.read("map.ron")],
        [0; 2].map(|_| folder.read("clean.ron"))
    );
    assert!(folder.run("convert b.txt b.ron").err.contains("did you mean “name”"));
}

#[test]
fn convert_names_an_option_that_has_no_effect() {
    let folder = Folder::with(&[("a.ron", WALLED)]);
    let ran = folder.run("convert a.ron b.ron --game flag --tile 1=metal --cell 8");
    assert_eq!((ran.status, ran.err.matches("has no effect").count()), (0, 3));
    assert_eq!(folder.run("convert a.ron a.png --game tanchiki --cell 8").err, "");
}

#[test]
fn a_renamed_copy_of_our_tileset_is_still_ours() {
    let folder = Folder::with(&[("a.ron", WALLED)]);
    folder.run("convert a.ron a.tmx");
    let renamed =
        |name| String::from_utf8(folder.read(name)).unwrap().replace("tanchiki-tiles", "mine");
    let (map, tileset) = (renamed("a.tmx"), renamed("tanchiki-tiles.tsx"));
    // Maps that were made in Tiled have no property of ours.
    let own = map.replace(r#"name="tanchiki""#, r#"name="notes""#);
    let inside =
        tileset.split_once('\n').unwrap().1.replacen("<tileset", r#"<tileset firstgid="1""#, 1);
    let embedded = own.replace(r#"<tileset firstgid="1" source="mine.tsx"/>"#, &inside);
    for files in [
        &[("a.tmx", &*map)][..],
        &[("a.tmx", &own), ("mine.tsx", &tileset)],
        &[("a.tmx", &embedded)],
    ] {
        let folder = Folder::with(files);
        folder.run("convert a.tmx a.ron");
        let rows = &folder.run("check a.ron --json").json()[0]["map"];
        assert_eq!(*rows, json!(["F#..", "%#..", ".#.W", "B#.."]));
    }
}

#[test]
fn waves_keep_their_entries_when_rows_are_added_above_in_tiled() {
    let level = r#"Level(version: 1, name: "", game: Towers(map: ["E++F", "....", "E+F.", "...."],
        waves: [[(kind: Walker, count: 9, entry: (0, 2))]]))"#;
    let folder = Folder::with(&[("a.ron", level)]);
    folder.run("convert a.ron a.tmx");
    let taller = String::from_utf8(folder.read("a.tmx"))
        .unwrap()
        .replace(r#"height="4""#, r#"height="6""#)
        .replace(r#""csv">"#, r#""csv">0,0,0,0,0,0,0,0,"#);
    let folder = Folder::with(&[("a.tmx", &taller)]);
    assert_eq!(folder.run("convert a.tmx a.ron").err, "");
    assert!(String::from_utf8(folder.read("a.ron")).unwrap().contains("entry: (0, 4)"));
}

#[test]
fn a_wave_whose_entry_is_cropped_in_tiled_takes_no_other_and_a_guess_is_named() {
    let level = r#"Level(version: 1, name: "", game: Towers(map: ["E+++F", ".....", "E++F.", ".....", "E+F.."],
        waves: [[(kind: Walker, count: 9, entry: (0, 0))]]))"#;
    let folder = Folder::with(&[("a.ron", level)]);
    folder.run("convert a.ron a.tmx");
    let exported = String::from_utf8(folder.read("a.tmx")).unwrap();
    let (head, rest) = exported.split_once("\"csv\">\n").unwrap();
    let rows: Vec<&str> = rest.splitn(6, '\n').collect();
    for (kept, complaint) in
        [(&[2, 3, 4][..], "where there is no entry"), (&[0, 1, 1, 1, 2, 3, 4], "look over")]
    {
        let head = head.replace(r#"height="5""#, &format!(r#"height="{}""#, kept.len()));
        let data: String = kept.iter().map(|&row| rows[row]).collect();
        let folder = Folder::with(&[("a.tmx", &format!("{head}\"csv\">{data}{}", rows[5]))]);
        let (converted, checked) = (folder.run("convert a.tmx a.ron"), folder.run("check a.ron"));
        let said = converted.err + &checked.out + &checked.err;
        assert!(said.contains(complaint), "{said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_arenas_picture_takes_less_memory_than_its_pixels() {
    let folder = Folder::with(&[("a.ron", r#"Level(version: 1, name: "", game: Ring(level: 1))"#)]);
    // 3,600 pixels a side are 52 MB.
    let status = std::process::Command::new("sh")
        .args(["-c", r#"ulimit -d 40000 && exec "$0" convert a.ron a.png --cell 60"#])
        .arg(env!("CARGO_BIN_EXE_tanchiki-level"))
        .current_dir(&folder.0)
        .status();
    assert!(status.unwrap().success());
}

#[test]
fn a_number_on_the_command_line_may_have_a_decimal_comma() {
    let generate = |share| Folder::with(&[]).run(&format!("generate --seed 1 --concrete {share}"));
    assert_eq!((generate("12,5").status, generate("12,5").out), (0, generate("12.5").out));
}
