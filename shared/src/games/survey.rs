//! The checks that are the same for each game on a grid, and what they find.

use pathfinding::prelude::astar;
use serde::{Deserialize, Serialize};

use super::spec::Spec;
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    pub problems: Vec<Problem>,
    pub census: Census,
    pub enemies: u32,
    pub route: Option<Route>,
    /// From further entries of a road.
    pub other_routes: Vec<Route>,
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

    /// The shortest way that takes no shooting and crosses no edge.
    pub(crate) fn open(map: &Map, from: Cell, to: Cell) -> Option<Self> {
        let distances =
            Distances::new(map.size(), to, Edges::Closed, |cell| !map[cell].stops_tanks());
        let cells = distances.route_from(from, |same_way| same_way)?;
        Some(Self { cells, walls_to_shoot: 0, edges: Edges::Closed })
    }

    /// A short way that shoots through concrete where going around would be much longer.
    pub(crate) fn by_force(map: &Map, from: Cell, to: Cell, edges: Edges) -> Option<Self> {
        const STEPS_WORTH_A_SHOT: i32 = 4;
        let size = map.size();
        let onward = |&cell: &Cell| {
            let next = move |way| {
                size.neighbour(cell, way, edges).filter(|&next| map.can_be_forced(next, way))
            };
            Direction::ALL.into_iter().filter_map(next).map(|next| {
                (next, if map[next] == Tile::Concrete { STEPS_WORTH_A_SHOT } else { 1 })
            })
        };
        let (cells, _) =
            astar(&from, onward, |&cell| size.wrapped_steps(cell, to), |&cell| cell == to)?;
        let walls_to_shoot = cells.iter().filter(|&&cell| map[cell] == Tile::Concrete).count();
        Some(Self { cells, walls_to_shoot, edges })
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
