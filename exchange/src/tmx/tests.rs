use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, TileGame},
        grid::Size,
        level::Level,
        map::{Map, Tile},
    },
};

use super::export::to_tmx;
use crate::import::{Drawing, Import, Legend};

fn read(text: &str) -> Result<Drawing, Message> {
    Drawing::from_bytes(text.as_bytes(), "nowhere/Imported".as_ref())
}

fn import(text: &str) -> Import {
    read(text).unwrap().import(&Legend::default())
}

fn refusal(text: &str) -> String {
    read(text).err().unwrap().to_string()
}

/// Without what is placed because the map lacks it.
fn rows(text: &str) -> Vec<String> {
    let choices = ["1-9=concrete", "2=metal", "3=ground"].map(|it| it.parse().unwrap()).into();
    let import = read(text).unwrap().import(&Legend { choices, ..Legend::default() });
    let placed: &[char] =
        if import.notes.iter().any(|it| it.id() == "placed-tiles") { &['B', 'F'] } else { &[] };
    import.level.map().unwrap().to_rows().iter().map(|row| row.replace(placed, ".")).collect()
}

fn notes(text: &str) -> Vec<String> {
    let notes = import(text)
        .notes
        .into_iter()
        .filter(|it| !["placed-tiles", "tileset-unread"].contains(&it.id()));
    notes.map(|note| note.to_string()).collect()
}

/// A 2×2 map with a foreign tileset.
fn map(layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="2" height="2"><tileset firstgid="1" source="x.tsx"/>{layers}</map>"#
    )
}

fn layer(attributes: &str, encoding: &str, tiles: &str) -> String {
    format!(
        r#"<layer name="L" width="2" height="2" {attributes}><data {encoding}>{tiles}</data></layer>"#
    )
}

