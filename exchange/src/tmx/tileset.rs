//! The tilesets that exported maps use.
//!
//! A folder's maps share them, and their owner may have added to them. So neither ever changes: what came later
//! than the first has a tileset of its own.

use std::fmt::Write;

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{
            Design, TileGame,
            objects::{Colour, Object, PickupKind, PlacedTank, Signal, Thing},
        },
        grid::Size,
        level::Theme,
        map::{Map, Tile},
    },
};

use super::xml::Element;
use crate::png::{self, USUAL_CELL_PIXELS};

/// The map property that holds all of a level but its tiles and objects.
pub(super) const LEVEL_PROPERTY: &str = "tanchiki";

const FIRST_TILES: usize = Tile::Road as usize + 1;
const LATER_TILES: usize = Tile::ArrowLeft as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tileset {
    Tiles,
    /// Water, ice and arrows too.
    Objects,
}

/// What a tile of a tileset stands for.
#[derive(Clone, PartialEq)]
pub(super) enum Entry {
    Tile(Tile),
    /// With nothing set that its picture does not show.
    Thing(Thing),
}

impl Entry {
    /// Its type in Tiled.
    fn name(&self) -> &'static str {
        match self {
            Self::Tile(tile) => tile.name(),
            Self::Thing(thing) => thing.name(),
        }
    }
}

impl Tileset {
    pub(super) const ALL: [Self; 2] = [Self::Tiles, Self::Objects];

    /// Also that of its two files.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Tiles => "tanchiki-tiles",
            Self::Objects => "tanchiki-objects",
        }
    }

    /// In an exported map. The gap is for tiles that the first has been given since.
    pub(super) fn first_global_id(self) -> u32 {
        match self {
            Self::Tiles => 1,
            Self::Objects => 10_001,
        }
    }

    /// By their IDs. Maps that users have exported depend on this order.
    pub(super) fn entries(self) -> Vec<Entry> {
        let tiles =
            |range: std::ops::Range<usize>| Tile::ALL[range].iter().copied().map(Entry::Tile);
        if self == Self::Tiles {
            return tiles(0..FIRST_TILES).collect();
        }
        let with_signals = Signal::ALL.into_iter().flat_map(|it| {
            [Thing::Key { gives: it }, Thing::Switch { gives: it }, Thing::Door { opens_on: it }]
        });
        let others = [
            Thing::Teleport { to: Cell::default() },
            Thing::Mine,
            Thing::Star,
            Thing::Sign { text: String::new() },
        ];
        let things = (with_signals.chain(others))
            .chain(PickupKind::ALL.map(|kind| Thing::Pickup { kind }))
            .chain(Colour::ALL.map(|colour| Thing::Tank(PlacedTank::new(colour))));
        tiles(FIRST_TILES..LATER_TILES).chain(things.map(Entry::Thing)).collect()
    }

    /// Every entry of both, with its global ID in an exported map.
    pub(super) fn exported() -> impl Iterator<Item = (u32, Entry)> {
        Self::ALL
            .into_iter()
            .flat_map(|tileset| (tileset.first_global_id()..).zip(tileset.entries()))
    }

    /// Under any name.
    pub(super) fn is(self, tileset: &Element) -> bool {
        let is_there = |(id, entry): (u32, Entry)| {
            tileset.named("tile").any(|found| {
                // Tiled 1.9 wrote `class` for `type`.
                let name = found.attribute("type").or(found.attribute("class"));
                found.number("id") == Ok(id) && name == Some(entry.name())
            })
        };
        tileset.attribute("name") == Some(self.name()) || (0..).zip(self.entries()).all(is_there)
    }

    /// The names and contents of its files.
    pub(super) fn files(self) -> Result<[(String, Vec<u8>); 2], Message> {
        let (name, entries, side) = (self.name(), self.entries(), USUAL_CELL_PIXELS);
        let count = entries.len() as u32;
        let mut tsx = format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="{name}" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{count}">
 <image source="{name}.png" width="{}" height="{side}"/>
"#,
            count * side
        );
        let mut strip =
            TileGame::Tanchiki.with_map(Map::filled(Size::new(count as i32, 1), Tile::Ground));
        for (id, entry) in (0..).zip(entries) {
            _ = writeln!(tsx, r#" <tile id="{id}" type="{}"/>"#, entry.name());
            let at = Cell::new(id, 0);
            match entry {
                Entry::Tile(tile) => strip.map_mut()[at] = tile,
                Entry::Thing(thing) => {
                    _ = strip.objects_mut().map(|all| all.push(Object { at, thing }));
                }
            }
        }
        tsx.push_str("</tileset>\n");
        Ok([
            (format!("{name}.tsx"), tsx.into_bytes()),
            (format!("{name}.png"), png::encode(&Design::Tiles(strip), Theme::default(), side)?),
        ])
    }
}
