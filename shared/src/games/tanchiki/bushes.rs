use crate::{
    chance::Chance,
    grid::Cell,
    map::{Map, Tile},
};

/// Moves the green colour to other bushes, as far as there are others.
pub(super) fn move_green(map: &mut Map, chance: &mut Chance) {
    let [green, grey] = [Tile::GreenBush, Tile::GreyBush].map(|tile| {
        let mut cells: Vec<Cell> = map.find(tile).collect();
        chance.shuffle(&mut cells);
        cells
    });
    for (&from, &to) in green.iter().zip(&grey) {
        (map[from], map[to]) = (Tile::GreyBush, Tile::GreenBush);
    }
}
