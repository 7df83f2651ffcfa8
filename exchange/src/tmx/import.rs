use std::{collections::BTreeMap, path::Path};

use tanchiki_platform::files::{in_file, read_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, GameKind, TileDesign, TileGame},
        grid::Grid,
        level::{Level, MOST_BYTES, MOST_NAME_CHARS, check_length},
        map::{Map, Tile},
        text::{decode, excerpt},
    },
    message,
};

use super::{
    alignment::{is_in_doubt, shift_between},
    layers::{Flattened, flatten},
    objects::Reader,
    tileset::{Entry, LEVEL_PROPERTY, Tileset, Unreadable},
    xml::Element,
};
use crate::png::USUAL_CELL_PIXELS;

const MOST_TILESETS: usize = 256;

/// What tiles become, by their global ID.
pub type Choices = BTreeMap<u32, Tile>;

/// A map that has been read, and waits to be told what its foreign tiles become.
pub struct TiledMap {
    /// The level as it was exported.
    level: Level,
    /// That level's. The layers take the place of its map.
    design: TileDesign,
    ids: Grid<u32>,
    tilesets: Tilesets,
    left_out: Vec<Message>,
}

impl TiledMap {
    /// Of the files that the map names, only its tilesets are read.
    pub fn read(path: &Path, game: GameKind) -> Result<Self, Message> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::from_bytes(&read_bytes(path, MOST_BYTES)?, &name, game, path.parent().unwrap_or(path))
            .map_err(|cause| in_file(path, cause))
    }

    /// `name` and `game` are for a map that has none of its own. Its tilesets are in `folder`.
    pub fn from_bytes(
        bytes: &[u8],
        name: &str,
        game: GameKind,
        folder: &Path,
    ) -> Result<Self, Message> {
        check_length(bytes)?;
        let map = Element::parse(&decode(bytes)?)?;
        if map.name != "map" {
            return Err(message!("not-a-tiled-map"));
        }
        if let Some(found) = map.attribute("orientation").filter(|&found| found != "orthogonal") {
            return Err(message!("not-orthogonal", found = excerpt(found)));
        }
        let Flattened { ids, origin, objects, mut left_out } = flatten(&map)?;

        let properties =
            map.named("properties").flat_map(|properties| properties.named("property"));
        let (ours, others): (Vec<_>, Vec<_>) =
            properties.partition(|property| property.attribute("name") == Some(LEVEL_PROPERTY));
        if !others.is_empty() {
            left_out.push(message!(
                "left-out-properties",
                names = listed(
                    others.iter().map(|other| excerpt(other.attribute("name").unwrap_or_default()))
                )
            ));
        }
        let level: Level = if let Some(property) = ours.first() {
            (property.attribute("value").unwrap_or(&property.text).parse()).map_err(
                |cause: Message| message!("in-property", property = LEVEL_PROPERTY, cause = cause),
            )?
        } else {
            let game = game.tile_game().ok_or_else(|| message!("arena-has-no-tmx"))?;
            let design = game.with_map(Map::filled(ids.size(), Tile::Ground));
            Level::new(name.chars().take(MOST_NAME_CHARS).collect(), Design::Tiles(design))
        };
        let Design::Tiles(mut design) = level.design.clone() else {
            return Err(message!("arena-has-no-tmx"));
        };
        if !design.named_cells().is_empty() && design.map().census().of(Tile::Entry) == 0 {
            left_out.push(message!("entries-not-followed"));
        }
        let tilesets = tilesets_of(&map, folder, !ours.is_empty(), &mut left_out)?;
        let elements: Vec<&Element> =
            objects.iter().flat_map(|(_, layer)| layer).copied().collect();
        if !elements.is_empty() {
            let cell = ["tilewidth", "tileheight"]
                .map(|side| map.number(side).unwrap_or(USUAL_CELL_PIXELS.into()))
                .into();
            let entry_of = |id| tilesets.entry_of(id).cloned();
            let (found, foreign) =
                Reader { elements: &elements, cell, origin, entry_of: &entry_of }.read()?;
            if let Some(own) = design.objects_mut().filter(|_| !found.is_empty()) {
                *own = found;
                left_out
                    .extend((foreign > 0).then(|| message!("left-out-objects", count = foreign)));
            } else {
                let layers = objects.into_iter().filter(|(_, layer)| !layer.is_empty());
                left_out.extend(layers.map(|(layer, _)| message!("left-out-layer", layer = layer)));
            }
        }
        Ok(Self { level, design, ids, tilesets, left_out })
    }

    pub fn game(&self) -> TileGame {
        self.design.game()
    }

    /// The cells that hold a global ID.
    pub fn cells_of(&self, id: u32) -> Grid<bool> {
        self.ids.map(|found| found == id)
    }

    /// The global IDs that are not from our tileset, and how many cells each is in.
    pub fn foreign_ids(&self) -> BTreeMap<u32, u32> {
        let mut counts = BTreeMap::new();
        for &id in self.ids.values().iter().filter(|&&id| self.known_tile(id).is_none()) {
            *counts.entry(id).or_default() += 1;
        }
        counts
    }

    /// Foreign tiles with no choice become concrete.
    pub fn level(&self, choices: &Choices) -> Level {
        let mut level = self.level.clone();
        let map = self.map(choices);
        let shift = shift_between(self.design.map(), &map);
        level.design = Design::Tiles(self.design.rearranged(map, |cell| cell + shift));
        level
    }

    /// What [`Self::level`] guesses or leaves out.
    pub fn warnings(&self, choices: &Choices) -> Vec<Message> {
        let guessed: Vec<u32> =
            self.foreign_ids().into_keys().filter(|id| !choices.contains_key(id)).collect();
        let guess = (!guessed.is_empty())
            .then(|| message!("became-concrete", ids = listed(guessed.iter().map(u32::to_string))));
        let design = &self.design;
        let is_in_doubt =
            !design.named_cells().is_empty() && is_in_doubt(design.map(), &self.map(choices));
        let doubt = is_in_doubt.then(|| message!("entries-in-doubt"));
        guess.into_iter().chain(doubt).chain(self.left_out.iter().cloned()).collect()
    }

    fn map(&self, choices: &Choices) -> Map {
        self.ids.map(|id| {
            choices.get(&id).copied().or_else(|| self.known_tile(id)).unwrap_or(Tile::Concrete)
        })
    }

    fn known_tile(&self, id: u32) -> Option<Tile> {
        if id == 0 {
            return Some(Tile::Ground);
        }
        if let Some(&Entry::Tile(tile)) = self.tilesets.entry_of(id) { Some(tile) } else { None }
    }
}

