//! The check against a plain search of every state, on small random levels.

use std::collections::{BTreeSet, HashMap, HashSet};

use pathfinding::prelude::bfs_reach;

use super::scene::{Scene, level};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::{
        objects::{Colour, Duty, Object, PickupKind, PlacedTank, Signal, Thing},
        tanchiki::{Setup, survey},
    },
    grid::{Cell, Direction},
    map::Tile,
    playtest::Skill,
};

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    cell: Cell,
    /// The cells of the objects that are done and of the concrete that is gone, by row and column.
    done: BTreeSet<(i32, i32)>,
}

impl State {
    fn is_done(&self, cell: Cell) -> bool {
        self.done.contains(&(cell.row, cell.column))
    }

    fn finish(&mut self, cell: Cell) {
        self.done.insert((cell.row, cell.column));
    }
}

/// The rules over again, cell by cell and with no thought for speed. Its tanks are all guards that one hit destroys.
struct Plain<'a>(&'a Setup);

impl Plain<'_> {
    fn thing(&self, cell: Cell) -> Option<&Thing> {
        self.0.objects.iter().find(|object| object.at == cell).map(|object| &object.thing)
    }

    fn tanks(&self) -> impl Iterator<Item = Cell> {
        self.0.objects.iter().filter(|object| object.thing.tank().is_some()).map(|object| object.at)
    }

    fn is_on(&self, signal: Signal, state: &State) -> bool {
        let givers = || self.0.objects.iter().filter(|object| object.thing.gives() == Some(signal));
        givers().count() > 0 && givers().all(|giver| state.is_done(giver.at))
    }

    fn tile(&self, cell: Cell, state: &State) -> Tile {
        match (self.thing(cell), self.0.map[cell]) {
            (Some(Thing::Switch { .. }), _) => Tile::Metal,
            (Some(&Thing::Door { opens_on }), _) if !self.is_on(opens_on, state) => Tile::Metal,
            (_, Tile::Concrete) if state.is_done(cell) => Tile::Ground,
            (_, tile) => tile,
        }
    }

    fn is_won(&self, state: &State) -> bool {
        self.0.map[state.cell] == Tile::Finish
            && (!self.0.goals.destroy_all || self.tanks().all(|tank| state.is_done(tank)))
    }

    fn arrive(&self, cell: Cell, state: &mut State) {
        state.cell = cell;
        match self.thing(cell) {
            Some(Thing::Key { .. }) => state.finish(cell),
            Some(Thing::Pickup { kind: PickupKind::Grenade }) => {
                self.tanks().for_each(|it| state.finish(it));
            }
            _ => {}
        }
    }

    fn drive(&self, mut state: State, way: Direction) -> State {
        let size = self.0.map.size();
        let mut wraps = self.tanks().any(|tank| state.is_done(tank));
        loop {
            let next = size.wrap(state.cell.step(way));
            let is_against = |cell| self.0.map[cell].arrow() == Some(way.turned(2));
            if (next != state.cell.step(way) && !wraps)
                || self.tile(next, &state).stops_tanks()
                || is_against(state.cell)
                || is_against(next)
            {
                return state;
            }
            self.arrive(next, &mut state);
            if let Some(&Thing::Teleport { to }) = self.thing(next) {
                self.arrive(to, &mut state);
                return state;
            }
            if self.0.map[next] != Tile::Ice {
                return state;
            }
            wraps = false;
        }
    }

    /// A shot at each tank in line, and one at the wall behind them.
    fn shots(&self, state: &State, way: Direction) -> Vec<State> {
        let (mut after, mut cell) = (Vec::new(), state.cell.step(way));
        while self.0.map.size().contains(cell) {
            let (tile, thing) = (self.tile(cell, state), self.thing(cell));
            if tile == Tile::Concrete
                || matches!(thing, Some(Thing::Switch { .. } | Thing::Tank(_)))
            {
                let mut next = state.clone();
                next.finish(cell);
                after.push(next);
            }
            if tile.stops_shells() {
                break;
            }
            cell = cell.step(way);
        }
        after
    }

    fn moves(&self, state: &State) -> Vec<State> {
        let ways = Direction::ALL.into_iter().filter(|_| !self.is_won(state));
        ways.flat_map(|way| [self.shots(state, way), vec![self.drive(state.clone(), way)]].concat())
            .collect()
    }

    /// If it can be won, the cells in which it can come to be lost.
    fn dead_ends(&self) -> Option<BTreeSet<(i32, i32)>> {
        let start =
            State { cell: self.0.map.find(Tile::Base).next().unwrap(), done: BTreeSet::new() };
        let states: Vec<State> = bfs_reach(start.clone(), |state| self.moves(state)).collect();
        let mut sources: HashMap<Option<State>, Vec<Option<State>>> = HashMap::new();
        for state in &states {
            for next in
                self.moves(state).into_iter().map(Some).chain(self.is_won(state).then_some(None))
            {
                sources.entry(next).or_default().push(Some(state.clone()));
            }
        }
        let alive: HashSet<State> =
            bfs_reach(None, |it| sources.get(it).cloned().unwrap_or_default()).flatten().collect();
        let dead = states.iter().filter(|state| !alive.contains(state));
        alive
            .contains(&start)
            .then(|| dead.map(|state| (state.cell.row, state.cell.column)).collect())
    }
}

