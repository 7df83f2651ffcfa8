//! The checks that are the same for each game on a grid, and what they find.

use serde::{Deserialize, Serialize};

use super::{
    battlefield::{Ground, Step},
    spec::Spec,
};
use crate::{
    grid::{Cell, Direction, Distances, Edges, Grid},
    map::{Census, Map, Tile},
    message,
    problem::Problem,
    text::Message,
};

/// The most enemies that a level may have at once.
pub const MOST_ENEMIES: u32 = 2000;

/// What can be told about a grid level without playing it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    pub problems: Vec<Problem>,
    pub census: Census,
    pub enemies: u32,
    pub route: Option<Route>,
    /// From further entries of a road, or of the second player.
    pub other_routes: Vec<Route>,
    /// What the route does on its way, in order.
    pub steps: Vec<Step>,
    /// Where a player can get to and then no longer win, if anywhere.
    pub dead_ends: Option<Grid<bool>>,
    /// Where the player can ever get to. Missing if the player has nowhere to start.
    pub reachable: Option<Grid<bool>>,
}

impl Survey {
    pub fn is_playable(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }

    /// The route in a few words.
    pub fn route_summary(&self) -> Message {
        match &self.route {
            None => message!("route-none"),
            Some(route) if route.is_open() => message!("route-open", steps = route.steps()),
            Some(route) if route.edges == Edges::Open => {
                message!("route-over-edges", steps = route.steps())
            }
            Some(route) => {
                message!("route-shooting", steps = route.steps(), walls = route.walls_to_shoot)
            }
        }
    }
}

/// A way across the map, with both of its ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub cells: Vec<Cell>,
    pub walls_to_shoot: usize,
    pub edges: Edges,
}

impl Route {
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// Whether it takes no shooting and crosses no edge.
    pub fn is_open(&self) -> bool {
        self.walls_to_shoot == 0 && self.edges == Edges::Closed
    }

    /// The way that `routes` lead from a cell. It keeps straight where it can.
    pub(crate) fn along(ground: Ground<'_>, routes: &Distances, from: Cell) -> Option<Self> {
        routes.steps(from)?;
        let (mut route, mut heading) = (Self::starting_at(from), Direction::Up);
        while let Some(way) = ground.way_along(routes, route.end(), heading) {
            let end = ground.drive_over(route.end(), way, |tile| !tile.is_permanent())?;
            route.add_drive(ground, way, end);
            heading = way;
        }
        Some(route)
    }

    pub(crate) fn starting_at(cell: Cell) -> Self {
        Self { cells: vec![cell], walls_to_shoot: 0, edges: Edges::Closed }
    }

    pub(crate) fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// Adds each cell of a drive that ends in `end`, over ice or through a teleport.
    pub(crate) fn add_drive(&mut self, ground: Ground<'_>, way: Direction, end: Cell) {
        let (size, next) = (ground.map.size(), self.end().step(way));
        if !size.contains(next) {
            self.edges = Edges::Open;
        }
        let goes_on = |cell: Cell| cell != end && ground.fixtures.exit_from(cell).is_none();
        let onward = |&cell: &Cell| goes_on(cell).then(|| cell.step(way));
        self.cells.extend(std::iter::successors(Some(size.wrap(next)), onward));
        if self.end() != end {
            self.cells.push(end);
        }
        self.walls_to_shoot += usize::from(ground.map[end] == Tile::Concrete);
    }
}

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

/// What can be wrong with the wave of this `number` in any game. `entries` are those that its groups name.
pub(crate) fn wave_problems(
    map: &Map,
    number: u32,
    is_empty: bool,
    mut entries: impl Iterator<Item = Cell>,
) -> impl Iterator<Item = Problem> {
    let empty = is_empty.then(|| Problem::error(message!("empty-wave", wave = number), None));
    let gone = entries.find(|&cell| map.get(cell) != Some(Tile::Entry)).map(|cell| {
        let message = message!("entry-gone", wave = number, cell = cell.to_string());
        Problem::error(message, Some(cell).filter(|&cell| map.size().contains(cell)))
    });
    empty.into_iter().chain(gone)
}
