use super::{
    kinds::TowerKind,
    level::{SPEC, Setup},
    road::{Road, is_road},
    tower::Figures,
    waves::Wave,
};
use crate::{
    games::survey::{MOST_ENEMIES, Route, Survey, refuse_errors, tile_problems},
    grid::{Distances, Edges},
    map::{Census, Map, Tile},
    message,
    problem::Problem,
    text::Message,
    units::Span,
};

pub fn survey(setup: &Setup) -> Survey {
    let (census, road) = (setup.map.census(), Road::new(&setup.map));
    let route = road.as_ref().and_then(|road| {
        let ways = road.entries.iter().filter_map(|&entry| Some((road.steps_from(entry)?, entry)));
        let (_, nearest) = ways.min_by_key(|&(steps, _)| steps)?;
        Some(Route { cells: road.cells_from(nearest), walls_to_shoot: 0, edges: Edges::Closed })
    });
    let monsters: u64 = setup.waves.iter().map(Wave::monsters).sum();
    Survey {
        problems: problems(setup, &census, road.as_ref()),
        census,
        enemies: monsters.try_into().unwrap_or(u32::MAX),
        route,
        reachable: None,
    }
}

/// Gives the road, or the first reason why the level cannot be played.
pub(super) fn playable(setup: &Setup) -> Result<Road, Message> {
    let road = Road::new(&setup.map);
    refuse_errors(problems(setup, &setup.map.census(), road.as_ref()))?;
    road.ok_or_else(|| message!("no-finish"))
}

fn problems(setup: &Setup, census: &Census, road: Option<&Road>) -> Vec<Problem> {
    let mut problems = tile_problems(&setup.map, census, &SPEC);
    let cut_off =
        road.and_then(|road| road.entries.iter().find(|&&cell| road.steps_from(cell).is_none()));
    if let Some(&entry) = cut_off {
        problems.push(Problem::error(message!("road-broken"), Some(entry)));
    }
    if setup.waves.is_empty() {
        problems.push(Problem::error(message!("no-waves"), None));
    }
    for (number, wave) in (1_u32..).zip(&setup.waves) {
        if wave.monsters() == 0 {
            problems.push(Problem::error(message!("empty-wave", wave = number), None));
        } else if wave.monsters() > u64::from(MOST_ENEMIES) {
            problems.push(Problem::error(
                message!("crowded-wave", wave = number, most = MOST_ENEMIES),
                None,
            ));
        }
        let mut entries = wave.0.iter().filter_map(|group| group.entry);
        if let Some(cell) = entries.find(|&cell| setup.map.get(cell) != Some(Tile::Entry)) {
            let message = message!("entry-gone", wave = number, cell = cell.to_string());
            problems.push(Problem::error(
                message,
                Some(cell).filter(|&cell| setup.map.size().contains(cell)),
            ));
        }
    }
    let rules = setup.rules();
    let towers = TowerKind::ALL.map(|kind| Figures::of(kind, 1, &rules));
    let range = towers.iter().map(|tower| tower.range).max().unwrap_or_default();
    if census.of(Tile::Entry) > 0 && !has_a_site(&setup.map, range) {
        problems.push(Problem::error(message!("nowhere-to-build"), None));
    } else if towers.iter().all(|tower| tower.price > rules.points) {
        problems.push(Problem::error(message!("too-few-points"), None));
    }
    problems.sort_by_key(|problem| !problem.is_error());
    problems
}

/// Whether any ground may be in range of the road. Steps overstate a distance by less than half.
fn has_a_site(map: &Map, range: Span) -> bool {
    let most_steps = (range.0 * 3 / 2 / Span::CELL.0 + 1) as u32;
    let from_road =
        Distances::from_any(map.size(), map.cells_where(is_road), Edges::Closed, |_| true);
    from_road.is_some_and(|from_road| {
        map.find(Tile::Ground)
            .any(|cell| from_road.steps(cell).is_some_and(|steps| steps <= most_steps))
    })
}
