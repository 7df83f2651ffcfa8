use std::path::Path;

use quick_xml::escape::escape;
use tanchiki_platform::files::{exists, in_file, write_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, TileDesign, objects::Thing},
        grid::Size,
        level::Level,
        map::{Map, SIDES, Tile},
    },
    message,
};

use super::{
    objects,
    tileset::{Entry, LEVEL_PROPERTY, Tileset},
};
use crate::png::USUAL_CELL_PIXELS;

/// Writes a map and its tilesets. Every map in a folder shares those, and their owner may have
/// added to them, so they are left as they are unless `renews_tileset`.
pub fn export(level: &Level, path: &Path, renews_tileset: bool) -> Result<(), Message> {
    write_bytes(path, to_tmx(level).map_err(|cause| in_file(path, cause))?.as_bytes())?;
    let [tiles, objects] = Tileset::ALL.map(Tileset::files);
    for (name, bytes) in tiles?.into_iter().chain(objects?) {
        let beside = path.with_file_name(name);
        if renews_tileset || !exists(&beside) {
            write_bytes(&beside, &bytes)?;
        }
    }
    Ok(())
}

/// The map alone.
pub fn to_tmx(level: &Level) -> Result<String, Message> {
    let Design::Tiles(design) = &level.design else { return Err(message!("arena-has-no-tmx")) };
    let (map, side) = (design.map(), USUAL_CELL_PIXELS);
    let Size { width, height } = map.size();
    let ids = Tile::ALL.map(|tile| {
        Tileset::exported()
            .find(|(_, entry)| *entry == Entry::Tile(tile))
            .map_or(0, |(id, _)| id)
            .to_string()
    });
    let global_id = |&tile: &Tile| ids[tile as usize].as_str();
    let tilesets = Tileset::ALL.map(|it| {
        format!(r#" <tileset firstgid="{}" source="{}.tsx"/>"#, it.first_global_id(), it.name())
    });
    let has_objects = Thing::kinds().iter().any(|thing| design.game().takes(thing));
    let objects = if has_objects { objects::layer(design.objects())? } else { String::new() };
    let rows: Vec<String> =
        map.rows().map(|row| row.iter().map(global_id).collect::<Vec<_>>().join(",")).collect();
    Ok(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" nextlayerid="3" nextobjectid="{}">
 <properties>
  <property name="{LEVEL_PROPERTY}">{}</property>
 </properties>
{}
 <layer id="1" name="Tiles" width="{width}" height="{height}">
  <data encoding="csv">
{}
</data>
 </layer>
{objects}</map>
"#,
        2 * design.objects().len() + 1,
        escape(as_property(level, design)?),
        tilesets.join("\n"),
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
    design.objects_mut().into_iter().for_each(Vec::clear);
    level.design = Design::Tiles(design);
    Ok(format!("// The layers take the place of this map.\n{}", level.to_ron()?))
}
