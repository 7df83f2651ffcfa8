//! What a map's tilesets say of its tiles.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use tanchiki_platform::files::{is_file, read_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        level::MOST_BYTES,
        text::{decode, excerpt},
    },
    message,
};

use super::{
    read::root_of,
    tileset::{Entry, Tileset},
    xml::Element,
};
use crate::import::{Cutting, Drawing, Sheet, Symbol, Usage};

const MOST_TILESETS: usize = 256;
/// Of all their files together.
const MOST_BYTES_IN_ALL: usize = 4 * MOST_BYTES;
const MOST_NAMES: usize = 6;

/// By their first global IDs.
pub(super) struct Tilesets(BTreeMap<u32, Facts>);

#[derive(Default)]
struct Facts {
    /// If it is one of ours.
    entries: Vec<Entry>,
    name: String,
    /// Such as `topleft`: the point of a tile object that its place is that of.
    alignment: String,
    /// Of its first tile.
    picture: Option<Cutting>,
    tiles: BTreeMap<u32, (Vec<String>, Option<Cutting>)>,
}

impl Tilesets {
    pub(super) fn of(map: &Element, folder: &Path, drawing: &mut Drawing) -> Result<Self, Message> {
        if map.named("tileset").nth(MOST_TILESETS).is_some() {
            return Err(message!("too-many-tilesets", most = MOST_TILESETS));
        }
        let (mut tilesets, mut unread, mut allowance) =
            (BTreeMap::new(), Vec::new(), MOST_BYTES_IN_ALL);
        for tileset in map.named("tileset") {
            let first: u32 = tileset.number("firstgid")?;
            let facts = match tileset.attribute("source") {
                None => Some(Facts::of(tileset, folder)),
                Some(source) => Facts::of_file(source, folder, &mut allowance),
            };
            let source = tileset.attribute("source").unwrap_or_default();
            unread.extend(facts.is_none().then(|| (first, excerpt(source))));
            tilesets.insert(
                first,
                facts.unwrap_or_else(|| Facts { name: stem_of(source), ..Facts::default() }),
            );
        }
        // An exported map began with our tileset, so one that stands alone is that.
        let is_alone =
            tilesets.values().filter(|it| it.entries != Tileset::Objects.entries()).count() == 1;
        for (first, file) in unread {
            if drawing.is_exported() && is_alone {
                tilesets.insert(first, Facts::ours(Tileset::Tiles));
                drawing.notes.push(message!("tileset-assumed", file = file));
            } else {
                drawing.notes.push(message!("tileset-unread", file = file));
            }
        }
        Ok(Self(tilesets))
    }

    /// With the tile's ID in it.
    fn holder_of(&self, global_id: u32) -> Option<(&Facts, u32)> {
        self.0.range(..=global_id).next_back().map(|(first, facts)| (facts, global_id - first))
    }

    pub(super) fn entry_of(&self, global_id: u32) -> Option<&Entry> {
        self.holder_of(global_id).and_then(|(facts, id)| facts.entries.get(id as usize))
    }

    pub(super) fn names_of(&self, global_id: u32) -> Vec<String> {
        let tile = self.holder_of(global_id).and_then(|(facts, id)| facts.tiles.get(&id));
        tile.map(|(names, _)| names.clone()).unwrap_or_default()
    }

    /// Where a tile object hangs from, in shares of its width and height.
    pub(super) fn anchor_of(&self, global_id: u32) -> [f64; 2] {
        match self.holder_of(global_id).map_or("", |(facts, _)| &facts.alignment) {
            "" | "unspecified" => [0.0, 1.0],
            named => [["left", "right"], ["top", "bottom"]].map(|ends| {
                match ends.map(|end| named.contains(end)) {
                    [true, _] => 0.0,
                    [_, true] => 1.0,
                    _ => 0.5,
                }
            }),
        }
    }

