//! A map's layers, as a drawing.

use tanchiki_shared::{
    Cell, Message,
    internal::{grid::Size, text::excerpt},
    message,
};

use super::{data::global_ids, xml::Element};
use crate::import::{Drawing, Origin, Symbol, names_a_way_or_a_wall};

const MOST_LAYERS: usize = 64;
/// The high bits of a global ID say how its tile is flipped.
pub(super) const FLIP_BITS: u32 = 0xf000_0000;

/// A layer's tiles, or one chunk of them.
struct Block {
    corner: Cell,
    size: Size,
    ids: Vec<u32>,
}

impl Block {
    fn tiles(&self) -> impl Iterator<Item = (Cell, u32)> {
        let cells = self.size.cells().map(|cell| self.corner + cell);
        cells.zip(&self.ids).map(|(cell, id)| (cell, id & !FLIP_BITS)).filter(|&(_, id)| id != 0)
    }
}

#[derive(Default)]
pub(super) struct Layers<'a> {
    /// An infinite map has none.
    size: Option<Size>,
    /// Another game's map, whose hidden layers may hold its rules.
    is_foreign: bool,
    /// From the bottom up, each with its name.
    tiles: Vec<(String, Vec<Block>)>,
    pub(super) objects: Vec<(String, Vec<&'a Element>)>,
    count: usize,
    cells: usize,
    has_flips: bool,
    notes: Vec<Message>,
}

impl<'a> Layers<'a> {
    pub(super) fn of(map: &'a Element, is_foreign: bool) -> Result<Self, Message> {
        let is_infinite = map.attribute("infinite") == Some("1");
        let size = (!is_infinite).then(|| size_of(map)).transpose()?;
        let mut layers = Self { size, is_foreign, ..Self::default() };
        layers.gather(map)?;
        if layers.all_tiles().any(|(cell, _)| size.is_some_and(|size| !size.contains(cell))) {
            layers.notes.push(message!("left-out-beyond"));
        }
        if layers.tiles.is_empty() {
            layers.notes.push(message!("no-tile-layer"));
        }
        Ok(layers)
    }

    /// Takes the layers of a map or a group.
    fn gather(&mut self, parent: &'a Element) -> Result<(), Message> {
        let is_layer = |element: &&Element| {
            matches!(&*element.name, "layer" | "group" | "objectgroup" | "imagelayer")
        };
        for layer in parent.children.iter().filter(is_layer) {
            self.count += 1;
            if self.count > MOST_LAYERS {
                return Err(message!("too-many-layers", most = MOST_LAYERS));
            }
            let name = excerpt(layer.attribute("name").unwrap_or_default());
            if is_unseen(layer) {
                let has_only_shapes = layer.name == "objectgroup"
                    && layer.named("object").all(|it| it.attribute("gid").is_none());
                if !(self.is_foreign && (has_only_shapes || names_a_way_or_a_wall(&name))) {
                    self.notes.push(message!("left-out-hidden", layer = name));
                    continue;
                }
                self.notes.push(message!("hidden-layer-used", layer = name.clone()));
            }
            if ["offsetx", "offsety"]
                .iter()
                .any(|offset| layer.number(offset).is_ok_and(|pixels: f64| pixels != 0.0))
            {
                self.notes.push(message!("left-out-offset", layer = name.clone()));
            }
            match &*layer.name {
                "group" => self.gather(layer)?,
                "layer" => {
                    let blocks = self.blocks(layer).map_err(|cause| {
                        message!("in-layer", layer = name.clone(), cause = cause)
                    })?;
                    self.tiles.push((name, blocks));
                }
                "objectgroup" => self.objects.push((name, layer.named("object").collect())),
                _ => self.notes.push(message!("left-out-picture", layer = name)),
            }
        }
        Ok(())
    }

    fn blocks(&mut self, layer: &Element) -> Result<Vec<Block>, Message> {
        let data = layer.named("data").next().ok_or_else(|| message!("no-tile-data"))?;
        if self.size.is_some() {
            return Ok(vec![self.block(data, data, Cell::default(), size_of(layer)?)?]);
        }
        let block = |chunk: &Element| {
            // An `i16` keeps every sum of places far from overflowing.
            let corner =
                Cell::new(chunk.number::<i16>("x")?.into(), chunk.number::<i16>("y")?.into());
            self.block(data, chunk, corner, size_of(chunk)?)
        };
        data.named("chunk").map(block).collect()
    }

    fn block(
        &mut self,
        data: &Element,
        block: &Element,
        corner: Cell,
        size: Size,
    ) -> Result<Block, Message> {
        self.cells += size.area();
        if self.cells > Drawing::MOST_CELLS {
            return Err(message!("too-many-cells", most = Drawing::MOST_CELLS));
        }
        let ids = global_ids(data, block, size.area())?;
        self.has_flips |= ids.iter().any(|id| id & FLIP_BITS != 0);
        Ok(Block { corner, size, ids })
    }

    fn all_tiles(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.tiles.iter().flat_map(|(_, blocks)| blocks).flat_map(Block::tiles)
    }

    /// Also gives the map's cell that is the drawing's first, since an infinite map is cut down to its tiles.
    pub(super) fn drawing(&self, name: &str, origin: Origin) -> Result<(Drawing, Cell), Message> {
        let (first, last) = match self.size {
            Some(size) => (Cell::default(), size.last_cell()),
            None => Cell::bounds(self.all_tiles().map(|(cell, _)| cell)).unwrap_or_default(),
        };
        let span = last - first;
        let mut drawing = Drawing::new(
            name,
            Drawing::checked_size(span.column as usize + 1, span.row as usize + 1)?,
            origin,
        );
        for (name, blocks) in &self.tiles {
            let tiles = blocks
                .iter()
                .flat_map(Block::tiles)
                .filter(|&(cell, _)| cell.is_within(first, last));
            drawing.add_layer(
                name,
                tiles.map(|(cell, id)| (cell - first, Symbol::Number(id.into()))),
            )?;
        }
        drawing.notes.extend_from_slice(&self.notes);
        drawing.notes.extend(self.has_flips.then(|| message!("left-out-flips")));
        Ok((drawing, first))
    }
}

fn is_unseen(layer: &Element) -> bool {
    let is_clear = |tint: &str| tint.len() == "#aarrggbb".len() && tint.starts_with("#00");
    layer.attribute("visible") == Some("0")
        || layer.number("opacity").is_ok_and(|opacity: f64| opacity <= 0.0)
        || layer.attribute("tintcolor").is_some_and(is_clear)
}

/// Of a map, a layer or a chunk.
fn size_of(element: &Element) -> Result<Size, Message> {
    Drawing::checked_size(element.number("width")?, element.number("height")?)
}
