//! Stages of Battle City, as 26 lines of 26 characters.

use std::path::Path;

use tanchiki_platform::files::{in_file, read_bytes};
use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{Design, TileGame},
        grid::Size,
        level::{Level, MOST_BYTES, MOST_NAME_CHARS, check_length},
        map::{Map, Tile},
        text::decode,
    },
    message,
};

const SIDE: usize = 26;

/// A stage has only terrain. These are where its game always puts them.
const FIXTURES: [(Tile, i32, i32); 6] = [
    (Tile::Flag, 12, 24),
    (Tile::Base, 8, 24),
    (Tile::Base, 16, 24),
    (Tile::Entry, 0, 0),
    (Tile::Entry, 12, 0),
    (Tile::Entry, 24, 0),
];

/// A stage as a level of Flag Defence, named after its file.
pub fn read(path: &Path) -> Result<Level, Message> {
    let map = parse(&read_bytes(path, MOST_BYTES)?).map_err(|cause| in_file(path, cause))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(Level::new(
        stem.chars().take(MOST_NAME_CHARS).collect(),
        Design::Tiles(TileGame::Flag.with_map(map)),
    ))
}

fn parse(bytes: &[u8]) -> Result<Map, Message> {
    check_length(bytes)?;
    let text = decode(bytes)?;
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    if lines.len() != SIDE {
        return Err(message!("stage-lines", found = lines.len(), wanted = SIDE));
    }
    let mut map = Map::filled(Size::new(SIDE as i32, SIDE as i32), Tile::Ground);
    for ((number, line), row) in lines.into_iter().zip(map.values_mut().chunks_mut(SIDE)) {
        if line.chars().count() != SIDE {
            return Err(message!(
                "stage-line-length",
                line = number,
                found = line.chars().count(),
                wanted = SIDE
            ));
        }
        for (column, (symbol, tile)) in (1..).zip(line.chars().zip(row)) {
            *tile = tile_for(symbol).ok_or_else(|| {
                let found = format!("“{}” (U+{:04X})", symbol.escape_debug(), u32::from(symbol));
                message!("stage-symbol", line = number, column = column, found = found)
            })?;
        }
    }
    for (tile, column, row) in FIXTURES {
        map[Cell::new(column, row)] = tile;
    }
    Ok(map)
}

fn tile_for(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '.' | '-' => Tile::Ground,
        '#' => Tile::Concrete,
        '@' => Tile::RedWall,
        '%' => Tile::GreyBush,
        '~' => Tile::Hedgehog,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::{
        Outcome,
        internal::{
            game::Game,
            games::flag::{Setup, World},
            script::Script,
        },
    };

    use super::*;

    fn stage() -> String {
        let ground = format!("{}\n", ".".repeat(SIDE));
        format!("{ground}.-#@%~{}\n{}", ".".repeat(SIDE - 6), ground.repeat(SIDE - 2))
    }

    #[test]
    fn a_stage_becomes_a_map_cell_for_cell_with_the_flag_bases_and_entries() {
        let rows = parse(stage().as_bytes()).unwrap().to_rows();
        assert_eq!(rows[..2], ["E...........E...........E.", "..%=:X...................."]);
        assert_eq!(rows[24], "........B...P...B.........");
    }

    #[test]
    fn a_stage_is_the_same_however_it_was_saved() {
        let text = stage();
        let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants = [
            text.replace('\n', "\r\n"),
            text.replace('\n', " \n"),
            format!("\u{feff}{text}\n\r\n"),
            text.trim_end().to_owned(),
        ];
        for bytes in variants.map(String::into_bytes).into_iter().chain([wide]) {
            assert_eq!(parse(&bytes), parse(text.as_bytes()));
        }
    }

    #[test]
    fn a_stage_left_alone_is_lost_even_if_it_is_all_bricks() {
        for text in [stage(), stage().replace('.', "#")] {
            let setup = Setup::new(parse(text.as_bytes()).unwrap());
            let mut world = World::start(&setup, 0).unwrap();
            "wait:600".parse::<Script<World>>().unwrap().play(&mut world);
            assert_eq!(world.outcome(), Outcome::Lost);
        }
    }

    #[test]
    fn a_wrong_stage_gets_the_place_and_the_cause() {
        for (text, cause) in [
            (String::new(), "has 26 lines, and this file has 0"),
            (stage().replace('~', ""), "line 2 has 25 characters"),
            (format!("\n{}", stage().replace('@', "В")), "line 3, column 4: “В” (U+0412)"),
        ] {
            let error = parse(text.as_bytes()).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
