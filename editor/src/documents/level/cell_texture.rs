use std::{ops::RangeInclusive, sync::LazyLock};

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Cell,
    internal::{
        grid::{Grid, Size},
        map::Tile,
    },
};

pub(crate) trait Texel: Copy + PartialEq {
    /// What a cell with nothing in it has.
    const BLANK: Self;

    fn colour(self) -> Color32;
}

impl Texel for bool {
    const BLANK: Self = false;

    fn colour(self) -> Color32 {
        if self { Color32::WHITE } else { Color32::TRANSPARENT }
    }
}

/// Heat goes from a faint violet through red to a strong yellow, so it also reads without colour.
impl Texel for u8 {
    const BLANK: Self = 0;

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
    const BLANK: Self = Self::Ground;

    fn colour(self) -> Color32 {
        static COLOURS: LazyLock<[Color32; Tile::ALL.len()]> =
            LazyLock::new(|| Tile::ALL.map(|tile| Sprite::Tile(tile).mean_colour()));
        COLOURS[self as usize]
    }
}

/// A grid as a texture with a pixel to a cell, or to a block of cells where the screen has too few.
/// It costs the same to draw whatever the grid's size, and only the rows that change are sent to the
/// graphics card again.
pub(crate) struct CellTexture<T>(Option<Shown<T>>);

struct Shown<T> {
    grid: Grid<T>,
    /// The side of the block that a pixel stands for, in cells.
    block: i32,
    texture: TextureHandle,
}

impl<T> Default for CellTexture<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Texel> CellTexture<T> {
    pub(crate) fn paint(&mut self, painter: &Painter, grid: &Grid<T>, rect: Rect, tint: Color32) {
        let Size { width, height } = grid.size();
        let block =
            (width as f32 / (rect.width() * painter.pixels_per_point()).max(1.0)).ceil() as i32;
        self.0.take_if(|shown| (shown.grid.size(), shown.block) != (grid.size(), block));
        let shown = self.0.get_or_insert_with(|| {
            let image = picture(grid, block, 0..=(height - 1) / block);
            let texture = painter.ctx().load_texture("cells", image, TextureOptions::NEAREST);
            Shown { grid: grid.clone(), block, texture }
        });
        let changed: Vec<i32> = grid.rows_unlike(&shown.grid).map(|row| row / block).collect();
        for rows in changed.chunk_by(|row, next| row + 1 >= *next) {
            let image = picture(grid, block, rows[0]..=rows[rows.len() - 1]);
            shown.texture.set_partial([0, rows[0] as usize], image, TextureOptions::NEAREST);
        }
        if !changed.is_empty() {
            shown.grid.values_mut().copy_from_slice(grid.values());
        }
        painter.image(
            shown.texture.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            tint,
        );
    }
}

/// Some `rows` of the picture that has a pixel for each `block` of cells.
fn picture<T: Texel>(grid: &Grid<T>, block: i32, rows: RangeInclusive<i32>) -> ColorImage {
    let width = (grid.size().width - 1) / block + 1;
    let pixel = |first: Cell| {
        if block == 1 {
            return grid[first].colour();
        }
        let (mut sums, mut weights) = ([0; 4], 0);
        for cell in grid.size().cells_between(first, first + Cell::new(block - 1, block - 1)) {
            // So a line one cell wide weighs as much as the rest of its block, and stays in sight.
            let weight = if grid[cell] == T::BLANK { 1 } else { block };
            for (sum, part) in sums.iter_mut().zip(grid[cell].colour().to_array()) {
                *sum += i32::from(part) * weight;
            }
            weights += weight;
        }
        let [red, green, blue, alpha] = sums.map(|sum| (sum / weights) as u8);
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    };
    let size = [width as usize, rows.clone().count()];
    let corners =
        rows.flat_map(|row| (0..width).map(move |column| Cell::new(column * block, row * block)));
    ColorImage::new(size, corners.map(pixel).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_one_cell_wide_shows_in_a_small_picture_wherever_it_is() {
        let (ground, metal) = (Tile::Ground.colour().b(), Tile::Metal.colour().b());
        for wall in 0..20 {
            let tile = |cell: Cell| if cell.column == wall { Tile::Metal } else { Tile::Ground };
            let image = picture(&Grid::from_fn(Size::new(20, 5), tile), 5, 0..=0);
            let shown = image.pixels()[wall as usize / 5].b();
            assert!(shown.abs_diff(metal) < shown.abs_diff(ground), "column {wall}");
        }
    }
}
