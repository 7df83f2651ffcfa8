use egui::{Pos2, Rect, Vec2, emath::GuiRounding, vec2};
use tanchiki_shared::{
    Cell,
    internal::{
        games::{battlefield::Point, towers::Spot},
        grid::Size,
    },
};

/// Where a map lies on the screen: the one place where cells and field points become screen points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    pub origin: Pos2,
    /// A cell's side, in screen points.
    pub cell: f32,
    pixels_per_point: f32,
}

impl Board {
    /// Cells with fewer pixels than this are too small for sprites.
    const LEAST_SPRITE_PIXELS: f32 = 8.0;

    /// Puts the place `focus`, measured in cells, at `centre`. Cells large enough for sprites are
    /// shrunk to whole pixels, which keeps the sprites sharp and seamless.
    pub fn new(size: Size, cell: f32, focus: Vec2, centre: Pos2, pixels_per_point: f32) -> Self {
        let pixels = cell * pixels_per_point;
        let cell = if pixels < Self::LEAST_SPRITE_PIXELS {
            cell
        } else {
            (pixels + 0.01).floor() / pixels_per_point
        };
        Self {
            size,
            origin: (centre - focus * cell).round_to_pixels(pixels_per_point),
            cell,
            pixels_per_point,
        }
    }

    /// The whole map, as large as fits into `rect`.
    pub fn fitted(size: Size, rect: Rect, pixels_per_point: f32) -> Self {
        Self::new(
            size,
            Self::cell_to_fit(size, rect),
            Self::extent(size) / 2.0,
            rect.center(),
            pixels_per_point,
        )
    }

    pub fn cell_to_fit(size: Size, rect: Rect) -> f32 {
        (rect.size() / Self::extent(size)).min_elem().max(0.01)
    }

    pub fn extent(size: Size) -> Vec2 {
        vec2(size.width as f32, size.height as f32)
    }

    pub fn shows_sprites(&self) -> bool {
        self.cell * self.pixels_per_point >= Self::LEAST_SPRITE_PIXELS
    }

    pub fn rect(&self) -> Rect {
        Rect::from_min_size(self.origin, Self::extent(self.size) * self.cell)
    }

    /// The screen point of a place measured in cells.
    pub fn at(&self, place: Vec2) -> Pos2 {
        self.origin + place * self.cell
    }

    /// A square one cell large around a place measured in cells, on whole pixels.
    pub fn square(&self, centre: Vec2) -> Rect {
        let corner = self.at(centre - Vec2::splat(0.5)).round_to_pixels(self.pixels_per_point);
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.at(vec2(cell.column as f32, cell.row as f32)),
            Vec2::splat(self.cell),
        )
    }

    /// The cell under a screen point, which may be beyond the map.
    pub fn cell_at(&self, point: Pos2) -> Cell {
        let place = ((point - self.origin) / self.cell).floor();
        Cell::new(place.x as i32, place.y as i32)
    }

    /// The map's cells that show in `rect`.
    pub fn cells_in(&self, rect: Rect) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.size.cells_between(self.cell_at(rect.min), self.cell_at(rect.max))
    }

    /// A point of the battlefield, measured in cells.
    pub fn place_of(point: Point) -> Vec2 {
        vec2(point.x.cells(), point.y.cells())
    }

    /// The same for Tower Defence.
    pub fn place_of_spot(spot: Spot) -> Vec2 {
        vec2(spot.x.cells(), spot.y.cells())
    }

    /// The middle of a cell, measured in cells.
    pub fn middle_of(cell: Cell) -> Vec2 {
        vec2(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn cells_lie_on_whole_pixels_at_any_scale() {
        for scale in [1.0, 1.25, 1.5] {
            let board =
                Board::new(Size::new(20, 20), 33.3, vec2(7.13, 9.71), pos2(400.3, 300.7), scale);
            let corner = board.cell_rect(Cell::new(13, 17)).max.to_vec2() * scale;
            assert!((corner - corner.round()).length() < 0.001, "{corner} at {scale}");
        }
    }
}
