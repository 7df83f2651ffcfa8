use tanchiki_shared::{
    Cell, Direction,
    internal::{
        games::{GameKind, towers::is_road},
        map::{Map, Tile},
    },
};

use crate::Sprite;

/// How one cell of a map looks. That of a road or of water depends on its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What stands on the ground or the surface.
    pub top: Option<Sprite>,
    /// What lies flat in place of the ground.
    surface: Option<Tile>,
    /// Which of its neighbours that runs on into, clockwise from the one above.
    joints: [bool; 8],
}

impl Piece {
    pub fn of(game: GameKind, map: &Map, cell: Cell) -> Self {
        let tile = map[cell];
        let is_paved = game == GameKind::Towers && is_road(tile);
        let runs_on = |nth: usize| {
            let way = Direction::Up.turned(nth / 2);
            let side = cell.step(way);
            let next = map.get(if nth.is_multiple_of(2) { side } else { side.step(way.turned(1)) });
            match tile {
                Tile::Water => next.is_none_or(|next| next == Tile::Water),
                _ => !is_paved || next.is_some_and(is_road),
            }
        };
        let surface =
            if is_paved { Some(Tile::Road) } else { Some(tile).filter(|&it| is_flat(it)) };
        Self {
            top: (tile != Tile::Ground && surface != Some(tile))
                .then(|| Sprite::of_tile(game, tile)),
            joints: surface.map_or([true; 8], |_| std::array::from_fn(runs_on)),
            surface,
        }
    }

    /// From the bottom up.
    pub fn layers(self) -> impl Iterator<Item = (Sprite, Direction)> {
        let upright = |sprite| (sprite, Direction::Up);
        [upright(Sprite::Tile(Tile::Ground))]
            .into_iter()
            .chain(self.surface())
            .chain(self.top.map(upright))
    }

    /// It fills its cell, and grass is laid back over it wherever it does not run on.
    pub fn surface(self) -> impl Iterator<Item = (Sprite, Direction)> {
        let joints = self.joints;
        self.surface.into_iter().flat_map(move |tile| {
            let runs_on =
                move |way: Direction, eighths: usize| joints[(2 * way as usize + eighths) % 8];
            let sides =
                Direction::ALL.map(|way| (!runs_on(way, 0)).then_some((Sprite::Verge, way)));
            let corners =
                Direction::ALL.map(|way| match [0, 7, 6].map(|eighths| runs_on(way, eighths)) {
                    [false, _, false] => Some((Sprite::VergeBend, way)),
                    [true, false, true] => Some((Sprite::VergeTip, way)),
                    _ => None,
                });
            let surface = (Sprite::Tile(tile), Direction::Up);
            [surface].into_iter().chain(sides.into_iter().chain(corners).flatten())
        })
    }
}

fn is_flat(tile: Tile) -> bool {
    matches!(tile, Tile::Water | Tile::Ice) || tile.arrow().is_some()
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, Sprite::*, *};

    #[test]
    fn a_road_has_grass_only_where_it_does_not_join_another() {
        let map = Map::from_rows(&["E++.", "..+.", "+++.", "+++F"]).unwrap();
        let grass = |column, row| -> Vec<_> {
            Piece::of(GameKind::Towers, &map, Cell::new(column, row)).surface().skip(1).collect()
        };
        assert_eq!(grass(1, 0), [(Verge, Up), (Verge, Down)]);
        assert_eq!(
            grass(2, 0),
            [(Verge, Up), (Verge, Right), (VergeBend, Right), (VergeTip, Left)]
        );
        assert_eq!(grass(1, 3), [(Verge, Down)]);
    }

    #[test]
    fn water_has_a_bank_only_where_it_meets_land() {
        let map = Map::from_rows(&["~~.", "~~.", "~~."]).unwrap();
        let banks = |column| -> Vec<_> {
            Piece::of(GameKind::Flag, &map, Cell::new(column, 0)).surface().skip(1).collect()
        };
        assert_eq!([banks(0), banks(1)], [vec![], vec![(Verge, Right)]]);
    }
}
