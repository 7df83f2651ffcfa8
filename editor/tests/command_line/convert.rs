//! Pictures, Tiled maps and text grids.

use std::fs;

use serde_json::json;

use crate::{Folder, WALLED};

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
    assert!(ran.status == 0 && ran.err.contains("guessed: 70=concrete "), "{}", ran.err);
    let report = &folder.run("check a.ron --json").json()[0];
    assert_eq!((&report["name"], &report["map"][0]), (&json!("Замок"), &json!("BF%.")));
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
    assert!(short.status == 2 && short.err.contains("short.txt: this is not a map"));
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
    assert_eq!((ran.status, ran.err.matches(" no effect").count()), (0, 3));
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
fn a_legend_is_saved_from_one_map_and_serves_a_whole_folder() {
    let grid = "0,0,0,0,0\n0,7,7,7,0\n0,0,0,0,0\n0,0,0,0,0\n";
    let folder = Folder::with(&[
        ("a.txt", grid),
        ("a.csv", grid),
        ("LICENCE", "Do as you like."),
        ("bad.tmx", "<map>"),
    ]);
    let first = folder
        .run("convert a.txt a.ron --game flag --tile 5-9=water --save-legend tanchiki-legend.ron");
    assert!(
        first.status == 0 && first.err.contains("Flag: the map has none, so it is put at (2, 3)")
    );
    let all = folder.run("convert . out");
    assert!(
        all.status == 2 && all.err.contains("skipped ./LICENCE") && !all.err.contains("guessed"),
        "{}",
        all.err
    );
    assert_eq!(
        [folder.read("out/a.ron"), folder.read("out/a-2.ron")],
        [0; 2].map(|_| folder.read("a.ron"))
    );
    assert_eq!(folder.run("check a.ron --json").json()[0]["map"][1], ".~~~.");
    assert!(folder.run("convert . out").err.contains("--force"));
    assert!(folder.run("convert a.txt b.ron --scale 0").err.contains("from 1 to 16"));
}

#[test]
fn a_tile_option_that_matches_nothing_is_told_and_a_damaged_grid_fails_its_folder() {
    let grid = "0,0,0,0,0\n0,7,7,7,0\n0,0,0,0,0\n0,0,0,0,0\n";
    let folder = Folder::with(&[("a.csv", grid)]);
    let told = folder.run("convert a.csv a.ron --tile 7=water --tile 9=metal").err;
    assert!(told.contains("nothing that --tile 9=metal") && !told.contains("--tile 7=water could"));
    assert_eq!(folder.run("convert . out").status, 0);

    let too_wide = format!("{}0\n", "0,7,".repeat(300)).repeat(4);
    let all = Folder::with(&[("a.csv", grid), ("b.csv", &too_wide)]).run("convert . out");
    assert!(all.status == 2 && !all.err.contains("skipped"), "{}", all.err);
}
