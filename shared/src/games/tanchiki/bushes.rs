use std::sync::Arc;

use crate::{
    chance::Chance,
    grid::Cell,
    map::{Map, Tile},
};

/// The cells among which the green colour moves. A map without bushes of both colours has none.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bushes(Arc<[Cell]>);

impl Bushes {
    pub(super) fn of(map: &Map) -> Self {
        let has_both =
            [Tile::GreenBush, Tile::GreyBush].iter().all(|bush| map.values().contains(bush));
        Self(map.cells_where(|tile| has_both && tile.is_bush()).collect())
    }

    pub(super) fn can_change(&self) -> bool {
        !self.0.is_empty()
    }

    /// Moves the green colour to other bushes, as far as there are others.
    pub(super) fn move_green(&self, map: &mut Map, chance: &mut Chance) {
        let mut lists = [(); 2].map(|()| Vec::with_capacity(self.0.len()));
        for &cell in &*self.0 {
            lists[usize::from(map[cell] == Tile::GreyBush)].push(cell);
        }
        let [mut green, mut grey] = lists;
        chance.shuffle(&mut green);
        chance.shuffle(&mut grey);
        for (&from, &to) in green.iter().zip(&grey) {
            (map[from], map[to]) = (Tile::GreyBush, Tile::GreenBush);
        }
    }
}
