use proptest::{prelude::*, test_runner::RngSeed};

use super::scene::{STRAIGHT, Scene, group, setup, walkers};
use crate::{
    game::{Game, Outcome},
    games::{
        mix::{Constraints, Mix},
        towers::{
            Group, MonsterKind, Orders, Setup, TowerKind, Wave, World, bot::Builder,
            generate::randomise, road::is_road, survey,
        },
    },
    grid::{Cell, Grid, Symmetry},
    map::Tile,
    playtest::{Bot, Ending, Skill, Trial},
};

fn problems(setup: &Setup) -> Vec<String> {
    survey(setup).problems.iter().map(|problem| problem.message.to_string()).collect()
}

fn codes(rows: &[&str], rules: &[(&str, f64)]) -> Vec<String> {
    let found = survey(&setup(rows, &[walkers(5)], rules)).problems;
    found.iter().map(|problem| problem.code().to_owned()).collect()
}

#[test]
fn a_level_needs_a_whole_road_somewhere_to_build_and_points_for_a_tower() {
    assert!(codes(STRAIGHT, &[]).is_empty());
    assert_eq!(codes(&["....", "....", "....", "...."], &[]), ["no-entry", "no-finish"]);
    assert_eq!(codes(&["E++F", "....", "E+.+", "...."], &[]), ["road-broken"]);
    assert_eq!(codes(&["E++F", "&&&&", "####", "::::"], &[]), ["nowhere-to-build"]);
    let far = ["E++F####.+", "##########", "##########", "##########"];
    let ranges = |range| [("fire_range", range), ("ice_range", range), ("dark_range", range)];
    assert!(
        codes(&far, &ranges(24.0)) == ["nowhere-to-build"] && codes(&far, &ranges(25.0)).is_empty()
    );
    assert_eq!(codes(&["E++F", "....", "E..E", "...."], &[]), ["road-broken"; 2]);
    assert_eq!(codes(STRAIGHT, &[("lives", 6.0)]), ["cannot-be-lost"]);
    assert_eq!(codes(STRAIGHT, &[("start_points", 74.0)]), ["too-few-points"]);
    assert!(
        World::start(&setup(&["E+.F", "....", "....", "...."], &[walkers(1)], &[]), 0).is_err()
    );
}

#[test]
fn a_problem_with_a_wave_names_the_wave() {
    let astray =
        Wave(vec![Group { entry: Some(Cell::new(1, 0)), ..group(MonsterKind::Walker, 1, 1.0) }]);
    let waves = [walkers(1), Wave::default(), walkers(1_000_000_000), astray];
    assert_eq!(
        problems(&setup(STRAIGHT, &waves, &[])),
        [
            "Wave 2 is empty.",
            "Wave 3 has more than 2000 monsters.",
            "Wave 4 comes in at (1, 0), where there is no entry."
        ]
    );
    assert_eq!(problems(&setup(STRAIGHT, &[], &[])), ["There are no waves."]);
}

#[test]
fn a_generated_level_has_a_long_winding_road_few_sites_beside_it_and_waves_that_grow() {
    for seed in 0..40 {
        let level = Setup::generate(20, 20, seed).unwrap();
        let (map, road) = (&level.map, survey(&level).route.unwrap().cells);
        let bends = road.windows(3).filter(|three| three[0].way_to(three[2]).is_none()).count();
        assert!(road.len() > 60 && (5..road.len() / 3).contains(&bends), "{seed}");
        let is_beside =
            |cell: &Cell| !is_road(map[*cell]) && road.iter().any(|near| near.rings_to(*cell) == 1);
        let (sites, scenery): (Vec<Cell>, _) =
            map.size().cells().filter(is_beside).partition(|&cell| map[cell] == Tile::Ground);
        assert!(2 * sites.len() < scenery.len());

        let healths: Vec<f64> =
            level.waves.iter().map(|wave| wave.health(&level.rules())).collect();
        assert_eq!(healths.len(), 10);
        assert!(
            healths.windows(2).all(|pair| (1.25..1.45).contains(&(pair[1] / pair[0]))),
            "{healths:?}"
        );
    }
}

#[test]
fn randomising_a_selection_leaves_the_road_and_all_else_alone() {
    let map = Setup::generate(20, 20, 1).unwrap().map;
    let area = Grid::from_fn(map.size(), |cell| cell.column < 10);
    let made = randomise(
        &map,
        &Mix::default(),
        Constraints { area: Some(&area), ..Constraints::default() },
        2,
    )
    .unwrap();
    assert_ne!(made, map);
    assert!(
        map.size()
            .cells()
            .all(|cell| made[cell] == map[cell] || (area[cell] && !is_road(map[cell])))
    );
}

fn wins(skill: Skill, level: &Setup) -> bool {
    let report = Trial { skill, games: 1, ..Trial::USUAL }.run::<World>(level, &()).unwrap();
    assert_eq!(report.count(Ending::TimedOut), 0);
    report.tally().wins == 1
}

/// The waves are the usual ones, since generated ones are eased until the expert wins.
#[test]
fn building_nothing_loses_and_a_better_bot_holds_more_roads() {
    let unfitted =
        |seed| Setup::new(Setup::generate(20, 20, seed).unwrap().map, Wave::growing(seed));
    let levels: Vec<_> = (0..50).map(unfitted).collect();
    for level in &levels[..10] {
        assert_eq!(Scene::new(level, 0).finish().world.outcome(), Outcome::Lost);
    }
    let [novice, regular, expert] =
        Skill::ALL.map(|skill| levels.iter().filter(|level| wins(skill, level)).count());
    assert!(novice < regular && regular <= expert && expert >= 40, "{novice} {regular} {expert}");
}

