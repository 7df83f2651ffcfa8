use super::{
    deploy,
    exposure::Exposure,
    level::{SPEC, Setup},
    rules::Rules,
};
use crate::{
    games::{
        battlefield::within_drive,
        survey::{MOST_ENEMIES, Route, Survey, refuse_errors, tile_problems},
    },
    grid::{Cell, Direction, Distances, Edges, Grid},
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
    Survey {
        problems,
        census,
        enemies,
        route,
        other_routes: Vec::new(),
        reachable: reach.map(|reach| reach.ever),
    }
}

/// What a round needs to know of a level that can be played.
pub(super) struct Playable {
    pub(super) base: Cell,
    pub(super) finish: Cell,
    /// Only if the finish lies beyond the edges, so that an enemy has to be destroyed.
    pub(super) exposure: Option<Exposure>,
}

/// Fails with the first reason why the level cannot be played.
pub(super) fn playable(setup: &Setup) -> Result<Playable, Message> {
    let Inspection { problems, reach, .. } = inspect(setup);
    refuse_errors(problems)?;
    let (base, finish) = ends(&setup.map).ok_or_else(|| message!("no-base"))?;
    let exposure = reach.filter(|reach| !reach.within_edges[finish]).map(|reach| reach.exposure);
    Ok(Playable { base, finish, exposure })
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
    let mut problems = tile_problems(map, &census, &SPEC);

    let rules = setup.tuning.rules();
    let wanted = rules.random_enemies;
    let room =
        Tile::ALL.into_iter().filter(|&tile| tile.is_vacant()).map(|tile| census.of(tile)).sum();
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

    let reach = map.find(Tile::Base).next().map(|base| Reach::new(map, base, &rules));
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

/// Where the player can get to, shooting concrete as needed.
struct Reach {
    within_edges: Grid<bool>,
    exposure: Exposure,
    ever: Grid<bool>,
}

impl Reach {
    fn new(map: &Map, base: Cell, rules: &Rules) -> Self {
        let within_edges = within_drive(map, base);
        let exposure = Exposure::new(map, &within_edges);
        let mut enemies = deploy::painted(map).chain(deploy::possible_places(map, base, rules));
        let ever = if enemies.any(|(cell, kind)| exposure.covers(cell, kind, rules)) {
            over_open_edges(map, base, &exposure.within_shot)
        } else {
            within_edges.clone()
        };
        Self { within_edges, exposure, ever }
    }

    /// How the edges must be for the player to get to `cell`.
    fn edges_to(&self, cell: Cell) -> Option<Edges> {
        self.ever[cell].then_some(if self.within_edges[cell] { Edges::Closed } else { Edges::Open })
    }
}

/// Where the player can get to once the edges are open. Concrete just beyond an edge gives way only
/// if it is `exposed` to fire from this side.
fn over_open_edges(map: &Map, base: Cell, exposed: &Grid<bool>) -> Grid<bool> {
    let (size, last) = (map.size(), map.size().last_cell());
    let is_passable = |cell: Cell| !map[cell].is_permanent();
    let mut reach = Distances::new(size, base, Edges::Closed, is_passable);
    let rims = [
        (Direction::Up, Cell::default(), Cell { row: 0, ..last }),
        (Direction::Down, Cell { column: 0, ..last }, last),
        (Direction::Left, Cell::default(), Cell { column: 0, ..last }),
        (Direction::Right, Cell { row: 0, ..last }, last),
    ];
    let way_on = |reach: &Distances| {
        let crossings = rims
            .iter()
            .flat_map(|&(way, first, last)| first.through(last).map(move |cell| (cell, way)));
        crossings
            .filter(|&(cell, _)| reach.steps(cell).is_some())
            .map(|(cell, way)| (size.wrap(cell.step(way)), way))
            .find(|&(next, way)| {
                reach.steps(next).is_none() && (map.can_be_forced(next, way) || exposed[next])
            })
    };
    while let Some((cell, _)) = way_on(&reach) {
        reach.add_origin(cell, is_passable);
    }
    reach.reached()
}
