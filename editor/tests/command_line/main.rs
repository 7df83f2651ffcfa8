//! `tanchiki-level`, run as a program.
#![cfg(test)]

mod convert;
mod games;
mod playtest;
mod replay;
mod share;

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
fn each_layout_gives_a_map_of_its_own_and_scatter_is_the_usual_one() {
    let folder = Folder::with(&[]);
    let levels = ["scatter", "rooms", "caves", "maze"]
        .map(|layout| folder.run(&format!("generate --seed 1 --layout {layout}")).out);
    assert_eq!(levels[0], folder.run("generate --seed 1").out);
    assert_eq!(std::collections::BTreeSet::from(levels).len(), 4);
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
        ("convert a.ron a.jpg", ".ron, .html, .zip, .tmx or .png"),
        ("convert a.png b.ron", "no such file"),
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
fn a_number_on_the_command_line_may_have_a_decimal_comma() {
    let generate = |share| Folder::with(&[]).run(&format!("generate --seed 1 --concrete {share}"));
    assert_eq!((generate("12,5").status, generate("12,5").out), (0, generate("12.5").out));
}
