//! The layers of a map, from the bottom up.

use egui::{Align2, Color32, Rect, Vec2};
use tanchiki_art::{Piece, Sprite};
use tanchiki_shared::{
    Direction,
    internal::{
        games::{GameKind, objects::Signal},
        map::{Map, Tile},
    },
};

use super::{atlas::SpriteBatch, board::Board};

/// A whole map, with nothing between its layers.
pub fn add_terrain(
    batch: &mut SpriteBatch,
    board: &Board,
    visible: Rect,
    game: GameKind,
    map: &Map,
) {
    add_ground(batch, board, visible, game, map);
    add_wall_shadows(batch, board, visible, map);
    add_tiles(batch, board, visible, (game, map), |_| true);
}

/// With all that lies flat on it.
pub fn add_ground(
    batch: &mut SpriteBatch,
    board: &Board,
    visible: Rect,
    game: GameKind,
    map: &Map,
) {
    for cell in board.cells_in(visible) {
        // Turned this way and that, one sprite does not read as a pattern.
        let jumble = (cell.column * 31 + cell.row * 17 + cell.column * cell.row * 7) % 11;
        let facing = Direction::Up.turned(jumble as usize);
        batch.add_turned(Sprite::Tile(Tile::Ground), board.cell_rect(cell), facing, Color32::WHITE);
        if map[cell] != Tile::Ground {
            for (sprite, facing) in Piece::of(game, map, cell).surface() {
                batch.add_turned(sprite, board.cell_rect(cell), facing, Color32::WHITE);
            }
        }
    }
}

pub fn add_wall_shadows(batch: &mut SpriteBatch, board: &Board, visible: Rect, map: &Map) {
    let offset = Vec2::splat(board.cell * 0.1);
    for cell in board.cells_in(visible.expand2(offset)).filter(|&cell| map[cell].stops_shells()) {
        let shadow = board.cell_rect(cell).translate(offset).intersect(board.rect());
        batch.add_turned(
            Sprite::Tile(map[cell]),
            shadow,
            Direction::Up,
            Color32::from_black_alpha(80),
        );
    }
}

/// Adds the tiles that stand on the ground and belong `in_layer`.
pub fn add_tiles(
    batch: &mut SpriteBatch,
    board: &Board,
    visible: Rect,
    (game, map): (GameKind, &Map),
    in_layer: impl Fn(Tile) -> bool,
) {
    for cell in
        board.cells_in(visible).filter(|&cell| map[cell] != Tile::Ground && in_layer(map[cell]))
    {
        if let Some(sprite) = Piece::of(game, map, cell).top {
            batch.add(sprite, board.cell_rect(cell));
        }
    }
}

/// The signals that a tank in `square` gives and waits for, in its top corners.
pub fn add_badges(
    batch: &mut SpriteBatch,
    square: Rect,
    gives: Option<Signal>,
    wakes_on: Option<Signal>,
) {
    let side = Vec2::splat(0.48 * square.width());
    for (signal, corner) in [(gives, Align2::RIGHT_TOP), (wakes_on, Align2::LEFT_TOP)] {
        if let Some(signal) = signal {
            let rect = corner.align_size_within_rect(side, square.expand(0.08 * square.width()));
            batch.add(
                if corner == Align2::LEFT_TOP {
                    Sprite::Door(signal)
                } else {
                    Sprite::Badge(signal)
                },
                rect,
            );
        }
    }
}
