use tanchiki_shared::{
    Cell, Direction,
    internal::{
        games::{GameKind, towers::is_road},
        map::{Map, Tile},
    },
};

use crate::Sprite;

/// How one cell of a map looks. A road's look depends on its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What stands on the ground or the road.
    pub top: Option<Sprite>,
    /// If it is road: which of its neighbours are, clockwise from the one above.
    joints: Option<[bool; 8]>,
}

impl Piece {
    pub fn of(game: GameKind, map: &Map, cell: Cell) -> Self {
        let tile = map[cell];
        let joins = |nth: usize| {
            let way = Direction::Up.turned(nth / 2);
            let side = cell.step(way);
            map.get(if nth.is_multiple_of(2) { side } else { side.step(way.turned(1)) })
                .is_some_and(is_road)
        };
        let is_paved = game == GameKind::Towers && is_road(tile);
        let is_bare = tile == Tile::Ground || (is_paved && tile == Tile::Road);
        Self {
            top: (!is_bare).then(|| Sprite::of_tile(game, tile)),
            joints: is_paved.then(|| std::array::from_fn(joins)),
        }
    }

    /// From the bottom up.
    pub fn layers(self) -> impl Iterator<Item = (Sprite, Direction)> {
        let upright = |sprite| (sprite, Direction::Up);
        [upright(Sprite::Tile(Tile::Ground))]
            .into_iter()
            .chain(self.road())
            .chain(self.top.map(upright))
    }

    /// The road fills its cell, and grass is laid back over it wherever it has no neighbour.
    pub fn road(self) -> impl Iterator<Item = (Sprite, Direction)> {
        self.joints.into_iter().flat_map(|joints| {
            let joins =
                move |way: Direction, eighths: usize| joints[(2 * way as usize + eighths) % 8];
            let sides = Direction::ALL.map(|way| (!joins(way, 0)).then_some((Sprite::Verge, way)));
            let corners =
                Direction::ALL.map(|way| match [0, 7, 6].map(|eighths| joins(way, eighths)) {
                    [false, _, false] => Some((Sprite::VergeBend, way)),
                    [true, false, true] => Some((Sprite::VergeTip, way)),
                    _ => None,
                });
            let surface = (Sprite::Tile(Tile::Road), Direction::Up);
            [surface].into_iter().chain(sides.into_iter().chain(corners).flatten())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, Sprite::*, *};

    #[test]
    fn a_road_has_grass_only_where_it_does_not_join_another() {
        let map = Map::from_rows(&["E++.", "..+.", "+++.", "+++F"]).unwrap();
        let grass = |column, row| -> Vec<_> {
            Piece::of(GameKind::Towers, &map, Cell::new(column, row)).road().skip(1).collect()
        };
        assert_eq!(grass(1, 0), [(Verge, Up), (Verge, Down)]);
        assert_eq!(
            grass(2, 0),
            [(Verge, Up), (Verge, Right), (VergeBend, Right), (VergeTip, Left)]
        );
        assert_eq!(grass(1, 3), [(Verge, Down)]);
    }
}