/// The first global ID of each, and its entries if it is one of ours.
struct Tilesets(BTreeMap<u32, Vec<Entry>>);

impl Tilesets {
    fn entry_of(&self, global_id: u32) -> Option<&Entry> {
        let (first, entries) = self.0.range(..=global_id).next_back()?;
        entries.get((global_id - first) as usize)
    }
}

/// `was_exported` says that the map was made from a level, so that it began with our tileset.
fn tilesets_of(
    map: &Element,
    folder: &Path,
    was_exported: bool,
    warnings: &mut Vec<Message>,
) -> Result<Tilesets, Message> {
    let is_of_objects =
        |it: &&Element| matches!(Tileset::recognise(it, folder), Ok(Some(Tileset::Objects)));
    let is_alone = map.named("tileset").take(3).filter(|it| !is_of_objects(it)).count() == 1;
    let mut tilesets = BTreeMap::new();
    for (nth, tileset) in map.named("tileset").enumerate() {
        if nth == MOST_TILESETS {
            return Err(message!("too-many-tilesets", most = MOST_TILESETS));
        }
        let ours = Tileset::recognise(tileset, folder).unwrap_or_else(|Unreadable| {
            let file = excerpt(tileset.attribute("source").unwrap_or_default());
            warnings.extend(
                (was_exported && is_alone).then(|| message!("tileset-assumed", file = file)),
            );
            (was_exported && is_alone).then_some(Tileset::Tiles)
        });
        tilesets
            .insert(tileset.number("firstgid")?, ours.map(Tileset::entries).unwrap_or_default());
    }
    Ok(Tilesets(tilesets))
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    const LONGEST: usize = 200;
    let rest = (items.len() > LONGEST).then(|| "…".to_owned());
    items.take(LONGEST).chain(rest).collect::<Vec<_>>().join(", ")
}
