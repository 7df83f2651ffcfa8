//! The checks that are the same for each game's maps.

use crate::{
    games::spec::Spec,
    grid::{Cell, Distances, Edges, Grid},
    map::{Census, Map, Tile},
    message,
    problem::Problem,
    text::Message,
};

/// Tiles that are missing, spare, or of another game.
pub(crate) fn tile_problems(map: &Map, census: &Census, spec: &Spec) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (tile, counts) in spec.needs {
        let (name, count) = (tile.name(), census.of(*tile));
        if (count as usize) < *counts.start() {
            problems.push(Problem::error(message!(format!("no-{name}")), None));
        } else if count as usize > *counts.end() {
            // A spare base is merely unused, while a second goal leaves it unclear what the game is.
            let problem = if *tile == Tile::Base { Problem::warning } else { Problem::error };
            problems.push(problem(
                message!(format!("extra-{name}"), count = count),
                map.find(*tile).nth(*counts.end()),
            ));
        }
    }
    for tile in
        Tile::ALL.into_iter().filter(|tile| !spec.tiles.contains(tile) && census.of(*tile) > 0)
    {
        let message = message!("foreign-tile", tile = tile.label(), count = census.of(tile));
        problems.push(Problem::error(message, map.find(tile).next()));
    }
    problems
}

/// Says why a level with these problems cannot be played, if it cannot.
pub(crate) fn refuse_errors(problems: Vec<Problem>) -> Result<(), Message> {
    match problems.into_iter().find(Problem::is_error) {
        Some(error) => Err(message!("unplayable", cause = error.message)),
        None => Ok(()),
    }
}

/// Where a player can drive, shooting concrete as needed, while the edges are closed.
pub(crate) fn within_drive(map: &Map, base: Cell) -> Grid<bool> {
    Distances::new(map.size(), base, Edges::Closed, |cell| can_be_crossed(map[cell])).reached()
}

fn can_be_crossed(tile: Tile) -> bool {
    !tile.is_permanent() && tile != Tile::Flag
}

/// The cells from which an enemy can drive into the fire of a player who keeps to `driven`.
/// Shells cross hedgehogs and the flag, but only in a straight line. An enemy that reaches the flag
/// has ended the game, so no way leads through it.
pub(crate) fn within_shot(map: &Map, base: Cell, driven: &Grid<bool>) -> Grid<bool> {
    let (size, last) = (map.size(), map.size().last_cell());
    let is_passable = |cell: Cell| can_be_crossed(map[cell]);
    let mut exposed = Distances::new(size, base, Edges::Closed, is_passable);
    let rows = (0..size.height).map(|row| (Cell::new(0, row), Cell::new(last.column, row)));
    let columns = (0..size.width).map(|column| (Cell::new(column, 0), Cell::new(column, last.row)));
    for (first, last) in rows.chain(columns) {
        let line: Vec<Cell> = first.through(last).collect();
        let stretches = line.split(|&cell| map[cell].is_permanent() && map[cell].stops_shells());
        for &cell in stretches.filter(|stretch| stretch.iter().any(|&cell| driven[cell])).flatten()
        {
            if is_passable(cell) && exposed.steps(cell).is_none() {
                exposed.add_origin(cell, is_passable);
            }
        }
    }
    exposed.reached()
}
