use epaint::{Color32, ColorImage};
use tanchiki_shared::{
    Direction,
    internal::{games::TileDesign, grid::Grid, level::Theme},
};

use crate::{Piece, Sprite};

/// A map's cells as pixels, for making pictures without a window.
pub struct TileArt {
    side: usize,
    /// Which of the squares each cell is.
    cells: Grid<usize>,
    squares: Vec<Vec<Color32>>,
}

impl TileArt {
    /// Art with `side` pixels to a cell.
    pub fn new(design: &TileDesign, theme: Theme, side: u32) -> Self {
        let (game, map) = (design.game().kind(), design.map());
        let (mut pieces, mut sprites) = (Vec::new(), Vec::new());
        let mut objects = Grid::filled(map.size(), None);
        for object in design.objects() {
            objects.fill_cells([object.at], Some(Sprite::of_object(&object.thing)));
        }
        let cells = Grid::from_fn(map.size(), |cell| {
            place_in(&mut pieces, (Piece::of(game, map, cell), objects[cell]), |_| ())
        });
        let square = |&((piece, object), ()): &((Piece, Option<_>), ())| {
            let mut square = vec![Color32::TRANSPARENT; (side * side) as usize];
            for (sprite, facing) in piece.layers().chain(object) {
                let nth = place_in(&mut sprites, sprite, |sprite: Sprite| {
                    sprite.rasterise_in(theme, side)
                });
                lay_over(&mut square, &sprites[nth].1, facing);
            }
            square
        };
        Self { side: side as usize, cells, squares: pieces.iter().map(square).collect() }
    }

    /// The picture's rows of pixels from the top, each a cell at a time.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = &[Color32]>> {
        self.cells.rows().flat_map(move |row| {
            (0..self.side).map(move |y| {
                row.iter().map(move |&nth| &self.squares[nth][y * self.side..][..self.side])
            })
        })
    }

    pub fn picture(&self) -> ColorImage {
        let size = self.cells.size();
        let size = [size.width, size.height].map(|cells| cells as usize * self.side);
        ColorImage::new(size, self.lines().flatten().flatten().copied().collect())
    }
}

/// Where `key` is in `known`, to which it is added if it is new.
fn place_in<K: Copy + PartialEq, V>(
    known: &mut Vec<(K, V)>,
    key: K,
    make: impl FnOnce(K) -> V,
) -> usize {
    known.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
        known.push((key, make(key)));
        known.len() - 1
    })
}

fn lay_over(square: &mut [Color32], sprite: &ColorImage, facing: Direction) {
    let (side, last) = (sprite.width(), sprite.width() - 1);
    for (nth, pixel) in square.iter_mut().enumerate() {
        let (x, y) = (0..facing as usize).fold((nth % side, nth / side), |(x, y), _| (y, last - x));
        *pixel = pixel.blend(sprite.pixels()[y * side + x]);
    }
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::internal::{games::TileGame, map::Map};

    use super::*;

    #[test]
    fn a_road_is_unbroken_along_its_way_and_has_grass_at_its_sides() {
        let map = Map::from_rows(&["++", ".+"]).unwrap();
        let picture = TileArt::new(&TileGame::Towers.with_map(map), Theme::Meadow, 40).picture();
        let is_road = |(x, y): (usize, usize)| picture.pixels()[y * 80 + x].r() > 120;
        assert!([(39, 20), (40, 20), (60, 39), (60, 40)].into_iter().all(is_road));
        assert!(
            ![(0, 20), (20, 39), (79, 20), (40, 60), (60, 79), (76, 3)].into_iter().any(is_road)
        );
    }
}
