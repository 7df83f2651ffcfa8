use super::level::{SPEC, Setup};
use crate::{
    games::{
        battlefield::{in_line_of_fire, within_drive, within_shot},
        survey::{Route, Survey, refuse_errors, tile_problems},
    },
    grid::{Cell, Distances, Edges},
    map::{Census, Map, Tile},
    message,
    problem::Problem,
    text::Message,
};

pub(crate) fn survey(setup: &Setup) -> Survey {
    let map = &setup.map;
    let census = map.census();
    let flag = map.find(Tile::Flag).next();
    let attack = flag.map(|flag| attack_routes(map, flag));
    let reachable = map.find(Tile::Base).next().map(|base| {
        let mut reached = within_drive(map, base);
        if let Some(attack) = attack.as_ref().filter(|attack| nearest_entry(map, attack).is_some())
        {
            reached.merge(&attack.reached(), |by_player, by_enemy| by_player || by_enemy);
        }
        reached
    });
    let route = flag.zip(attack.as_ref()).and_then(|(flag, attack)| {
        let open = Distances::new(map.size(), flag, Edges::Closed, |cell| !map[cell].stops_tanks());
        match nearest_entry(map, &open) {
            Some(entry) => Route::open(map, entry, flag),
            None => Route::by_force(map, nearest_entry(map, attack)?, flag, Edges::Closed),
        }
    });
    Survey {
        problems: problems(map, &census, attack.as_ref()),
        census,
        enemies: setup.rules().enemies,
        other_routes: Vec::new(),
        route,
        reachable,
    }
}

/// The attackers' ways to the flag. They shoot through concrete.
pub(super) fn attack_routes(map: &Map, flag: Cell) -> Distances {
    Distances::new(map.size(), flag, Edges::Closed, |cell| !map[cell].is_permanent())
}

/// Gives the base and the flag, or the first reason why the level cannot be played.
pub(super) fn playable(setup: &Setup) -> Result<(Cell, Cell), Message> {
    let map = &setup.map;
    refuse_errors(problems(map, &map.census(), None))?;
    map.find(Tile::Base).next().zip(map.find(Tile::Flag).next()).ok_or_else(|| message!("no-base"))
}

fn nearest_entry(map: &Map, routes: &Distances) -> Option<Cell> {
    let reaching = map.find(Tile::Entry).filter_map(|entry| Some((routes.steps(entry)?, entry)));
    reaching.min_by_key(|&(steps, _)| steps).map(|(_, entry)| entry)
}

fn problems(map: &Map, census: &Census, attack: Option<&Distances>) -> Vec<Problem> {
    let mut problems = tile_problems(map, census, &SPEC);
    let first_entry =
        |is_it: &dyn Fn(Cell) -> bool| map.find(Tile::Entry).find(|&entry| is_it(entry));
    let exposed = map
        .find(Tile::Base)
        .next()
        .map(|base| within_shot(map, &in_line_of_fire(map, &within_drive(map, base))));
    if let Some(entry) = exposed.and_then(|exposed| first_entry(&|entry| !exposed[entry])) {
        problems.push(Problem::error(message!("entry-sealed"), Some(entry)));
    } else if let Some(entry) =
        attack.and_then(|attack| first_entry(&|entry| attack.steps(entry).is_none()))
    {
        problems.push(Problem::warning(message!("flag-unreachable"), Some(entry)));
    }
    problems.sort_by_key(|problem| !problem.is_error());
    problems
}
