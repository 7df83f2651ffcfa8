use std::path::Path;

use quick_xml::escape::escape;
use tanchiki_platform::files::{exists, in_file, write_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, TileDesign},
        grid::Size,
        level::Level,
        map::{Map, SIDES, Tile},
    },
    message,
};

use super::tileset::{self, LEVEL_PROPERTY, NAME};
use crate::png::USUAL_CELL_PIXELS;

/// Writes a map and its tileset. Every map in a folder shares one tileset, which its owner may have
/// added to, so that is left as it is unless `renews_tileset`.
pub fn export(level: &Level, path: &Path, renews_tileset: bool) -> Result<(), Message> {
    write_bytes(path, to_tmx(level).map_err(|cause| in_file(path, cause))?.as_bytes())?;
    for (name, bytes) in tileset::files()? {
        let beside = path.with_file_name(name);
        if renews_tileset || !exists(&beside) {
            write_bytes(&beside, &bytes)?;
        }
    }
    Ok(())
}

pub(super) fn to_tmx(level: &Level) -> Result<String, Message> {
    let Design::Tiles(design) = &level.design else { return Err(message!("arena-has-no-tmx")) };
    let (map, side) = (design.map(), USUAL_CELL_PIXELS);
    let Size { width, height } = map.size();
    let global_id = |&tile: &Tile| (tileset::id_of(tile) + 1).to_string();
    let rows: Vec<String> =
        map.rows().map(|row| row.iter().map(global_id).collect::<Vec<_>>().join(",")).collect();
    Ok(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" nextlayerid="2" nextobjectid="1">
 <properties>
  <property name="{LEVEL_PROPERTY}">{}</property>
 </properties>
 <tileset firstgid="1" source="{NAME}.tsx"/>
 <layer id="1" name="Tiles" width="{width}" height="{height}">
  <data encoding="csv">
{}
</data>
 </layer>
</map>
"#,
        escape(as_property(level, design)?),
        rows.join(",\n"),
    ))
}

/// A level file, so that it has a version and the same reader. RON escapes what XML cannot hold.
fn as_property(level: &Level, design: &TileDesign) -> Result<String, Message> {
    let (mut level, mut design) = (level.clone(), design.clone());
    // Where waves name their entries, the import needs this map to see how far those have moved.
    if design.named_cells().is_empty() {
        *design.map_mut() = Map::filled(Size::new(*SIDES.start(), *SIDES.start()), Tile::Ground);
    }
    level.design = Design::Tiles(design);
    Ok(format!("// The layers take the place of this map.\n{}", level.to_ron()?))
}
