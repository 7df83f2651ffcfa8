use egui::{Pos2, Rect, Vec2};
use tanchiki_shared::{Cell, internal::grid::Size};

use super::board::Board;

/// Screen points to a cell.
const LARGEST_CELL: f32 = 160.0;
const LARGEST_FITTED_CELL: f32 = 64.0;
const SMALLEST_CELL: f32 = 4.0;
const MARGIN: f32 = 14.0;

/// Which part of a map a canvas shows. Until it is moved, it fits the whole map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera(Option<Aim>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    /// The place in the middle of the canvas, measured in cells.
    focus: Vec2,
    /// A cell's side, before the board rounds it to whole pixels.
    cell: f32,
}

/// The canvas that a camera fills, and the map that it looks at.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub rect: Rect,
    pub size: Size,
    pub pixels_per_point: f32,
}

impl Viewport {
    fn fitting(self) -> Aim {
        let cell = Board::cell_to_fit(self.size, self.rect.shrink(MARGIN)).min(LARGEST_FITTED_CELL);
        Aim { focus: Board::extent(self.size) / 2.0, cell }
    }

    /// Some of the map always stays in view.
    fn confined(self, aim: Aim) -> Aim {
        Aim { focus: aim.focus.clamp(Vec2::ZERO, Board::extent(self.size)), ..aim }
    }
}

impl Camera {
    fn aim(self, viewport: Viewport) -> Aim {
        self.0.map_or_else(|| viewport.fitting(), |aim| viewport.confined(aim))
    }

    pub fn board(self, viewport: Viewport) -> Board {
        let Aim { focus, cell } = self.aim(viewport);
        Board::new(viewport.size, cell, focus, viewport.rect.center(), viewport.pixels_per_point)
    }

    /// Puts a place, measured in cells, in the middle.
    pub fn look_at(&mut self, focus: Vec2, viewport: Viewport) {
        self.0 = Some(viewport.confined(Aim { focus, ..self.aim(viewport) }));
    }

    /// Moves the map by this many screen points.
    pub fn pan(&mut self, by: Vec2, viewport: Viewport) {
        self.look_at(self.aim(viewport).focus - by / self.board(viewport).cell, viewport);
    }

    /// Zooms so that what is at `pivot` stays there.
    pub fn zoom(&mut self, factor: f32, pivot: Pos2, viewport: Viewport) {
        let (aim, from_middle) = (self.aim(viewport), pivot - viewport.rect.center());
        let place = aim.focus + from_middle / self.board(viewport).cell;
        let cell = (aim.cell * factor)
            .clamp((viewport.fitting().cell / 2.0).min(SMALLEST_CELL), LARGEST_CELL);
        self.0 = Some(Aim { cell, ..aim });
        self.look_at(place - from_middle / self.board(viewport).cell, viewport);
    }

    /// Pans no further than it takes to bring `cell` into view.
    pub fn reveal(&mut self, cell: Cell, viewport: Viewport) {
        let board = self.board(viewport);
        let middle = board.cell_rect(cell).center();
        if !viewport.rect.contains_rect(board.cell_rect(cell)) {
            let inset = Vec2::splat(1.5 * board.cell + MARGIN).min(viewport.rect.size() / 2.0);
            self.pan(viewport.rect.shrink2(inset).clamp(middle) - middle, viewport);
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    const VIEWPORT: Viewport = Viewport {
        rect: Rect::from_min_max(pos2(100.0, 50.0), pos2(900.0, 650.0)),
        size: Size::new(60, 40),
        pixels_per_point: 1.25,
    };

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let mut camera = Camera::default();
        let pointer = camera.board(VIEWPORT).cell_rect(Cell::new(7, 31)).center();
        for _ in 0..30 {
            camera.zoom(1.13, pointer, VIEWPORT);
            assert_eq!(camera.board(VIEWPORT).cell_at(pointer), Cell::new(7, 31));
        }
        assert!(camera.board(VIEWPORT).cell > 150.0);
    }

    #[test]
    fn the_map_cannot_be_panned_out_of_sight_and_any_cell_can_be_revealed() {
        let mut camera = Camera::default();
        camera.zoom(8.0, VIEWPORT.rect.center(), VIEWPORT);
        camera.pan(Vec2::splat(1e6), VIEWPORT);
        assert!(camera.board(VIEWPORT).rect().intersects(VIEWPORT.rect));
        camera.reveal(Cell::new(59, 39), VIEWPORT);
        assert!(VIEWPORT.rect.contains_rect(camera.board(VIEWPORT).cell_rect(Cell::new(59, 39))));
    }
}
