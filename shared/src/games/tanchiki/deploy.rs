//! Where the enemies and the star are when a round starts.

use std::cmp::Reverse;

use super::{exposure::Exposure, rules::Rules};
use crate::{
    chance::Chance,
    games::battlefield::{Tank, TankKind},
    grid::{Cell, Direction, Distances, Edges},
    map::{Map, Tile},
};

/// The painted enemies and the random ones of round `round`, which counts from 1. With an
/// `exposure`, at least one of them is within it.
pub(super) fn enemies(
    map: &Map,
    starts: &[Cell],
    rules: &Rules,
    round: u32,
    exposure: Option<&Exposure>,
    chance: &mut Chance,
) -> Vec<Tank> {
    let mut places: Vec<_> = painted(map).collect();

    let room_to_grow =
        rules.most_round_enemies.saturating_sub(places.len() as u32 + rules.random_enemies);
    let wanted =
        rules.random_enemies + rules.enemies_per_round.saturating_mul(round - 1).min(room_to_grow);
    let mut cells: Vec<Cell> = free_cells(map, starts).collect();
    chance.shuffle(&mut cells);
    // The sort is stable, so all the cells that are far enough stay shuffled.
    cells.sort_by_key(|&cell| Reverse(remoteness(cell, starts, rules)));
    let kinds: Vec<_> = random_kinds(wanted.min(cells.len() as u32), rules).collect();
    if let Some(exposure) = exposure {
        let is_exposed = |cell, kind| exposure.covers(cell, kind, rules);
        let random = cells.iter().copied().zip(kinds.iter().copied());
        if !places.iter().copied().chain(random).any(|(cell, kind)| is_exposed(cell, kind)) {
            expose_one(&mut cells, &kinds, is_exposed);
        }
    }
    places.extend(cells.into_iter().zip(kinds));

    let tanks = places.into_iter().map(|(cell, kind)| {
        let armour = if kind == TankKind::Red { rules.red_armour } else { rules.white_armour };
        Tank::new(kind, cell, Direction::Up.turned(chance.below(4) as usize), armour + 1)
    });
    tanks.collect()
}

pub(super) fn painted(map: &Map) -> impl Iterator<Item = (Cell, TankKind)> {
    let of = |tile, kind| map.find(tile).map(move |cell| (cell, kind));
    of(Tile::WhiteTank, TankKind::White).chain(of(Tile::RedTank, TankKind::Red))
}

fn random_kinds(count: u32, rules: &Rules) -> impl Iterator<Item = TankKind> {
    let reds = rules.red_share.of(count);
    (0..count).map(move |nth| if nth < reds { TankKind::Red } else { TankKind::White })
}

/// Gives one of the tanks the first of all `cells` where it is exposed.
fn expose_one(cells: &mut [Cell], kinds: &[TankKind], is_exposed: impl Fn(Cell, TankKind) -> bool) {
    let first_of_each_kind = [TankKind::White, TankKind::Red]
        .map(|wanted| kinds.iter().position(|&kind| kind == wanted));
    let moves = first_of_each_kind.into_iter().flatten().filter_map(|tank| {
        Some((cells.iter().position(|&cell| is_exposed(cell, kinds[tank]))?, tank))
    });
    if let Some((cell, tank)) = moves.min() {
        cells.swap(cell, tank);
    }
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

/// Where a random enemy of the first round may start, with one seed or another, and as what.
pub(super) fn possible_places(
    map: &Map,
    base: Cell,
    rules: &Rules,
) -> impl Iterator<Item = (Cell, TankKind)> {
    let cells = move || {
        map.cells_where(Tile::is_vacant).map(move |cell| (cell, remoteness(cell, &[base], rules)))
    };
    let mut ranks: Vec<_> = cells().map(|(_, rank)| Reverse(rank)).collect();
    let last_taken = ranks.len().min(rules.random_enemies as usize).checked_sub(1);
    let least = last_taken.map_or(i32::MAX, |last| ranks.select_nth_unstable(last).1.0);
    let mut kinds: Vec<_> =
        random_kinds(ranks.len().min(rules.random_enemies as usize) as u32, rules).collect();
    kinds.dedup();
    let far_enough = move || cells().filter(move |&(_, rank)| rank >= least);
    kinds.into_iter().flat_map(move |kind| far_enough().map(move |(cell, _)| (cell, kind)))
}

/// How far a cell is from the players, up to as far as the rules ask.
fn remoteness(cell: Cell, starts: &[Cell], rules: &Rules) -> i32 {
    starts.iter().map(|&start| cell.rings_to(start)).fold(rules.enemy_distance.0, i32::min)
}