fn csv(attributes: &str, tiles: &str) -> String {
    layer(attributes, r#"encoding="csv""#, tiles)
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let packed = match compression {
        "zlib" => {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
        }
        "gzip" => {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
        }
        "zstd" => compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => bytes.to_vec(),
    };
    layer(
        "",
        &format!(r#"encoding="base64" compression="{compression}""#),
        &format!("\n  {}\n", STANDARD.encode(packed)),
    )
}

#[test]
fn every_encoding_gives_the_same_map_padded_to_the_smallest_size() {
    let bytes = [1_u32, 0, 3, 2].map(u32::to_le_bytes).concat();
    let plain = [
        csv("", "\r\n1,0,\r\n3,2\r\n"),
        layer("", "", r#"<tile gid="1"/><tile/><tile gid="3"/><tile gid="2"/>"#),
    ];
    for layer in plain
        .into_iter()
        .chain(["", "zlib", "gzip", "zstd"].map(|compression| packed(compression, &bytes)))
    {
        assert_eq!(rows(&map(&layer)), ["%...", ".#..", "....", "...."], "{layer}");
    }
}

#[test]
fn visible_layers_are_flattened_and_what_is_left_out_is_listed() {
    let text = map(&format!(
        r#"<properties><property name="music" value="x"/></properties>{}<group offsetx="8" name="G">{}</group>
        <group name="Off" visible="0">{}</group><objectgroup name="Things"><object id="1"/></objectgroup>"#,
        csv("", "1,1,7,0"),
        csv("", "0,2147483650,0,0"),
        csv("", "2,2,2,2"),
    ));
    assert_eq!(rows(&text), ["%#..", "%...", "....", "...."]);
    let (warnings, wanted) =
        (notes(&text), ["offset of the layer “G”", "hidden layer “Off”", "flips", "music"]);
    assert!(import(&text).guesses.unwrap().to_string().contains("Things=nothing"));
    assert_eq!(warnings.len(), wanted.len());
    assert!(
        warnings.iter().zip(wanted).all(|(warning, wanted)| warning.contains(wanted)),
        "{warnings:?}"
    );
}

#[test]
fn tiles_beyond_the_edge_and_a_map_with_no_tiles_are_warned_of() {
    let too_wide = map(&csv("", "0,0,0,2")).replacen(r#"width="2""#, r#"width="1""#, 1);
    for (text, wanted) in [(too_wide, "beyond the map's edge"), (map(""), "no visible layer")] {
        let warnings = notes(&text);
        assert!(matches!(&warnings[..], [only] if only.contains(wanted)), "{warnings:?}");
    }
}

fn infinite(chunks: &[(i32, i32, &str)]) -> String {
    let chunks = chunks.iter().map(|(x, y, tiles)| {
        format!(r#"<chunk x="{x}" y="{y}" width="2" height="2">{tiles}</chunk>"#)
    });
    format!(
        r#"<map infinite="1" width="9999" height="9999">{}{}</map>"#,
        csv("", &chunks.collect::<String>()),
        csv("", "")
    )
}

#[test]
fn an_infinite_map_is_cut_down_to_its_tiles() {
    assert_eq!(
        rows(&infinite(&[(-2, -2, "0,0,0,1"), (2, 0, "0,2,0,0")])),
        ["%....", "....#", ".....", "....."]
    );
}

#[test]
fn our_tileset_is_known_wherever_it_stands_among_others() {
    for ours in [r#"source="../art/tanchiki-tiles.tsx""#, r#"name="tanchiki-tiles""#] {
        let text = map(&format!(r#"<tileset firstgid="10" {ours}/>{}"#, csv("", "17,18,9,10")));
        assert_eq!(rows(&text), ["BF..", "%...", "....", "...."]);
    }
}

#[test]
fn a_map_or_a_layer_with_a_side_of_no_cells_is_refused() {
    let sound = map(&csv("", "1,2,3,4"));
    for side in [r#"width="2""#, r#"height="2""#] {
        for (at, _) in sound.match_indices(side) {
            let mut text = sound.clone();
            text.replace_range(at..at + side.len(), &side.replace('2', "0"));
            assert!(refusal(&text).contains("512"), "{text}");
        }
    }
}

#[test]
fn a_bad_map_is_refused_with_its_cause() {
    let good = map(&csv("", "1,1,1,1"));
    let bomb = vec![0; 20 << 20];
    for (text, cause) in [
        (good.replace("orthogonal", "isometric"), "only orthogonal"),
        (good.replacen(r#"width="2""#, r#"width="2000000000""#, 1), "2000000000×4"),
        (good.replacen(r#"width="2""#, r#"width="-2""#, 1), "“width” of <map>"),
        (good[..good.len() - 25].to_owned(), "ends too early"),
        (good.replace("</layer>", "</lair>"), "not valid XML"),
        (map(&csv("", "1,1,1")), "3 tiles instead of 4"),
        (map(&csv("", "1,x,1,1")), "“x” is not a tile ID"),
        (map(&packed("", &[1, 0, 0])), "0 tiles instead of 4"),
        (map(&packed("zlib", &bomb)), "more tiles than its 4 cells"),
        (map(&packed("gzip", &bomb)), "more tiles than its 4 cells"),
        (map(&packed("zstd", &bomb)), "more tiles than its 4 cells"),
        (
            map(&packed("", &[7; 16]).replace(r#"compression="""#, r#"compression="zlib""#)),
            "damaged",
        ),
        (map(&packed("lzma", &[0; 16])), "“lzma” is not known"),
        (map(&csv("", "1,1,1,1").repeat(65)), "more layers than the limit"),
        (map(&"<group>".repeat(100_000)), "nested deeper"),
        (map(&" ".repeat(5 << 20)), "4 MiB"),
        (infinite(&[(0, 0, "1,0,0,0"), (600, 0, "1,0,0,0")]), "601×4"),
        (
            map(
                r#"<properties><property name="tanchiki" value="Level(version: 9)"/></properties>"#,
            ),
            "newer",
        ),
        ("<tileset/>".to_owned(), "not a map"),
        (String::new(), "not a map"),
    ] {
        assert!(refusal(&text).contains(cause), "{} lacks {cause}", refusal(&text));
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_level_comes_back_unchanged(
        name in r#"([<>&"' \r\n\t\x00\x{fffe}]|]]>|\PC){0,12}"#,
        tiles in prop::collection::vec(prop::sample::select(&Tile::ALL), 35),
    ) {
        let mut map = Map::filled(Size::new(7, 5), Tile::Ground);
        map.values_mut().copy_from_slice(&tiles);
        let level = Level::new(name, Design::Tiles(TileGame::Tanchiki.with_map(map)));
        let imported = import(&to_tmx(&level).unwrap());
        prop_assert_eq!((imported.guesses, imported.notes, imported.level), (None, vec![], level));
    }

    #[test]
    fn no_damage_makes_the_reader_panic_or_accept_a_level_that_cannot_be_saved(
        at in any::<prop::sample::Index>(),
        junk in r#"[<>&"/0-9,=a-z-]{0,3}"#,
        is_infinite: bool,
    ) {
        let mut text = if is_infinite { infinite(&[(-2, 4, "1,2,3,4")]) } else { map(&packed("zlib", &[1; 16])) };
        let at = at.index(text.len());
        text.replace_range(at..=at, &junk);
        prop_assert!(read(&text).ok().is_none_or(|map| map.import(&Legend::default()).level.to_ron().is_ok()));
    }
}

#[test]
fn a_layer_that_cannot_be_seen_is_left_out() {
    let floor = csv("", "2,3,3,2");
    for unseen in [r#"opacity="0""#, r#"opacity="0.00""#, r##"tintcolor="#00ffffff""##] {
        let group = format!("<group {unseen}>{}</group>", csv("", "1,1,1,1"));
        for cover in [csv(unseen, "1,1,1,1"), group] {
            assert_eq!(rows(&map(&format!("{floor}{cover}"))), rows(&map(&floor)), "{cover}");
        }
    }
}

/// An export of a level with these objects, as a file has them.
fn exported(objects: &str) -> String {
    let map = r#"["B...", "....", "....", "...F"]"#;
    let text =
        format!(r#"Level(version: 2, name: "", game: Tanchiki(map: {map}, objects: [{objects}]))"#);
    to_tmx(&text.parse().unwrap()).unwrap()
}

fn objects(text: &str) -> Vec<String> {
    let level = import(text).level;
    level.tanchiki().unwrap().objects.iter().map(|object| object.to_ron().unwrap()).collect()
}

#[test]
fn an_object_that_was_moved_by_hand_goes_to_the_cell_of_its_middle() {
    let text = exported("Teleport(at: (1, 0), to: (2, 2))");
    let moved = text
        .replace(r#"x="40" y="40""#, r#"x="71.5" y="93""#)
        .replace(r#"x="100" y="100""#, r#"x="3" y="159""#);
    assert_eq!(objects(&moved), ["Teleport(at: (2, 1), to: (0, 3))"]);
}

#[test]
fn a_bad_object_is_named_by_its_id_in_tiled() {
    let text = exported(
        "Mine(at: (1, 1)), Tank(at: (1, 0), kind: Red, duty: Patrol([(1, 0), (3, 0)]), gives: Blue)",
    );
    for (damaged, cause) in [
        (text.replace("Blue", "Bleu"), "Blue"),
        (text.replace(r#"value="4""#, r#"value="9""#), "patrol"),
        (text.replace("0,0 80,0", "0,0 80"), "80"),
    ] {
        let refusal = refusal(&damaged);
        assert!(["3", "Tank", cause].iter().all(|word| refusal.contains(word)), "{refusal}");
    }
}

#[test]
fn properties_are_read_as_people_type_and_empty_them() {
    let text = exported(
        r#"Sign(at: (1, 1), text: "Go"), Tank(at: (1, 0), kind: Red, duty: Patrol([(3, 0)]), gives: Blue)"#,
    );
    let without_patrol: Vec<&str> =
        text.lines().filter(|line| !line.contains(r#"name="patrol""#)).collect();
    let edited = without_patrol
        .join("\n")
        .replace(r#""Go""#, r#""&quot;Halt&quot; he said""#)
        .replace("Blue", "");
    assert_eq!(
        objects(&edited),
        [
            r#"Sign(at: (1, 1), text: "\"Halt\" he said")"#,
            "Tank(at: (1, 0), kind: Red, duty: Patrol([]))"
        ]
    );
}

#[test]
fn more_than_four_tiles_in_a_cell_are_told_of_once() {
    let stacked = |count: usize| notes(&map(&csv("", "1,0,0,0").repeat(count))).join("\n");
    assert_eq!([4, 6].map(|count| stacked(count).matches("more than four").count()), [0, 1]);
}

#[test]
fn a_tile_object_hangs_from_the_point_that_its_tileset_names() {
    let metal_at = |alignment: &str| {
        let text = format!(
            r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="T" {alignment}/><objectgroup name="L">
            <object name="metal" gid="1" x="16" y="16" width="8" height="8"/></objectgroup></map>"#
        );
        let cells: Vec<_> = import(&text).level.map().unwrap().find(Tile::Metal).collect();
        (cells[0].column, cells[0].row)
    };
    let alignments = ["", r#"objectalignment="topleft""#, r#"objectalignment="bottomright""#];
    assert_eq!(alignments.map(metal_at), [(2, 1), (2, 2), (1, 1)]);
}

#[test]
fn what_is_drawn_over_an_exported_map_changes_nothing() {
    let level = import(&map(&csv("", "0,0,0,0"))).level;
    let remark =
        r#"<objectgroup name="Notes"><object name="water" x="45" y="45"/></objectgroup></map>"#;
    assert_eq!(import(&to_tmx(&level).unwrap().replace("</map>", remark)).level, level);
}
