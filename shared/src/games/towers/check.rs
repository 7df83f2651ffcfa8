use super::{
    geometry::Spot,
    kinds::TowerKind,
    level::{SPEC, Setup},
    road::{Road, is_road},
    tower::{Figures, cells_in_reach},
    waves::Wave,
};
use crate::{
    games::survey::{MOST_ENEMIES, Route, Survey, refuse_errors, tile_problems, wave_problems},
    grid::{Cell, Distances, Edges},
    map::{Census, Tile},
    message,
    problem::Problem,
    text::Message,
    units::Span,
};

/// A map can have thousands of entries.
const MOST_ENTRIES_SHOWN: usize = 16;

pub(crate) fn survey(setup: &Setup) -> Survey {
    let (census, road) = (setup.map.census(), Road::new(&setup.map));
    let mut routes = road.as_ref().map(routes).unwrap_or_default().into_iter();
    let monsters: u64 = setup.waves.iter().map(Wave::monsters).sum();
    Survey {
        problems: problems(setup, &census, road.as_ref()),
        census,
        enemies: monsters.try_into().unwrap_or(u32::MAX),
        route: routes.next(),
        other_routes: routes.collect(),
        ..Survey::default()
    }
}

/// The shortest first.
fn routes(road: &Road) -> Vec<Route> {
    let mut entries = road.entries.clone();
    entries.retain(|&entry| road.steps_from(entry).is_some());
    entries.sort_by_key(|&entry| road.steps_from(entry));
    let route =
        |entry| Route { cells: road.cells_from(entry), walls_to_shoot: 0, edges: Edges::Closed };
    entries.into_iter().take(MOST_ENTRIES_SHOWN).map(route).collect()
}

/// Gives the road, or the first reason why the level cannot be played.
pub(super) fn playable(setup: &Setup) -> Result<Road, Message> {
    let road = Road::new(&setup.map);
    refuse_errors(problems(setup, &setup.map.census(), road.as_ref()))?;
    road.ok_or_else(|| message!("no-finish"))
}

fn problems(setup: &Setup, census: &Census, road: Option<&Road>) -> Vec<Problem> {
    let mut problems = tile_problems(&setup.map, census, &SPEC);
    let cut_off = road
        .into_iter()
        .flat_map(|road| road.entries.iter().filter(|&&cell| road.steps_from(cell).is_none()));
    for &entry in cut_off.take(MOST_ENTRIES_SHOWN) {
        problems.push(Problem::error(message!("road-broken"), Some(entry)));
    }
    if setup.waves.is_empty() {
        problems.push(Problem::error(message!("no-waves"), None));
    }
    for (number, wave) in (1_u32..).zip(&setup.waves) {
        if wave.monsters() > u64::from(MOST_ENEMIES) {
            problems.push(Problem::error(
                message!("crowded-wave", wave = number, most = MOST_ENEMIES),
                None,
            ));
        }
        let entries = wave.0.iter().filter_map(|group| group.entry);
        problems.extend(wave_problems(&setup.map, number, wave.monsters() == 0, entries));
    }
    let rules = setup.rules();
    let towers = TowerKind::ALL.map(|kind| Figures::of(kind, 1, &rules));
    let range = towers.iter().map(|tower| tower.range).max().unwrap_or_default();
    if road.is_some_and(|road| !has_a_site(road, range)) {
        problems.push(Problem::error(message!("nowhere-to-build"), None));
    } else if towers.iter().all(|tower| tower.price > rules.start_points) {
        problems.push(Problem::error(message!("too-few-points"), None));
    }
    if (1..u64::from(rules.lives)).contains(&setup.waves.iter().map(Wave::monsters).sum()) {
        problems.push(Problem::warning(message!("cannot-be-lost"), None));
    }
    problems.sort_by_key(|problem| !problem.is_error());
    problems
}

/// Whether any ground is in range of road that leads to an exit.
fn has_a_site(road: &Road, range: Span) -> bool {
    let (map, leads_out) = (&road.map, |cell: Cell| road.steps_from(cell).is_some());
    let is_in_range = |site: Cell| {
        let is_near = |cell: Cell| (Spot::centre_of(cell) - Spot::centre_of(site)).is_within(range);
        cells_in_reach(site, range, map).any(|cell| leads_out(cell) && is_near(cell))
    };
    // Steps overstate a distance by less than half, which rules out most cells quickly.
    let most_steps = (range.0 * 3 / 2 / Span::CELL.0 + 1) as u32;
    let paved = map.cells_where(is_road).filter(|&cell| leads_out(cell));
    Distances::from_any(map.size(), paved, Edges::Closed, |_| true).is_some_and(|from_road| {
        let is_close =
            |&cell: &Cell| from_road.steps(cell).is_some_and(|steps| steps <= most_steps);
        map.find(Tile::Ground).filter(is_close).any(is_in_range)
    })
}
