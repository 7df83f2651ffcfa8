use super::level::{Setup, TILES, is_vacant, most_of};
use crate::{
    games::battlefield::{MOST_ENEMIES, Route, Survey},
    grid::{Cell, Distances, Edges, Grid},
    map::{Census, Map, Tile},
    message,
    problem::Problem,
    text::Message,
};

pub(crate) fn survey(setup: &Setup) -> Survey {
    let map = &setup.map;
    let Inspection { problems, census, enemies, reach } = inspect(setup);
    let route = ends(map).zip(reach.as_ref()).and_then(|((base, finish), reach)| {
        let edges = reach.edges_to(finish)?;
        Route::open(map, base, finish).or_else(|| Route::by_force(map, base, finish, edges))
    });
    Survey { problems, census, enemies, route, reachable: reach.map(|reach| reach.ever) }
}

/// Gives the cells to start on and to get to, or the first reason why the level cannot be played.
pub(super) fn playable(setup: &Setup) -> Result<(Cell, Cell), Message> {
    let error = inspect(setup).problems.into_iter().find(Problem::is_error);
    match (error, ends(&setup.map)) {
        (None, Some(ends)) => Ok(ends),
        (error, _) => {
            let cause = error.map_or_else(|| message!("no-base"), |error| error.message);
            Err(message!("unplayable", cause = cause))
        }
    }
}

fn ends(map: &Map) -> Option<(Cell, Cell)> {
    map.find(Tile::Base).next().zip(map.find(Tile::Finish).next())
}

struct Inspection {
    problems: Vec<Problem>,
    census: Census,
    enemies: u32,
    reach: Option<Reach>,
}

fn inspect(setup: &Setup) -> Inspection {
    let map = &setup.map;
    let census = map.census();
    let mut problems = tile_problems(map, &census);

    let wanted = setup.tuning.rules().random_enemies;
    let room =
        Tile::ALL.into_iter().filter(|&tile| is_vacant(tile)).map(|tile| census.of(tile)).sum();
    let enemies = census.of(Tile::WhiteTank) + census.of(Tile::RedTank) + wanted.min(room);
    if enemies > MOST_ENEMIES {
        problems.push(Problem::error(
            message!("too-many-enemies", count = enemies, most = MOST_ENEMIES),
            None,
        ));
    }
    if wanted > room {
        problems.push(Problem::warning(
            message!("no-room-for-enemies", wanted = wanted, room = room),
            None,
        ));
    }

    let reach = map.find(Tile::Base).next().map(|base| Reach::new(map, base, wanted.min(room) > 0));
    if let Some((reach, finish)) = reach.as_ref().zip(map.find(Tile::Finish).next()) {
        match reach.edges_to(finish) {
            Some(Edges::Closed) => {}
            Some(Edges::Open) => {
                problems.push(Problem::warning(message!("finish-beyond-edges"), Some(finish)));
            }
            None => problems.push(Problem::error(message!("finish-sealed"), Some(finish))),
        }
    }
    problems.sort_by_key(|problem| !problem.is_error());
    Inspection { problems, census, enemies, reach }
}

fn tile_problems(map: &Map, census: &Census) -> Vec<Problem> {
    let first_spare = |tile| map.find(tile).nth(most_of(tile)?);
    let mut problems = Vec::new();
    if census.of(Tile::Base) == 0 {
        problems.push(Problem::error(message!("no-base"), None));
    }
    if census.of(Tile::Finish) == 0 {
        problems.push(Problem::error(message!("no-finish"), None));
    }
    if let Some(cell) = first_spare(Tile::Finish) {
        problems.push(Problem::error(
            message!("extra-finish", count = census.of(Tile::Finish)),
            Some(cell),
        ));
    }
    if let Some(cell) = first_spare(Tile::Base) {
        problems.push(Problem::warning(
            message!("extra-base", count = census.of(Tile::Base)),
            Some(cell),
        ));
    }
    for tile in Tile::ALL.into_iter().filter(|tile| !TILES.contains(tile) && census.of(*tile) > 0) {
        let message = message!("foreign-tile", tile = tile.label(), count = census.of(tile));
        problems.push(Problem::error(message, map.find(tile).next()));
    }
    problems
}

/// Where the player can get to, shooting concrete as needed.
struct Reach {
    within_edges: Grid<bool>,
    ever: Grid<bool>,
}

impl Reach {
    fn new(map: &Map, base: Cell, has_random_enemies: bool) -> Self {
        let reached = |edges| {
            Distances::new(map.size(), base, edges, |cell| !map[cell].is_permanent()).reached()
        };
        let within_edges = reached(Edges::Closed);
        // Shells cross hedgehogs and clear concrete, so only a tank behind solid walls is out of reach.
        let shelled = Distances::new(map.size(), base, Edges::Closed, |cell| {
            !(map[cell].is_permanent() && map[cell].stops_shells())
        });
        let may_hold_enemy = |tile: Tile| tile.is_tank() || (has_random_enemies && is_vacant(tile));
        let edges_can_open =
            map.cells_where(may_hold_enemy).any(|cell| shelled.steps(cell).is_some());
        let ever = if edges_can_open { reached(Edges::Open) } else { within_edges.clone() };
        Self { within_edges, ever }
    }

    /// How the edges must be for the player to get to `cell`.
    fn edges_to(&self, cell: Cell) -> Option<Edges> {
        self.ever[cell].then_some(if self.within_edges[cell] { Edges::Closed } else { Edges::Open })
    }
}
