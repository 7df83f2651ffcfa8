use std::{fmt::Write, fs};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::TileGame::{self, Flag, Tanchiki, Towers},
        grid::{Distances, Edges, Grid, Size},
        map::{Map, Tile},
    },
};

use super::{Drawing, Import, Legend, scale::shrink, tile_pictures};

fn read(text: impl AsRef<[u8]>) -> Result<Drawing, Message> {
    Drawing::from_bytes(text.as_ref(), "nowhere/a".as_ref())
}

fn import(text: &str, game: TileGame, choices: &[&str]) -> Import {
    let choices = choices.iter().map(|typed| typed.parse().unwrap()).collect();
    read(text).unwrap().import(&Legend { game: Some(game), scale: None, choices })
}

impl Import {
    fn rows(&self) -> Vec<String> {
        self.level.map().unwrap().to_rows()
    }

    fn playable_rows(&self) -> Vec<String> {
        assert!(self.level.design.survey().is_playable(), "{:?}", self.rows());
        self.rows()
    }

    fn says(&self, text: &str) -> bool {
        self.guesses.iter().chain(&self.notes).any(|note| note.to_string().contains(text))
    }
}

/// With cells of 10 pixels. Each layer has a name, and a digit for each cell.
fn tiled(tileset: &str, layers: &[(&str, &[&str])], objects: &str) -> String {
    let size = format!(r#"width="{}" height="{}""#, layers[0].1[0].len(), layers[0].1.len());
    let mut text = format!(
        r#"<map {size} tilewidth="10" tileheight="10"><tileset firstgid="1">{tileset}</tileset>"#
    );
    for (name, rows) in layers {
        let ids: Vec<String> = rows.concat().chars().map(String::from).collect();
        _ = write!(
            text,
            r#"<layer name="{name}" {size}><data encoding="csv">{}</data></layer>"#,
            ids.join(",")
        );
    }
    format!("{text}{objects}</map>")
}

const FLOOR: (&str, &[&str]) = ("A", &["111111"; 4]);

#[test]
fn a_floor_a_lane_and_two_marks_make_a_road_and_what_strays_in_the_lanes_layer_is_scenery() {
    let marks = r#"<objectgroup><object name="spawn" x="5" y="15"/><object name="goal" x="55" y="15"/></objectgroup>"#;
    let text = tiled("", &[FLOOR, ("Lane", &["000000", "222222", "000000", "030000"])], marks);
    let import = import(&text, Towers, &[]);
    assert_eq!(import.playable_rows(), ["......", "E++++F", "......", ".:...."]);
    assert!(
        import.says("1=ground, 2=road, 3=grey_bush, goal=finish, spawn=entry")
            && import.notes.is_empty()
    );
}

#[test]
fn waypoints_make_a_road_in_the_order_of_their_numbers_and_so_does_a_hidden_line() {
    let points = r#"<objectgroup><object name="wp2" x="35" y="25"/><object name="wp10" x="90" y="25"/>
        <object name="wp0" x="-20" y="5"/><object name="wp1" x="35" y="5"/></objectgroup>"#;
    let line = r#"<objectgroup visible="0"><object x="-20" y="5"><polyline points="0,0 55,0 55,20 99,20"/></object></objectgroup>"#;
    for marks in [points, line] {
        let import = import(&tiled("", &[FLOOR], marks), Towers, &[]);
        assert_eq!(import.playable_rows(), ["E+++..", "...+..", "...++F", "......"]);
        assert!(import.says("put at (0, 0)") && import.says("put at (5, 2)"));
    }
}

#[test]
fn a_road_of_several_nameless_tiles_is_told_by_its_shape() {
    let text =
        "1 1 1 1 1 9 1\n2 2 2 4 1 1 1\n1 1 1 3 1 1 1\n1 9 1 3 1 1 1\n1 1 1 5 2 2 2\n1 1 1 1 1 1 1";
    assert_eq!(
        import(text, Towers, &[]).playable_rows()[1..5],
        ["E+++...", "...+...", "...+...", "...+++F"]
    );
}

#[test]
fn a_tower_map_with_no_road_gets_one_between_its_marks_and_is_told_so() {
    let import = import("......\nS....G\n......\n......", Towers, &[]);
    assert_eq!(import.playable_rows()[1], "E++++F");
    assert!(import.says("laid at (1, 1), (2, 1), (3, 1), (4, 1)"));
}

#[test]
fn names_of_tiles_classes_properties_layers_and_objects_say_what_things_are() {
    let tileset = r#"<tile id="1" class="SteelWall"/><tile id="2"><image source="art\deep_water.png"/></tile>
        <tile id="3"><properties><property name="ice" value="true"/><property name="solid" value="false"/></properties></tile>"#;
    let layers = [
        FLOOR,
        ("B", &["234500", "000000", "000000", "000000"][..]),
        ("Trees", &["000060", "000000", "000000", "000000"]),
        ("shadows", &["770000", "000000", "000000", "000000"]),
    ];
    let marks = r#"<objectgroup name="Enemies"><object x="55" y="15"/><object type="PlayerStart" x="5" y="35"/>
        <object name="exit" x="50" y="30" width="10" height="10"/></objectgroup>
        <objectgroup name="bricks"><object x="10" y="20" width="30" height="10"/></objectgroup>"#;
    let import = import(&tiled(tileset, &layers, marks), Tanchiki, &[]);
    assert_eq!(import.playable_rows(), ["#~_%:.", ".....W", ".%%%..", "B....F"]);
    assert_eq!(import.level.design.survey().enemies, 1);
}

#[test]
fn in_one_full_layer_the_commonest_tile_is_the_floor_and_the_frame_is_metal() {
    let rows = ["7777777", "7333337", "7353537", "7333337", "7777777"];
    let import = import(&tiled("", &[("Ground", &rows)], ""), Tanchiki, &[]);
    assert_eq!(import.playable_rows(), ["#######", "#....F#", "#.%.%.#", "#..B..#", "#######"]);
}

#[test]
fn a_square_flag_is_one_and_what_is_missing_or_spare_is_named() {
    let import = import("0000009\n0000000\n0000000\n0009900\n0009900", Flag, &["9=flag"]);
    assert_eq!(import.playable_rows(), ["....BBP", ".......", ".......", ".......", "E..E..E"]);
    for text in [
        "counts once",
        "became ground: (3, 3)",
        "Entry: the map has none, so it is put at (0, 4), (3, 4), (6, 4)",
    ] {
        assert!(import.says(text), "{text}");
    }
}

#[test]
fn a_later_choice_wins_and_takes_ranges_characters_and_nothing() {
    let rows = |choices| {
        import(&format!("1 2 3 -1\na b = #\n{}P . . Q", ". . . .\n".repeat(7)), Tanchiki, choices)
            .rows()
    };
    let choices = ["-1-3=metal", "2=water", "b-a=ice", "==hedgehog", "#=nothing", "Q=finish"];
    let rows = rows(&choices);
    assert_eq!((&*rows[0], &*rows[1], &*rows[9]), ("#~##", "__X.", "B..F"));
    for (typed, cause) in [("12", "12=metal"), ("=metal", "12=metal"), ("1=metl", "“metal”")] {
        assert!(typed.parse::<super::Choice>().unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_grid_is_the_same_whatever_parts_its_cells_and_whatever_is_around_it() {
    let rows = ["0 0 12 0", "0 12 0 0", "0 0 0 12", "0 0 0 0"];
    let with = |separator: &str, [before, after]: [&str; 2]| {
        rows.map(|row| format!("{before}{}{after}", row.replace(' ', separator))).join("\n")
    };
    let clean = import(&rows.join("\n"), Tanchiki, &[]).playable_rows();
    assert_eq!(clean[1].matches('%').count(), 1);
    let parted = [",", ", ", ";", "\t", "   ", "-"].map(|separator| with(separator, ["", ""]));
    let dressed = [
        with(",", ["", ",\r"]),
        with(",", ["  [", "],"]),
        with(r#"";""#, [r#"""#; 2]),
        with(" ", ["", "\n"]),
        with(" ", ["", ""]).replace('\n', "\r"),
        with(",", ["\t[", "], // a row"]),
        with("\t", ["", "\t"]),
        with(".0 ", ["", ".0"]),
        with(",", ["", ""]).replace('0', "").replace(",12,\n", ",12,0\n"),
        format!(r#"{{"map": [{}[]]}}"#, with(",", ["[", "],"]).replace('\n', "")),
        format!("A,B,C,D\n{}", with(",", ["", ""])),
        format!("{0}\n\n{0}", with(",", ["", ""])),
    ];
    for text in parted.iter().chain(&dressed) {
        assert_eq!(import(text, Tanchiki, &[]).rows(), clean, "{text:?}");
    }
    let captioned = import(&format!("Level one\n4 4\n{}\nwaves=3", rows.join("\n")), Tanchiki, &[]);
    assert!(captioned.rows() == clean && captioned.says("left out: 1, 2, 7"));
}

/// With its first rows.
fn stage(top: &[&str]) -> String {
    (0..26)
        .fold(String::new(), |text, row| text + &format!("{:.<26}\n", top.get(row).unwrap_or(&"")))
}

#[test]
fn a_stage_is_halved_with_its_water_and_ice_or_else_taken_cell_for_cell() {
    let drawing = read(stage(&["", "", "##@@%%~~--", "##@@%%~~--"])).unwrap();
    let rows = drawing.import(&Legend::default()).playable_rows();
    assert_eq!(
        [&rows[0], &rows[1], &rows[12]],
        ["E.....E.....E", "%=:~_........", "....B.P.B...."]
    );
    let rows = drawing.import(&Legend { scale: Some(1), ..Legend::default() }).playable_rows();
    assert_eq!([&rows[0], &rows[24]], ["E...........E...........E.", "........B...P...B........."]);
    assert!(rows[2].starts_with("%%==::~~__."));
}

#[test]
fn a_stage_is_the_same_however_it_was_saved() {
    let text = stage(&["", "", "..##..##..##..##..##..##", "", "..@@..##"]);
    let rows = |bytes: &[u8]| read(bytes).unwrap().import(&Legend::default()).rows();
    let spaced = text.replace('.', " ");
    let trimmed = spaced.lines().fold(String::new(), |text, line| text + line.trim_end() + "\n");
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        text.replace('\n', "\r\n"),
        text.replace('\n', " \n"),
        format!("\u{feff}{text}\n\r\n"),
        text.replacen("..\n", ".\n", 1),
        spaced,
        format!("{trimmed}\n"),
        format!("Stage 1\n{trimmed}"),
        trimmed.replacen('\n', "", 2),
        text.lines().map(|line| format!("  {line:?},")).collect::<Vec<_>>().join("\n"),
        trimmed,
    ];
    for bytes in variants.map(String::into_bytes).into_iter().chain([wide]) {
        assert_eq!(rows(&bytes), rows(text.as_bytes()), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_maze_of_a_stages_size_is_no_stage_and_one_short_row_does_not_cut_a_map() {
    let framed = stage(&[&"#".repeat(26)]);
    for text in [framed, stage(&["", "S..##..G"])] {
        assert_eq!(import(&text, Tanchiki, &[]).scale, 1);
    }
    let short =
        import("########\n#P.....#\n#..##..#\n#..#..\n#......#\n#....G.#\n########", Tanchiki, &[]);
    assert!(short.playable_rows().len() == 7 && short.says("of the others: 4"));
}

#[test]
fn a_name_of_two_words_means_its_head_and_a_foreground_is_no_floor() {
    let tileset = r#"<tile id="0" class="stone_floor"/><tile id="1" class="wall_end"/>"#;
    let layers = [FLOOR, ("Foreground", &["000000", "023000", "000000", "000000"][..])];
    assert_eq!(import(&tiled(tileset, &layers, ""), Tanchiki, &[]).playable_rows()[1], "F#%...");
}

#[test]
fn waypoints_run_from_their_layers_start_to_its_end_and_each_layer_is_a_road() {
    let point = |(name, x, y)| format!(r#"<object name="{name}" x="{x}" y="{y}"/>"#);
    let layer = |points: &[(&'static str, i32, i32)]| {
        format!(
            r#"<objectgroup name="path">{}</objectgroup>"#,
            points.iter().copied().map(point).collect::<String>()
        )
    };
    let rows = |marks: String| import(&tiled("", &[FLOOR], &marks), Towers, &[]).playable_rows();
    let bend = layer(&[("start", 5, 5), ("1", 5, 35), ("2", 55, 35), ("end", 55, 5)]);
    assert_eq!(rows(bend), ["E....F", "+....+", "+....+", "++++++"]);
    let lanes = [5, 35].map(|y| layer(&[("wp1", 5, y), ("wp2", 55, y)]));
    assert_eq!(rows(lanes.concat()), ["E++++F", "......", "......", "E++++F"]);
}

#[test]
fn shapes_cover_what_tiled_shows_and_leave_the_player_standing() {
    let walls = |shapes: &str| {
        let ends =
            r#"<object template="player.tx" x="5" y="35"/><object name="goal" x="55" y="35"/>"#;
        let marks = format!(
            r#"<objectgroup>{ends}</objectgroup><objectgroup name="walls">{shapes}</objectgroup>"#
        );
        import(&tiled("", &[FLOOR], &marks), Tanchiki, &[])
    };
    for (shape, rows) in [
        (
            r#"<object x="5" y="5"><polygon points="0,0 20,0 20,20 0,20"/></object>"#,
            "###... #.#... ###... B....F",
        ),
        (
            r#"<object x="20" y="0" width="30" height="10" rotation="90"/>"#,
            ".#.... .#.... .#.... B....F",
        ),
        (r#"<object x="0" y="11" width="40" height="2"/>"#, "...... ####.. ...... B....F"),
        (r#"<object gid="1" x="0" y="20" width="30" height="20"/>"#, "###... ###... ...... B....F"),
        (r#"<object x="0" y="30" width="30" height="10"/>"#, "...... ...... ...... B##..F"),
    ] {
        assert_eq!(walls(shape).rows().join(" "), rows, "{shape}");
    }
    let idle = walls(
        r#"<object x="0" y="-10" width="60" height="10"/><object x="5" y="5"><text>a</text></object>"#,
    );
    assert!(
        !idle.rows().concat().contains('#')
            && idle.says("shapes that lie beyond")
            && idle.says("text objects")
    );
}

#[test]
fn a_slit_stays_shut_and_a_gap_between_two_half_walls_stays_open_and_is_listed() {
    let across = |wall: &str| import(&stage(&["", "", "", "", wall, wall]), Flag, &[]);
    assert_eq!(across("@@@@@.@@@@@@@@@@@@@@@@@@@@").rows()[2], "=============");
    let gap = across("@@@@@..@@@@@@@@@@@@@@@@@@@");
    assert!(gap.rows()[2] == "==.==========" && gap.says("left open: (2, 2)"));
}

#[test]
fn what_is_no_map_is_told_the_formats_and_what_is_too_large_the_limit() {
    let prose = "Permission is hereby given to anyone who\nfinds this text to read it, and then to\nput it back where it was found before.\n";
    let texts = [
        "",
        "..##\n",
        prose,
        r#"{"name": "a"}"#,
        "<html></html>",
        "hello\nworld\nagain",
        "\u{89}PNG\0",
    ];
    for text in texts {
        assert!(read(text).err().unwrap().to_string().contains("TMX and JSON"), "{text}");
    }
    for (text, cause) in [
        (format!("{}\n", ".#".repeat(300)).repeat(5), "600×5"),
        ("...\n".repeat(5000), "4096"),
        (r#"{"layers": ["#.to_owned(), "JSON"),
        (format!(r#"{{"layers": [{}"#, "{},".repeat(200_000)), "objects than the limit"),
        (
            tiled(
                "",
                &[FLOOR],
                &format!(
                    r#"<objectgroup><object><polyline points="{}"/></object></objectgroup>"#,
                    "0,0 ".repeat(1001)
                ),
            ),
            "points than the limit",
        ),
    ] {
        assert!(read(text).err().unwrap().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn tileds_json_gives_what_its_xml_does() {
    let json = r#"{"type": "map", "width": 6, "height": 4, "tilewidth": 10, "tileheight": 10, "infinite": false,
        "tilesets": [{"firstgid": 1, "tiles": [{"id": 1, "properties": [{"name": "kind", "type": "string", "value": "water"}]}]},
            {"firstgid": 3, "tileproperties": {"0": {"steel": "true"}}}],
        "layers": [{"type": "group", "layers": [{"type": "tilelayer", "name": "A", "width": 6, "height": 4,
            "data": [2,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,3]}]},
            {"type": "tilelayer", "name": "Off", "visible": false, "width": 1, "height": 1, "encoding": "base64", "data": "AQAAAA=="},
            {"type": "objectgroup", "objects": [{"name": "", "x": 5, "y": 15, "polyline": [{"x": 0, "y": 0}, {"x": 50, "y": 0}]}]}]}"#;
    let import = import(json, Towers, &[]);
    assert_eq!(import.playable_rows(), ["~.....", "E++++F", "......", ".....#"]);
    assert!(import.says("hidden layer “Off”"));
}

#[test]
fn a_saved_legend_leaves_nothing_to_guess_and_gives_the_same_level() {
    let (folder, drawing) =
        (tempfile::tempdir().unwrap(), read(stage(&["", "", "##\"\"==  ", "##"])).unwrap());
    let (path, first) = (folder.path().join("a.ron"), drawing.import(&Legend::default()));
    drawing.spell_out(&first, Legend::default()).write(&path).unwrap();
    let second = drawing.import(&Legend::read(&path).unwrap());
    assert!(first.guesses.is_some() && second.guesses.is_none() && second.level == first.level);
    for (text, cause) in [
        ("Legend(version: 2, other: 1)", "newer"),
        ("Legend(version: 1, scale: 0)", "1 to 16"),
        (r#"Legend(version: 1, tiles: ["1=metl"])"#, "“1=metl”"),
    ] {
        assert!(
            Legend::from_bytes(text.as_bytes()).unwrap_err().to_string().contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_tiles_picture_is_cut_from_its_sheet_unless_that_is_too_large() {
    let folder = tempfile::tempdir().unwrap();
    let tileset = r#"<tileset firstgid="1" tilewidth="1" tileheight="1" spacing="1"><image source="../moved/a.png"/></tileset>"#;
    let text =
        tiled("", &[("A", &["12"])], "").replace(r#"<tileset firstgid="1"></tileset>"#, tileset);
    for (width, height, wanted) in [(3, 1, vec![10, 30]), (6000, 6000, vec![])] {
        let mut bytes = Vec::new();
        let samples = [10, 20, 30].repeat(width * height / 3);
        png::Encoder::new(&mut bytes, width as u32, height as u32)
            .write_header()
            .unwrap()
            .write_image_data(&samples)
            .unwrap();
        fs::write(folder.path().join("a.png"), bytes).unwrap();
        let drawing = Drawing::from_bytes(text.as_bytes(), &folder.path().join("a.tmx")).unwrap();
        assert_eq!(
            tile_pictures(&drawing).values().map(|it| it.pixels()[0].r()).collect::<Vec<_>>(),
            wanted
        );
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_tank_keeps_every_way_that_it_had_before_scaling(tiles in prop::collection::vec(0..16_u8, 144), scale in 2..=3_i32) {
        let mut source = Map::filled(Size::new(12, 12), Tile::Ground);
        for (tile, drawn) in source.values_mut().iter_mut().zip(tiles) {
            *tile = [Tile::Metal, Tile::Concrete].get(usize::from(drawn)).copied().unwrap_or(Tile::Ground);
        }
        let map = shrink(&source, scale, Flag).map;
        for stops in [Tile::is_permanent, Tile::stops_tanks] {
            let fits = |corner: Cell| corner.through(corner + Cell::new(scale - 1, scale - 1)).all(|it| source.get(it).is_some_and(|tile| !stops(tile)));
            let (fits, corner) = (Grid::from_fn(source.size(), fits), |cell: Cell| Cell::new(cell.column * scale, cell.row * scale));
            for from in map.size().cells().filter(|&cell| fits[corner(cell)]) {
                let before = Distances::new(source.size(), corner(from), Edges::Closed, |cell| fits[cell]);
                let after = Distances::new(map.size(), from, Edges::Closed, |cell| !stops(map[cell]));
                prop_assert!(map.size().cells().all(|to| before.steps(corner(to)).is_none() || after.steps(to).is_some()));
            }
        }
    }

    #[test]
    fn any_grid_gives_a_level_that_can_be_saved(text in "([.#0-3 ,SEP]{3,9}\n){3,9}", game in prop::sample::select(&[Tanchiki, Flag]), scale in 1..4_u32) {
        if let Ok(drawing) = read(text) {
            let legend = Legend { game: Some(game), scale: Some(scale), choices: Vec::new() };
            prop_assert!(drawing.import(&legend).level.to_ron().is_ok());
        }
    }
}

#[test]
fn a_tank_that_has_to_share_a_cell_in_scaling_is_told_of() {
    let text = format!("BW......\n{}.......F", "........\n".repeat(6));
    let choices = ["B=base", "W=white_tank", "F=finish"].map(|it| it.parse().unwrap()).into();
    let import =
        read(text).unwrap().import(&Legend { game: Some(Tanchiki), scale: Some(2), choices });
    assert!(import.says("had to share a cell, and is left out: (1, 0)"), "{:?}", import.notes);
}
