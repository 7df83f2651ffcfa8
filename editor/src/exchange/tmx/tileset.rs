//! The tileset that exported maps use.

use std::fmt::Write;

use tanchiki_shared::{
    Message,
    games::GameKind,
    grid::Size,
    map::{Map, Tile},
};

use super::xml::Element;
use crate::exchange::png::{self, USUAL_CELL_PIXELS};

/// Its name, and that of its two files. An import knows it by this.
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

/// Whether a map's `<tileset>` is this one, in a file of its own or embedded.
pub(super) fn is_ours(tileset: &Element) -> bool {
    let file = tileset.attribute("source").and_then(|source| source.rsplit(['/', '\\']).next());
    file.and_then(|file| file.split('.').next()).or(tileset.attribute("name")) == Some(NAME)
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
        (format!("{NAME}.png"), png::encode(&GameKind::Tanchiki.with_map(strip), side)?),
    ])
}