fn random_level(seed: u64, has_enemies: bool) -> Setup {
    let mut chance = Chance::new(seed);
    let mut setup = level(&["......"; 5], "", "rules: (lives: 9)");
    let mut cells: Vec<Cell> = setup.map.size().cells().collect();
    chance.shuffle(&mut cells);
    let icy = chance.below(3) as usize;
    let tiles =
        ["########.......~X%^>v<&", "######.....______%%~><", "######...____________%"][icy];
    for &cell in &cells[2..] {
        let symbol = chance.pick(&tiles.chars().collect::<Vec<_>>()).unwrap();
        // Whether concrete can be shot before an edge is crossed to it is told only roughly.
        let is_on_rim = !cell.is_within(Cell::new(1, 1), Cell::new(4, 3));
        let symbol = if symbol == '%' && is_on_rim && has_enemies { '#' } else { symbol };
        setup.map[cell] = Tile::from_symbol(symbol).unwrap();
    }
    (setup.map[cells[0]], setup.map[cells[1]]) = (Tile::Base, Tile::Finish);
    let mut open = cells.split_off(2);
    open.retain(|&cell| !setup.map[cell].stops_tanks());
    let (places, exits) = open.split_at(open.len().min(8) * 7 / 8);
    for &at in places {
        let signal = Signal::ALL[chance.below(2) as usize];
        let thing = match chance.below(if has_enemies { 14 } else { 12 }) {
            0 | 1 => Thing::Key { gives: signal },
            2 => Thing::Switch { gives: signal },
            3..=5 => Thing::Door { opens_on: signal },
            6 | 7 => Thing::Teleport { to: chance.pick(&[exits, places].concat()).unwrap() },
            8 => Thing::Mine,
            9 => Thing::Star,
            10 => Thing::Pickup { kind: chance.pick(&PickupKind::ALL[..4]).unwrap() },
            11 => Thing::Sign { text: "Hello".into() },
            kind => {
                let gives = (kind == 12).then_some(signal);
                Thing::Tank(PlacedTank {
                    duty: Duty::Guard,
                    gives,
                    ..PlacedTank::new(Colour::White)
                })
            }
        };
        setup.objects.push(Object { at, thing });
    }
    setup.goals.destroy_all = has_enemies && chance.below(4) == 0;
    setup
}

fn is_well_formed(setup: &Setup) -> bool {
    survey(setup).problems.iter().all(|problem| problem.code() != "object-misplaced")
}

fn shown(setup: &Setup) -> String {
    let objects: Vec<_> = setup.objects.iter().map(|object| object.to_ron().unwrap()).collect();
    format!("{}\n{}\n{:?}", setup.map.to_rows().join("\n"), objects.join(",\n"), setup.goals)
}

#[test]
fn the_check_agrees_with_a_plain_search_on_victory_and_on_every_dead_end() {
    let mut counts = [0; 3];
    for setup in (0..3000).map(|seed| random_level(seed, seed % 2 == 0)).filter(is_well_formed) {
        let (survey, wanted) = (survey(&setup), Plain(&setup).dead_ends());
        let shaded = survey.dead_ends.iter().flat_map(|cells| cells.cells_where(|it| it));
        let found =
            survey.route.is_some().then(|| shaded.map(|cell| (cell.row, cell.column)).collect());
        assert_eq!(found, wanted, "\n{}", shown(&setup));
        let may_brake = survey.problems.iter().any(|problem| problem.code() == "check-incomplete");
        assert_eq!(survey.is_playable() && !may_brake, wanted.is_some(), "\n{}", shown(&setup));
        counts[wanted.map_or(0, |cells| 1 + usize::from(!cells.is_empty()))] += 1;
    }
    assert!(
        counts.iter().all(|&count| count > 200),
        "sealed, sound and with dead ends: {counts:?}"
    );
}

#[test]
fn the_expert_wins_every_level_without_enemies_that_the_check_calls_winnable() {
    let levels =
        (0..3000).map(|seed| random_level(seed, false)).filter(|it| survey(it).is_playable());
    let mut count = 0;
    for setup in levels {
        let mut game = Scene::new(&setup, 0);
        game.bot_plays(Skill::Expert, 120.0);
        assert_eq!(
            game.world.outcome(),
            Outcome::Won,
            "at {:?} of\n{}",
            game.cell(),
            shown(&setup)
        );
        count += 1;
    }
    assert!(count > 500, "{count}");
}
