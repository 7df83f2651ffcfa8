//! Where the random enemies and the star are when a round starts.

use std::cmp::Reverse;

use super::{exposure::Exposure, groundwork::Groundwork, orders::Orders, rules::Rules};
use crate::{
    chance::Chance,
    games::{
        battlefield::Ground,
        objects::{Colour, Thing},
    },
    grid::{Cell, Distances, Edges},
    map::Tile,
};

/// Those of round `round`, which counts from 1. With an `exposure`, at least one enemy is within it, and each
/// of these if all must be destroyed.
pub(super) fn random_enemies(
    groundwork: &Groundwork<'_>,
    starts: &[Cell],
    round: u32,
    exposure: Option<&Exposure>,
    chance: &mut Chance,
) -> Vec<Orders> {
    let Groundwork { rules, orders: placed, .. } = groundwork;
    let room_to_grow =
        rules.most_round_enemies.saturating_sub(placed.len() as u32 + rules.random_enemies);
    let wanted =
        rules.random_enemies + rules.enemies_per_round.saturating_mul(round - 1).min(room_to_grow);
    let is_exposed =
        |cell, colour| exposure.is_none_or(|it| it.covers(&Orders::usual(cell, colour, rules)));
    let mut cells: Vec<Cell> = free_cells(groundwork, starts).collect();
    if groundwork.setup.goals.destroy_all {
        cells.retain(|&cell| Colour::ALL.into_iter().all(|colour| is_exposed(cell, colour)));
    }
    chance.shuffle(&mut cells);
    // The sort is stable, so all the cells that are far enough stay shuffled.
    cells.sort_by_key(|&cell| Reverse(remoteness(cell, starts, rules)));
    let colours: Vec<_> = random_colours(wanted.min(cells.len() as u32), rules).collect();
    if exposure.is_some_and(|exposure| !placed.iter().any(|tank| exposure.covers(tank)))
        && !cells.iter().zip(&colours).any(|(&cell, &colour)| is_exposed(cell, colour))
    {
        expose_one(&mut cells, &colours, is_exposed);
    }
    cells
        .into_iter()
        .zip(colours)
        .map(|(cell, colour)| Orders::usual(cell, colour, rules))
        .collect()
}

pub(super) fn random_colours(count: u32, rules: &Rules) -> impl Iterator<Item = Colour> {
    let reds = rules.red_share.of(count);
    (0..count).map(move |nth| if nth < reds { Colour::Red } else { Colour::White })
}

/// Gives one of the tanks the first of all `cells` where it is exposed.
fn expose_one(cells: &mut [Cell], colours: &[Colour], is_exposed: impl Fn(Cell, Colour) -> bool) {
    let first_of_each = Colour::ALL.map(|wanted| colours.iter().position(|&it| it == wanted));
    let moves = first_of_each.into_iter().flatten().filter_map(|tank| {
        Some((cells.iter().position(|&cell| is_exposed(cell, colours[tank]))?, tank))
    });
    if let Some((cell, tank)) = moves.min() {
        cells.swap(cell, tank);
    }
}

/// A cell that the player can get to and back from, without ending the round on the way.
pub(super) fn star(
    groundwork: &Groundwork<'_>,
    starts: &[Cell],
    chance: &mut Chance,
) -> Option<Cell> {
    let Groundwork { terrain, fixtures, rules, .. } = groundwork;
    let ground = Ground::new(terrain, fixtures, Edges::Closed);
    let passable = |cell: Cell| {
        let tile = terrain[cell];
        !tile.is_permanent() && tile != Tile::Finish && ground.is_firm(cell)
    };
    let distances = Distances::new(terrain.size(), *starts.first()?, Edges::Closed, passable);
    let is_free = |&cell: &Cell| {
        !starts.contains(&cell) && fixtures.at(cell).is_none() && distances.steps(cell).is_some()
    };
    let cells: Vec<Cell> = terrain.cells_where(Tile::is_vacant).filter(is_free).collect();
    // It is drawn even where there is none, so that the enemies of a seed do not depend on the star.
    let is_placed = fixtures.all().iter().any(|fixture| fixture.thing == Thing::Star);
    chance.pick(&cells).filter(|_| rules.star_lives > 0 && !is_placed)
}

fn free_cells(groundwork: &Groundwork<'_>, starts: &[Cell]) -> impl Iterator<Item = Cell> {
    groundwork.vacancies.cells_where(|is_vacant| is_vacant).filter(|cell| !starts.contains(cell))
}

/// Where a random enemy of the first round may start, with one seed or another, and whether it drives.
pub(super) fn possible_places(groundwork: &Groundwork<'_>, starts: &[Cell]) -> Vec<(Cell, bool)> {
    let rules = &groundwork.rules;
    let cells =
        || free_cells(groundwork, starts).map(|cell| (cell, remoteness(cell, starts, rules)));
    let mut ranks: Vec<_> = cells().map(|(_, rank)| Reverse(rank)).collect();
    let count = ranks.len().min(rules.random_enemies as usize);
    let least = count.checked_sub(1).map_or(i32::MAX, |last| ranks.select_nth_unstable(last).1.0);
    let drives = random_colours(count as u32, rules)
        .any(|colour| Orders::usual(Cell::default(), colour, rules).drives());
    cells().filter(|&(_, rank)| rank >= least).map(|(cell, _)| (cell, drives)).collect()
}

/// How far a cell is from the players, up to as far as the rules ask.
fn remoteness(cell: Cell, starts: &[Cell], rules: &Rules) -> i32 {
    starts.iter().map(|&start| cell.rings_to(start)).fold(rules.enemy_distance.0, i32::min)
}
