//! Where the enemies and the star are when a round starts.

use std::cmp::Reverse;

use super::rules::Rules;
use crate::{
    chance::Chance,
    games::battlefield::{Tank, TankKind},
    grid::{Cell, Direction, Distances, Edges},
    map::{Map, Tile},
};

/// The painted enemies and the random ones of round `round`, which counts from 1.
pub(super) fn enemies(
    map: &Map,
    starts: &[Cell],
    rules: &Rules,
    round: u32,
    chance: &mut Chance,
) -> Vec<Tank> {
    let painted = |tile, kind| map.find(tile).map(move |cell| (cell, kind));
    let mut places: Vec<_> = painted(Tile::WhiteTank, TankKind::White)
        .chain(painted(Tile::RedTank, TankKind::Red))
        .collect();

    let room_to_grow =
        rules.most_round_enemies.saturating_sub(places.len() as u32 + rules.random_enemies);
    let wanted =
        rules.random_enemies + rules.enemies_per_round.saturating_mul(round - 1).min(room_to_grow);
    let mut cells: Vec<Cell> = free_cells(map, starts).collect();
    chance.shuffle(&mut cells);
    // The sort is stable, so all the cells that are far enough stay shuffled.
    cells.sort_by_key(|&cell| Reverse(remoteness(cell, starts, rules)));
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
pub(super) fn star(map: &Map, starts: &[Cell], chance: &mut Chance) -> Option<Cell> {
    let passable = |cell: Cell| !map[cell].is_permanent() && map[cell] != Tile::Finish;
    let distances = Distances::new(map.size(), *starts.first()?, Edges::Closed, passable);
    let cells: Vec<Cell> =
        free_cells(map, starts).filter(|&cell| distances.steps(cell).is_some()).collect();
    chance.pick(&cells)
}

fn free_cells(map: &Map, starts: &[Cell]) -> impl Iterator<Item = Cell> {
    map.cells_where(Tile::is_vacant).filter(|cell| !starts.contains(cell))
}

/// The cells that a random enemy of the first round may start on, with one seed or another.
pub(super) fn possible_cells(map: &Map, base: Cell, rules: &Rules) -> impl Iterator<Item = Cell> {
    let cells = move || {
        map.cells_where(Tile::is_vacant).map(move |cell| (cell, remoteness(cell, &[base], rules)))
    };
    let mut ranks: Vec<_> = cells().map(|(_, rank)| Reverse(rank)).collect();
    let last_taken = ranks.len().min(rules.random_enemies as usize).checked_sub(1);
    let least = last_taken.map_or(i32::MAX, |last| ranks.select_nth_unstable(last).1.0);
    cells().filter(move |&(_, rank)| rank >= least).map(|(cell, _)| cell)
}

/// How far a cell is from the players, up to as far as the rules ask.
fn remoteness(cell: Cell, starts: &[Cell], rules: &Rules) -> i32 {
    starts.iter().map(|&start| cell.rings_to(start)).fold(rules.enemy_distance.0, i32::min)
}
