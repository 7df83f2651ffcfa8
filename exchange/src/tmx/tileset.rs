//! The tileset that exported maps use.

use std::{fmt::Write, path::Path};

use tanchiki_platform::files::{is_file, read_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, TileGame},
        grid::Size,
        level::MOST_BYTES,
        map::{Map, Tile},
        text::decode,
    },
};

use super::xml::Element;
use crate::png::{self, USUAL_CELL_PIXELS};

/// Its name, and that of its two files.
pub(super) const NAME: &str = "tanchiki-tiles";

/// The map property that holds all of a level but its tiles.
pub(super) const LEVEL_PROPERTY: &str = "tanchiki";

/// A tile's ID in the tileset. Maps that users have exported depend on this order.
pub(super) fn id_of(tile: Tile) -> u32 {
    tile as u32
}

pub(super) fn tile_with(id: u32) -> Option<Tile> {
    Tile::ALL.into_iter().find(|&tile| id_of(tile) == id)
}

/// Whether a map's `<tileset>` is this one under any name, embedded or in a file, whose path starts
/// from `folder`. There is no telling if that file cannot be read.
pub(super) fn is_ours(tileset: &Element, folder: &Path) -> Option<bool> {
    let Some(source) = tileset.attribute("source") else { return Some(has_our_tiles(tileset)) };
    if source.rsplit(['/', '\\']).next().and_then(|file| file.split('.').next()) == Some(NAME) {
        return Some(true);
    }
    // A pipe or a device would keep the import waiting.
    let path = Some(folder.join(source.replace('\\', "/"))).filter(|path| is_file(path))?;
    let bytes = read_bytes(&path, MOST_BYTES).ok()?;
    Some(has_our_tiles(&Element::parse(&decode(&bytes).ok()?).ok()?))
}

fn has_our_tiles(tileset: &Element) -> bool {
    let is_there = |tile: Tile| {
        tileset.named("tile").any(|found| {
            // Tiled 1.9 wrote `class` for `type`.
            let name = found.attribute("type").or(found.attribute("class"));
            found.number("id") == Ok(id_of(tile)) && name == Some(tile.name())
        })
    };
    tileset.attribute("name") == Some(NAME) || Tile::ALL.into_iter().all(is_there)
}

/// The names and contents of the tileset's files.
pub(super) fn files() -> Result<[(String, Vec<u8>); 2], Message> {
    let (count, side) = (Tile::ALL.len() as u32, USUAL_CELL_PIXELS);
    let mut tsx = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="{NAME}" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{count}">
 <image source="{NAME}.png" width="{}" height="{side}"/>
"#,
        count * side
    );
    for tile in Tile::ALL {
        _ = writeln!(tsx, r#" <tile id="{}" type="{}"/>"#, id_of(tile), tile.name());
    }
    tsx.push_str("</tileset>\n");
    let strip = Map::from_fn(Size::new(count as i32, 1), |cell| Tile::ALL[cell.column as usize]);
    Ok([
        (format!("{NAME}.tsx"), tsx.into_bytes()),
        (
            format!("{NAME}.png"),
            png::encode(&Design::Tiles(TileGame::Tanchiki.with_map(strip)), side)?,
        ),
    ])
}
