//! The layers of a map, from the bottom up.

use egui::{Color32, Rect, Vec2};
use tanchiki_art::{Piece, Sprite};
use tanchiki_shared::{
    Direction,
    internal::{
        games::GameKind,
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
    let pieces = || {
        let cells = board.cells_in(visible).filter(|&cell| map[cell] != Tile::Ground);
        cells.map(|cell| (Piece::of(game, map, cell), board.cell_rect(cell)))
    };
    add_ground(batch, board, visible);
    for (piece, rect) in pieces() {
        for (sprite, facing) in piece.road() {
            batch.add_turned(sprite, rect, facing, Color32::WHITE);
        }
    }
    add_wall_shadows(batch, board, visible, map);
    for (sprite, rect) in pieces().filter_map(|(piece, rect)| Some((piece.top?, rect))) {
        batch.add(sprite, rect);
    }
}

pub fn add_ground(batch: &mut SpriteBatch, board: &Board, visible: Rect) {
    for cell in board.cells_in(visible) {
        // Turned this way and that, one sprite does not read as a pattern.
        let jumble = (cell.column * 31 + cell.row * 17 + cell.column * cell.row * 7) % 11;
        let facing = Direction::Up.turned(jumble as usize);
        batch.add_turned(Sprite::Tile(Tile::Ground), board.cell_rect(cell), facing, Color32::WHITE);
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

/// Adds the tiles, other than ground, that belong `in_layer`.
pub fn add_tiles(
    batch: &mut SpriteBatch,
    board: &Board,
    visible: Rect,
    map: &Map,
    in_layer: impl Fn(Tile) -> bool,
) {
    for cell in
        board.cells_in(visible).filter(|&cell| map[cell] != Tile::Ground && in_layer(map[cell]))
    {
        batch.add(Sprite::Tile(map[cell]), board.cell_rect(cell));
    }
}