#[test]
fn generated_waves_suit_a_map_of_any_size() {
    let small = [(4, 4), (4, 5), (7, 7), (4, 30)]
        .into_iter()
        .flat_map(|size| (0..8).map(move |seed| (size, seed)));
    for ((width, height), seed) in small.chain([((60, 60), 1)]) {
        let level = Setup::generate(width, height, seed).unwrap();
        let trial = Trial { skill: Skill::Expert, games: 12, first_seed: 100, ..Trial::USUAL };
        assert!(
            trial.run::<World>(&level, &()).unwrap().tally().wins >= 9,
            "{width}×{height} {seed}"
        );
        assert_eq!(Scene::new(&level, 0).finish().world.outcome(), Outcome::Lost);
    }
}

#[test]
fn a_bot_defends_only_the_entries_that_the_waves_use() {
    let (road, wall) = ("E++++++++F", "##########");
    let rows =
        [&[road, "..........", "E+++++++++", "#########F"][..], &[wall; 9], &[road, "#####..###"]]
            .concat();
    let wave =
        Wave(vec![Group { entry: Some(Cell::new(0, 13)), ..group(MonsterKind::Walker, 6, 3.0) }]);
    assert!(wins(Skill::Expert, &setup(&rows, &[wave], &[])));
}

#[test]
fn an_endless_level_can_be_played_and_saved_and_the_expert_falls_in_the_end() {
    let level = Setup::generate(20, 20, 1).unwrap().endless();
    assert!(problems(&level).is_empty() && level.waves.len() == Wave::MOST);
    let mut world = World::start(&level, 0).unwrap();
    let mut bot = Builder::of_only(&TowerKind::ALL, &world);
    while world.outcome() == Outcome::Playing {
        world.step(bot.input(&world));
    }
    assert!(
        world.outcome() == Outcome::Lost && (12..40).contains(&world.waves_begun()),
        "{}",
        world.waves_begun()
    );
}

#[test]
fn a_generated_road_goes_through_the_middle_of_its_map() {
    for seed in 0..30 {
        let map = crate::games::TileGame::Towers
            .with_map(crate::map::Map::filled(crate::map::USUAL_SIZE, Tile::Ground));
        let keeping = Constraints { keep_placed: true, ..Constraints::default() };
        let level = map.randomised(&map.game().usual_mix(), keeping, seed).unwrap();
        let middle = Cell::new(5, 5).through(Cell::new(14, 14));
        assert!(middle.filter(|&cell| level.map()[cell] == Tile::Road).count() >= 18, "{seed}");
    }
}

#[test]
fn of_twenty_generated_levels_the_expert_wins_all_with_a_mix_and_fewer_with_any_one_kind() {
    use TowerKind::{Dark, Fire, Ice};
    let levels: Vec<Setup> = (0..20).map(|seed| Setup::generate(20, 20, seed).unwrap()).collect();
    let wins = |kinds: &'static [TowerKind]| {
        let is_won = |level: &&Setup| {
            let mut world = World::start(level, 0).unwrap();
            let mut bot = Builder::of_only(kinds, &world);
            while world.outcome() == Outcome::Playing {
                world.step(bot.input(&world));
            }
            world.outcome() == Outcome::Won
        };
        levels.iter().filter(is_won).count()
    };
    assert_eq!(
        [wins(&[Fire, Ice, Dark]), wins(&[Fire]), wins(&[Ice]), wins(&[Dark])],
        [20, 17, 16, 17]
    );
}

#[test]
fn a_mix_of_towers_lets_fewer_monsters_through_than_any_one_kind() {
    use TowerKind::{Dark, Fire, Ice};
    let leaks = |kinds: &'static [TowerKind]| -> u32 {
        let on_level = |seed| {
            let mut level = Setup::generate(20, 20, seed).unwrap();
            // Neither fitted to the mix, nor so weak that anything will do.
            level.waves = Wave::growing(seed);
            level.overrides.set_named("monster_health", 140.0).unwrap();
            level.overrides.set_named("lives", 999.0).unwrap();
            let mut world = World::start(&level, seed).unwrap();
            let mut bot = Builder::of_only(kinds, &world);
            while world.outcome() == Outcome::Playing {
                let orders: Orders = bot.input(&world);
                world.step(orders);
            }
            999 - world.lives()
        };
        (0..12).map(on_level).sum()
    };
    let (mixed, alone) =
        (leaks(&[Fire, Ice, Dark]), [&[Fire], &[Ice], &[Dark]].map(|kinds| leaks(kinds)));
    assert!(alone.iter().all(|&alone| 3 * mixed < 2 * alone), "{mixed} {alone:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_generated_level_has_no_problems_also_when_made_anew_round_its_ends(width in 5..60_usize, height in 5..60_usize, seed: u64, symmetry in 0..5_usize) {
        let mut level = Setup::generate(width, height, seed)?;
        prop_assert_eq!(problems(&level), [""; 0]);
        let ends: Vec<Cell> = level.map.cells_where(|tile| matches!(tile, Tile::Entry | Tile::Finish)).collect();
        let constraints = Constraints { keep_placed: true, symmetry: Symmetry::ALL[symmetry], ..Constraints::default() };
        level.map = randomise(&level.map, &Mix::default(), constraints, !seed)?;
        prop_assert!(survey(&level).route.is_some_and(|route| ends.contains(&route.cells[0])));
    }
}
