//! Flattening a map's layers into one grid of global IDs.

use tanchiki_shared::{
    Cell, Message,
    internal::{
        grid::{Grid, Size},
        map::{SIDES, level_size},
        text::excerpt,
    },
    message,
};

use super::{data::global_ids, xml::Element};

const MOST_LAYERS: usize = 64;
/// As many as the most layers of the largest map have. It bounds the chunks of an infinite one.
const MOST_CELLS: usize = MOST_LAYERS * (*SIDES.end() as usize).pow(2);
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

pub(super) struct Flattened<'a> {
    /// The topmost in each cell, or 0.
    pub(super) ids: Grid<u32>,
    /// The map's cell that is the first of these.
    pub(super) origin: Cell,
    /// Each object layer's name and objects.
    pub(super) objects: Vec<(String, Vec<&'a Element>)>,
    /// What the map has that a level cannot.
    pub(super) left_out: Vec<Message>,
}

pub(super) fn flatten(map: &Element) -> Result<Flattened<'_>, Message> {
    let is_infinite = map.attribute("infinite") == Some("1");
    let size = (!is_infinite).then(|| size_of(map)).transpose()?;
    let mut layers = Layers { size, ..Layers::default() };
    layers.gather(map)?;
    if layers
        .blocks
        .iter()
        .flat_map(Block::tiles)
        .any(|(cell, _)| size.is_some_and(|size| !size.contains(cell)))
    {
        layers.left_out.push(message!("left-out-beyond"));
    }
    if layers.blocks.is_empty() {
        layers.left_out.push(message!("no-tile-layer"));
    }
    let (ids, origin) = layers.topmost()?;
    Ok(Flattened { ids, origin, objects: layers.objects, left_out: layers.left_out })
}

#[derive(Default)]
struct Layers<'a> {
    /// An infinite map has none.
    size: Option<Size>,
    /// From the bottom up.
    blocks: Vec<Block>,
    objects: Vec<(String, Vec<&'a Element>)>,
    count: usize,
    cells: usize,
    left_out: Vec<Message>,
}

impl<'a> Layers<'a> {
    /// Takes the visible layers of a map or a group.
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
                self.left_out.push(message!("left-out-hidden", layer = name));
                continue;
            }
            if ["offsetx", "offsety"]
                .iter()
                .any(|offset| layer.attribute(offset).is_some_and(|pixels| pixels != "0"))
            {
                self.left_out.push(message!("left-out-offset", layer = name.clone()));
            }
            match &*layer.name {
                "group" => self.gather(layer)?,
                "layer" => self
                    .take(layer)
                    .map_err(|cause| message!("in-layer", layer = name, cause = cause))?,
                "objectgroup" => self.objects.push((name, layer.named("object").collect())),
                _ => self.left_out.push(message!("left-out-layer", layer = name)),
            }
        }
        Ok(())
    }

    fn take(&mut self, layer: &Element) -> Result<(), Message> {
        let data = layer.named("data").next().ok_or_else(|| message!("no-tile-data"))?;
        if self.size.is_some() {
            return self.take_block(data, data, Cell::default(), size_of(layer)?);
        }
        for chunk in data.named("chunk") {
            // An `i16` keeps every sum of places far from overflowing.
            let corner =
                Cell::new(chunk.number::<i16>("x")?.into(), chunk.number::<i16>("y")?.into());
            self.take_block(data, chunk, corner, size_of(chunk)?)?;
        }
        Ok(())
    }

    fn take_block(
        &mut self,
        data: &Element,
        block: &Element,
        corner: Cell,
        size: Size,
    ) -> Result<(), Message> {
        self.cells += size.area();
        if self.cells > MOST_CELLS {
            return Err(message!("too-many-cells", most = MOST_CELLS));
        }
        let ids = global_ids(data, block, size.area())?;
        let flips = message!("left-out-flips");
        if ids.iter().any(|id| id & FLIP_BITS != 0) && !self.left_out.contains(&flips) {
            self.left_out.push(flips);
        }
        self.blocks.push(Block { corner, size, ids });
        Ok(())
    }

    /// An infinite map is cut down to its tiles.
    fn topmost(&self) -> Result<(Grid<u32>, Cell), Message> {
        let tiles = || self.blocks.iter().flat_map(Block::tiles);
        let (first, last) = match self.size {
            Some(size) => (Cell::default(), size.last_cell()),
            None => Cell::bounds(tiles().map(|(cell, _)| cell)).unwrap_or_default(),
        };
        let span = last - first;
        let mut ids = Grid::filled(padded(span.column as usize + 1, span.row as usize + 1)?, 0);
        for (cell, id) in tiles().filter(|&(cell, _)| cell.is_within(first, last)) {
            ids[cell - first] = id;
        }
        Ok((ids, first))
    }
}

fn is_unseen(layer: &Element) -> bool {
    let is_clear = |tint: &str| tint.len() == "#aarrggbb".len() && tint.starts_with("#00");
    layer.attribute("visible") == Some("0")
        || layer.number("opacity").is_ok_and(|opacity: f64| opacity <= 0.0)
        || layer.attribute("tintcolor").is_some_and(is_clear)
}

/// The size of a map, a layer or a chunk. It may be below a level's smallest, but not above its largest.
fn size_of(element: &Element) -> Result<Size, Message> {
    let (width, height) = (element.number("width")?, element.number("height")?);
    padded(width, height).map(|_| Size::new(width as i32, height as i32))
}

/// A side of no cells is refused.
fn padded(width: usize, height: usize) -> Result<Size, Message> {
    let side = |cells: usize| if cells == 0 { 0 } else { cells.max(*SIDES.start() as usize) };
    level_size(side(width), side(height))
}