    pub(super) fn describe(&self, usage: &mut Usage) {
        let Symbol::Number(global_id) = usage.symbol else { return };
        let Some((facts, id)) = self.holder_of(global_id as u32) else { return };
        if let Some(&Entry::Tile(tile)) = facts.entries.get(id as usize) {
            usage.tile = Some(tile);
        }
        (usage.names, usage.family) = (self.names_of(global_id as u32), facts.name.clone());
        let in_sheet = |first: Cutting| Cutting {
            sheet: first.sheet.map(|it| Sheet { tile: id, ..it }),
            ..first
        };
        usage.picture = facts
            .tiles
            .get(&id)
            .and_then(|it| it.1.clone())
            .or_else(|| facts.picture.clone().map(in_sheet));
    }
}

impl Facts {
    fn ours(tileset: Tileset) -> Self {
        Self { entries: tileset.entries(), ..Self::default() }
    }

    fn of_file(source: &str, folder: &Path, allowance: &mut usize) -> Option<Self> {
        if let Some(ours) = Tileset::ALL.into_iter().find(|ours| ours.name() == stem_of(source)) {
            return Some(Self::ours(ours));
        }
        let path = find_file(source, folder)?;
        let bytes = read_bytes(&path, MOST_BYTES.min(*allowance)).ok()?;
        *allowance = allowance.saturating_sub(bytes.len());
        Some(Self::of(&root_of(&decode(&bytes).ok()?).ok()?, path.parent()?))
    }

    fn of(tileset: &Element, folder: &Path) -> Self {
        if let Some(ours) = Tileset::ALL.into_iter().find(|ours| ours.is(tileset)) {
            return Self::ours(ours);
        }
        let pixels = |name| tileset.number(name).unwrap_or(0);
        let sheet = Sheet {
            tile: 0,
            size: ["tilewidth", "tileheight"].map(pixels),
            margin: pixels("margin"),
            spacing: pixels("spacing"),
        };
        let picture = |owner: &Element, sheet| {
            Some(Cutting { file: find_file(image_of(owner)?, folder)?, sheet })
        };
        let tile = |tile: &Element| {
            let names = names_in(tile).chain(image_of(tile).map(stem_of)).collect();
            Some((tile.number("id").ok()?, (names, picture(tile, None))))
        };
        Self {
            entries: Vec::new(),
            name: excerpt(tileset.attribute("name").unwrap_or_default()),
            alignment: excerpt(tileset.attribute("objectalignment").unwrap_or_default()),
            picture: picture(tileset, Some(sheet)),
            tiles: tileset.named("tile").filter_map(tile).collect(),
        }
    }
}

/// A tile's or an object's class, and what its properties say that it is.
pub(super) fn names_in(element: &Element) -> impl Iterator<Item = String> {
    let properties =
        element.properties().filter_map(|(name, value)| match &*value.to_lowercase() {
            "false" | "no" | "0" => None,
            other if other.parse::<f64>().is_ok() || matches!(other, "" | "true" | "yes") => {
                Some(name)
            }
            _ => Some(value),
        });
    let classes = ["type", "class"].into_iter().filter_map(|name| element.attribute(name));
    classes.filter(|name| !name.is_empty()).chain(properties).take(MOST_NAMES).map(excerpt)
}

fn image_of(owner: &Element) -> Option<&str> {
    owner.named("image").next()?.attribute("source")
}

fn file_name_of(source: &str) -> &str {
    source.rsplit(['/', '\\']).next().unwrap_or_default()
}

pub(super) fn stem_of(source: &str) -> String {
    excerpt(file_name_of(source).split('.').next().unwrap_or_default())
}

/// Where it is said to be, or else beside the map. A pipe or a device would keep the import waiting.
fn find_file(source: &str, folder: &Path) -> Option<PathBuf> {
    [&source.replace('\\', "/"), file_name_of(source)]
        .map(|it| folder.join(it))
        .into_iter()
        .find(|path| is_file(path))
}
