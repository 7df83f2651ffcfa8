use super::level::{SPEC, Setup};
use crate::{
    games::{
        battlefield::{
            Ground, Players, TankKind, in_line_of_fire,
            solver::{Effort, Layout, Puzzle, Reach},
            starts, within_shot,
        },
        objects::{Fixtures, ObjectCheck},
        survey::{MOST_ENEMIES, Route, Survey, refuse_errors, tile_problems, wave_problems},
    },
    grid::{Cell, Distances, Edges, Grid},
    map::{Census, Map, Tile},
    message,
    problem::Problem,
    text::Message,
};

/// A level made ready, for the check and for a game alike.
pub(super) struct Groundwork {
    /// With doors and switches as metal.
    pub(super) terrain: Map,
    pub(super) fixtures: Fixtures,
    census: Census,
    problems: Vec<Problem>,
    /// Missing without a base.
    reach: Option<Reach>,
}

impl Groundwork {
    pub(super) fn new(setup: &Setup) -> Self {
        let census = setup.map.census();
        let ObjectCheck { problems: of_objects, terrain, fixtures, .. } =
            ObjectCheck::new(&setup.map, &setup.objects, SPEC.takes);
        let mut problems = tile_problems(&setup.map, &census, &SPEC);
        problems.extend(of_objects);
        for (number, wave) in (1..).zip(&setup.waves) {
            let entries = wave.0.iter().filter_map(|group| group.entry);
            problems.extend(wave_problems(&setup.map, number, wave.tanks() == 0, entries));
        }
        if setup.enemies() > MOST_ENEMIES {
            let cause = message!("too-many-enemies", count = setup.enemies(), most = MOST_ENEMIES);
            problems.push(Problem::error(cause, None));
        }
        let mut groundwork = Self { terrain, fixtures, census, problems, reach: None };
        groundwork.reach = groundwork.find_reach(setup.players);
        let sealed = groundwork.sealed_entry();
        groundwork
            .problems
            .extend(sealed.map(|it| Problem::error(message!("entry-sealed"), Some(it))));
        groundwork
    }

    /// Each player's tank and first cell, and the flag, or the first reason why the level cannot be played.
    pub(super) fn playable(
        &self,
        players: Players,
    ) -> Result<(Vec<(TankKind, Cell)>, Cell), Message> {
        refuse_errors(self.problems.clone())?;
        self.starts(players).zip(self.flag()).ok_or_else(|| message!("no-base"))
    }

    fn flag(&self) -> Option<Cell> {
        self.terrain.find(Tile::Flag).next()
    }

    fn starts(&self, players: Players) -> Option<Vec<(TankKind, Cell)>> {
        let base = self.terrain.find(Tile::Base).next()?;
        Some(starts(&self.terrain, base, players, |cell| self.fixtures.at(cell).is_some()))
    }

    /// Without the doors that the players can open.
    fn ground(&self) -> Ground<'_> {
        let map = self.reach.as_ref().map_or(&self.terrain, |reach| &reach.map);
        Ground::new(map, &self.fixtures, Edges::Closed)
    }

    fn find_reach(&self, players: Players) -> Option<Reach> {
        reach_from(self.ground(), self.starts(players)?.iter().map(|&(_, cell)| cell).collect())
    }

    fn sealed_entry(&self) -> Option<Cell> {
        let exposed = exposed_to(self.reach.as_ref()?, &self.fixtures);
        self.terrain.find(Tile::Entry).find(|&entry| !exposed[entry])
    }

    fn nearest_entry(&self, routes: &Distances) -> Option<Cell> {
        let entries = self.terrain.find(Tile::Entry);
        let reaching = entries.filter_map(|entry| Some((routes.steps(entry)?, entry)));
        reaching.min_by_key(|&(steps, _)| steps).map(|(_, entry)| entry)
    }
}

pub(super) fn reach_from(ground: Ground<'_>, starts: Vec<Cell>) -> Option<Reach> {
    let puzzle = Puzzle {
        ground,
        starts,
        finish: None,
        quarries: Vec::new(),
        strays: None,
        needs_all_destroyed: false,
    };
    Layout::new(&puzzle).reach(Edges::Closed, &Effort::thorough()).ok()
}

/// The cells from which an enemy can ever come under the players' fire.
pub(super) fn exposed_to(reach: &Reach, fixtures: &Fixtures) -> Grid<bool> {
    let ground = Ground::new(&reach.map, fixtures, Edges::Closed);
    within_shot(ground, &in_line_of_fire(&reach.map, &reach.cells))
}

pub(crate) fn survey(setup: &Setup) -> Survey {
    let groundwork = Groundwork::new(setup);
    let (ground, flag) = (groundwork.ground(), groundwork.flag());
    let attack = flag.map(|flag| attack_routes(ground, flag));
    let route_by =
        |routes: &Distances| Route::along(ground, routes, groundwork.nearest_entry(routes)?);
    let open = flag.map(|flag| ground.routes_to(flag, |tile| !tile.stops_tanks()));
    let route = open.as_ref().and_then(route_by).or_else(|| route_by(attack.as_ref()?));

    let mut problems = groundwork.problems.clone();
    let is_cut_off = |&entry: &Cell| attack.as_ref().is_some_and(|it| it.steps(entry).is_none());
    if problems.iter().all(|problem| problem.code() != "entry-sealed") {
        let entry = setup.map.find(Tile::Entry).find(is_cut_off);
        problems.extend(entry.map(|it| Problem::warning(message!("flag-unreachable"), Some(it))));
    }
    problems.sort_by_key(|problem| !problem.is_error());

    let mut reachable = groundwork.reach.as_ref().map(|reach| reach.cells.clone());
    if let Some((reachable, attack)) = reachable.as_mut().zip(attack).filter(|_| route.is_some()) {
        reachable.merge(&attack.reached(), |by_player, by_enemy| by_player || by_enemy);
    }
    let census = groundwork.census;
    Survey { problems, census, enemies: setup.enemies(), route, reachable, ..Survey::default() }
}

/// The attackers' ways to the flag. They shoot through concrete.
pub(super) fn attack_routes(ground: Ground<'_>, flag: Cell) -> Distances {
    ground.routes_to(flag, |tile| !tile.is_permanent())
}
