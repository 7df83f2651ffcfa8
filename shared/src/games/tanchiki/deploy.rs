//! Where the enemies and the star are when a round starts.

use std::cmp::Reverse;

use super::{level::is_vacant, rules::Rules};
use crate::{
    chance::Chance,
    games::battlefield::{Tank, TankKind},
    grid::{Cell, Direction, Distances, Edges},
    map::{Map, Tile},
};

/// The painted enemies and the random ones of round `round`, which counts from 1.
pub(super) fn enemies(
    map: &Map,
    base: Cell,
    rules: &Rules,
    round: u32,
    chance: &mut Chance,
) -> Vec<Tank> {
    let painted = |tile, kind| map.find(tile).map(move |cell| (cell, kind));
    let mut places: Vec<_> = painted(Tile::WhiteTank, TankKind::White)
        .chain(painted(Tile::RedTank, TankKind::Red))
        .collect();

    let room_to_grow =
        rules.most_enemies.saturating_sub(places.len() as u32 + rules.random_enemies);
    let wanted =
        rules.random_enemies + rules.enemies_per_round.saturating_mul(round - 1).min(room_to_grow);
    let mut cells: Vec<Cell> = map.cells_where(is_vacant).collect();
    chance.shuffle(&mut cells);
    // The sort is stable, so all the cells that are far enough stay shuffled.
    cells.sort_by_key(|cell| Reverse(cell.rings_to(base).min(rules.enemy_distance.0)));
    cells.truncate(wanted as usize);
    let reds = rules.red_share.of(cells.len() as u32);
    let kinds = (0..).map(|nth| if nth < reds { TankKind::Red } else { TankKind::White });
    places.extend(cells.into_iter().zip(kinds));

    let tanks = places.into_iter().map(|(cell, kind)| {
        let armour = if kind == TankKind::Red { rules.red_armour } else { rules.white_armour };
        Tank::new(kind, cell, Direction::Up.turned(chance.below(4) as usize), armour + 1)
    });
    tanks.collect()
}

/// A cell that the player can get to without ending the round on the way.
pub(super) fn star(map: &Map, base: Cell, chance: &mut Chance) -> Option<Cell> {
    let passable = |cell: Cell| !map[cell].is_permanent() && map[cell] != Tile::Finish;
    let distances = Distances::new(map.size(), base, Edges::Closed, passable);
    let cells: Vec<Cell> =
        map.cells_where(is_vacant).filter(|&cell| distances.steps(cell).is_some()).collect();
    chance.pick(&cells)
}
