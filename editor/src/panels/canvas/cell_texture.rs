use std::sync::LazyLock;

use egui::{
    Color32, ColorImage, Painter, Rect, TextureFilter, TextureHandle, TextureOptions, pos2,
};
use tanchiki::look::Sprite;
use tanchiki_shared::{grid::Grid, map::Tile};

const OPTIONS: TextureOptions =
    TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };

pub(crate) trait Texel: Copy + PartialEq {
    fn colour(self) -> Color32;
}

impl Texel for bool {
    fn colour(self) -> Color32 {
        if self { Color32::WHITE } else { Color32::TRANSPARENT }
    }
}

/// Heat goes from a faint violet through red to a strong yellow, so it also reads without colour.
impl Texel for u8 {
    fn colour(self) -> Color32 {
        let heat = f32::from(self) / 255.0;
        let (low, middle, high) = (
            Color32::from_rgb(110, 50, 200),
            Color32::from_rgb(240, 60, 70),
            Color32::from_rgb(255, 240, 110),
        );
        let colour = if heat < 0.5 {
            low.lerp_to_gamma(middle, 2.0 * heat)
        } else {
            middle.lerp_to_gamma(high, 2.0 * heat - 1.0)
        };
        colour.gamma_multiply(if self == 0 { 0.0 } else { 0.3 + 0.5 * heat })
    }
}

impl Texel for Tile {
    fn colour(self) -> Color32 {
        static COLOURS: LazyLock<[Color32; Tile::ALL.len()]> =
            LazyLock::new(|| Tile::ALL.map(|tile| Sprite::Tile(tile).mean_colour()));
        COLOURS[self as usize]
    }
}

/// A grid as a texture with a pixel to a cell. It costs the same to draw whatever the grid's size,
/// and only the rows that change are sent to the graphics card again.
pub(crate) struct CellTexture<T>(Option<(Grid<T>, TextureHandle)>);

impl<T> Default for CellTexture<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Texel> CellTexture<T> {
    pub(crate) fn paint(&mut self, painter: &Painter, grid: &Grid<T>, rect: Rect, tint: Color32) {
        let width = grid.size().width as usize;
        let image = |values: &[T]| {
            ColorImage::new(
                [width, values.len() / width],
                values.iter().map(|value| value.colour()).collect(),
            )
        };
        self.0.take_if(|(shown, _)| shown.size() != grid.size());
        let (shown, texture) = self.0.get_or_insert_with(|| {
            (grid.clone(), painter.ctx().load_texture("cells", image(grid.values()), OPTIONS))
        });
        let changed: Vec<usize> = grid.rows_unlike(shown).map(|row| row as usize).collect();
        for rows in changed.chunk_by(|row, next| row + 1 == *next) {
            let places = rows[0] * width..(rows[0] + rows.len()) * width;
            texture.set_partial([0, rows[0]], image(&grid.values()[places.clone()]), OPTIONS);
            shown.values_mut()[places.clone()].copy_from_slice(&grid.values()[places]);
        }
        painter.image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
    }
}
