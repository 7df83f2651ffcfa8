use std::path::Path;

use tanchiki_shared::{
    Message,
    internal::{games::Design, level::Level, text::excerpt},
    message,
};

use super::{
    json, layers::Layers, marks, objects::Reader, tileset::LEVEL_PROPERTY, tilesets::Tilesets,
    xml::Element,
};
use crate::{
    import::{Drawing, Exported, Origin, listed},
    png::USUAL_CELL_PIXELS,
};

/// Whether a text begins as XML or as a JSON object with layers does, and not as a grid of such characters.
pub(crate) fn is_in(text: &str) -> bool {
    let mut opening = text.chars().filter(|symbol| !symbol.is_whitespace());
    match (opening.next(), opening.next()) {
        (Some('<'), Some('?' | '!' | 'a'..='u')) => true,
        (Some('{'), Some('"')) => text.contains("\"layers\"") || text.contains("\"tilewidth\""),
        _ => false,
    }
}

/// Of a map or a tileset, in either notation.
pub(super) fn root_of(text: &str) -> Result<Element, Message> {
    if text.trim_start().starts_with('{') { json::parse(text) } else { Element::parse(text) }
}

/// Gives none if the text is something other than a map. Its tilesets are in `folder`.
pub(crate) fn read(text: &str, name: &str, folder: &Path) -> Result<Option<Drawing>, Message> {
    let map = root_of(text)?;
    if map.name != "map" {
        return Ok(None);
    }
    if let Some(found) = map.attribute("orientation").filter(|&found| found != "orthogonal") {
        return Err(message!("not-orthogonal", found = excerpt(found)));
    }
    let (ours, others): (Vec<_>, Vec<_>) =
        map.properties().partition(|&(name, _)| name == LEVEL_PROPERTY);
    let origin = ours.first().map_or(Ok(Origin::Tiled), |&(_, text)| exported(text))?;
    let layers = Layers::of(&map, ours.is_empty())?;
    let (mut drawing, corner) = layers.drawing(name, origin)?;
    if !others.is_empty() {
        let names = listed(others.into_iter().map(|(name, _)| excerpt(name)));
        drawing.notes.push(message!("left-out-properties", names = names));
    }
    let tilesets = Tilesets::of(&map, folder, &mut drawing)?;
    drawing.usages.iter_mut().for_each(|usage| tilesets.describe(usage));

    let elements: Vec<&Element> =
        layers.objects.iter().flat_map(|(_, layer)| layer).copied().collect();
    let cell = ["tilewidth", "tileheight"]
        .map(|side| map.number(side).unwrap_or(USUAL_CELL_PIXELS.into()))
        .into();
    let reader = Reader {
        elements: &elements,
        cell,
        origin: corner,
        entry_of: &|id| tilesets.entry_of(id).cloned(),
    };
    let is_ours;
    (drawing.objects, is_ours) = reader.read()?;
    let in_layers = layers
        .objects
        .iter()
        .enumerate()
        .flat_map(|(nth, (name, all))| all.iter().map(move |&it| ((nth, &**name), it)));
    for ((layer, element), _) in in_layers.zip(is_ours).filter(|(_, is_ours)| !is_ours) {
        marks::add(&mut drawing, element, layer, &reader, &tilesets)?;
    }
    Ok(Some(drawing))
}

fn exported(text: &str) -> Result<Origin, Message> {
    let level: Level = text.parse().map_err(|cause: Message| {
        message!("in-property", property = LEVEL_PROPERTY, cause = cause)
    })?;
    let Design::Tiles(design) = level.design.clone() else {
        return Err(message!("arena-has-no-tmx"));
    };
    Ok(Origin::Exported(Box::new(Exported { level, design })))
}
