use egui::{Color32, ColorImage};
use tanchiki_shared::map::{Map, Tile};

use super::sprites::Sprite;

/// Each tile on its ground, for making pictures of maps without a window.
pub struct TileArt {
    side: usize,
    tiles: [Vec<Color32>; Tile::ALL.len()],
}

impl TileArt {
    /// Art with `side` pixels to a cell.
    pub fn new(side: u32) -> Self {
        let ground = Sprite::Tile(Tile::Ground).rasterise(side);
        let tiles = Tile::ALL.map(|tile| {
            let sprite = Sprite::Tile(tile).rasterise(side);
            ground
                .pixels()
                .iter()
                .zip(sprite.pixels())
                .map(|(under, over)| under.blend(*over))
                .collect()
        });
        Self { side: side as usize, tiles }
    }

    /// One row of a tile's pixels.
    pub fn line(&self, tile: Tile, y: usize) -> &[Color32] {
        &self.tiles[tile as usize][y * self.side..][..self.side]
    }

    /// A picture of `map` whose longer side has at least this many pixels.
    pub fn thumbnail(map: &Map, pixels: f32) -> ColorImage {
        let cells = map.size().width.max(map.size().height) as f32;
        Self::new((pixels / cells).ceil() as u32).picture(map)
    }

    pub fn picture(&self, map: &Map) -> ColorImage {
        let size = [map.size().width, map.size().height].map(|cells| cells as usize * self.side);
        let mut pixels = Vec::with_capacity(size[0] * size[1]);
        for row in map.rows() {
            for y in 0..self.side {
                pixels.extend(row.iter().flat_map(|&tile| self.line(tile, y)));
            }
        }
        ColorImage::new(size, pixels)
    }
}
