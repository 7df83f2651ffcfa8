//! Where the random enemies and the star are when a round starts.

use std::cmp::Reverse;

use super::{
    bushes::Bushes, check, exposure::Exposure, groundwork::Groundwork, level::Setup,
    orders::Orders, rules::Rules,
};
use crate::{
    chance::Chance,
    games::{
        battlefield::{Ground, Players, TankKind},
        objects::{Colour, Thing},
    },
    grid::{Cell, Distances, Edges},
    map::Tile,
    message,
    text::Message,
};

/// All of a start that no seed changes. On a large map that is most of its work, so a trial does it once.
pub(super) struct Deployment<'a> {
    pub(super) groundwork: Groundwork<'a>,
    pub(super) seats: Players,
    /// Each player's tank and first cell.
    pub(super) starts: Vec<(TankKind, Cell)>,
    pub(super) finish: Cell,
    pub(super) bushes: Bushes,
    /// With one, at least one enemy is within it, and each random one if all must be destroyed.
    exposure: Option<Exposure>,
    enemy_cells: Vec<Cell>,
    star_cells: Vec<Cell>,
}

impl<'a> Deployment<'a> {
    pub(super) fn new(setup: &'a Setup, seats: Players) -> Result<Self, Message> {
        let groundwork = Groundwork::new(setup);
        let exposure = check::playable(&groundwork)?;
        let seats = seats.max(setup.players);
        let (starts, finish) =
            groundwork.starts(seats).zip(groundwork.finish()).ok_or_else(|| message!("no-base"))?;
        let cells: Vec<Cell> = starts.iter().map(|&(_, cell)| cell).collect();
        let mut enemy_cells: Vec<Cell> = free_cells(&groundwork, &cells).collect();
        if let Some(exposure) = exposure.as_ref().filter(|_| setup.goals.destroy_all) {
            let covers =
                |cell, colour| exposure.covers(&Orders::usual(cell, colour, &groundwork.rules));
            enemy_cells.retain(|&cell| Colour::ALL.into_iter().all(|colour| covers(cell, colour)));
        }
        let (star_cells, bushes) =
            (star_cells(&groundwork, &cells), Bushes::of(&groundwork.terrain));
        Ok(Self { groundwork, seats, starts, finish, bushes, exposure, enemy_cells, star_cells })
    }

    pub(super) fn star(&self, chance: &mut Chance) -> Option<Cell> {
        let Groundwork { fixtures, rules, .. } = &self.groundwork;
        let is_placed = fixtures.all().iter().any(|fixture| fixture.thing == Thing::Star);
        // It is drawn even where there is none, so that the enemies of a seed do not depend on the star.
        chance.pick(&self.star_cells).filter(|_| rules.star_lives > 0 && !is_placed)
    }

    /// Those of round `round`, which counts from 1.
    pub(super) fn random_enemies(&self, round: u32, chance: &mut Chance) -> Vec<Orders> {
        let Groundwork { rules, orders: placed, .. } = &self.groundwork;
        let room_to_grow =
            rules.most_round_enemies.saturating_sub(placed.len() as u32 + rules.random_enemies);
        let wanted = rules.random_enemies
            + rules.enemies_per_round.saturating_mul(round - 1).min(room_to_grow);
        let mut cells = self.shuffled_cells(chance);
        let colours: Vec<_> = random_colours(wanted.min(cells.len() as u32), rules).collect();
        if let Some(exposure) = &self.exposure {
            let is_exposed = |cell, colour| exposure.covers(&Orders::usual(cell, colour, rules));
            if !placed.iter().any(|tank| exposure.covers(tank))
                && !cells.iter().zip(&colours).any(|(&cell, &colour)| is_exposed(cell, colour))
            {
                expose_one(&mut cells, &colours, is_exposed);
            }
        }
        cells
            .iter()
            .zip(colours)
            .map(|(&cell, colour)| Orders::usual(cell, colour, rules))
            .collect()
    }

    /// Those that are too near a player come last, the nearest at the very end.
    fn shuffled_cells(&self, chance: &mut Chance) -> Vec<Cell> {
        let (rules, mut cells) = (&self.groundwork.rules, self.enemy_cells.clone());
        chance.shuffle(&mut cells);
        let starts: Vec<Cell> = self.starts.iter().map(|&(_, cell)| cell).collect();
        let remoteness = |cell: &Cell| remoteness(*cell, &starts, rules);
        let mut near: Vec<Cell> =
            cells.extract_if(.., |cell| remoteness(cell) < rules.enemy_distance.0).collect();
        near.sort_by_key(|cell| Reverse(remoteness(cell)));
        cells.append(&mut near);
        cells
    }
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

/// Those that the first player can get to and back from, without ending the round on the way.
fn star_cells(groundwork: &Groundwork<'_>, starts: &[Cell]) -> Vec<Cell> {
    let Groundwork { terrain, fixtures, .. } = groundwork;
    let ground = Ground::new(terrain, fixtures, Edges::Closed);
    let passable = |cell: Cell| {
        let tile = terrain[cell];
        !tile.is_permanent() && tile != Tile::Finish && ground.is_firm(cell)
    };
    let distances = Distances::new(terrain.size(), starts[0], Edges::Closed, passable);
    let is_free = |&cell: &Cell| {
        !starts.contains(&cell) && fixtures.at(cell).is_none() && distances.steps(cell).is_some()
    };
    terrain.cells_where(Tile::is_vacant).filter(is_free).collect()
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
