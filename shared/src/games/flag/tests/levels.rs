use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::scene::{Scene, place, setup};
use crate::{
    game::{Game, Outcome},
    games::{
        Constraints, Design, GameKind, TileDesign, TileGame,
        battlefield::TankGame,
        flag::{Setup, survey},
        tanchiki::Pace,
    },
    grid::{Cell, Grid, Size, Symmetry},
    level::Level,
    map::Tile,
};

fn problems(rows: &[&str]) -> Vec<String> {
    let problems = survey(&setup(rows, &[])).problems;
    problems.iter().map(|problem| format!("{:?} {}", problem.severity, problem.code())).collect()
}

#[test]
fn a_level_needs_a_base_one_flag_and_an_entry() {
    assert_eq!(problems(&["...."; 4]), ["Error no-base", "Error no-flag", "Error no-entry"]);
    assert_eq!(
        problems(&["EE.F", "....", "....", "B.PP"]),
        ["Error extra-flag", "Error foreign-tile"]
    );
}

#[test]
fn every_entry_must_be_open_to_the_players_fire_and_should_lead_to_the_flag() {
    assert_eq!(problems(&["E=.E", "==..", "....", "B..P"]), ["Error entry-sealed"]);
    assert_eq!(problems(&["E.P..", "####X", "####.", "####B"]), ["Error entry-sealed"]);
    assert_eq!(problems(&["EX.E", "==..", "....", "B..P"]), ["Warning flag-unreachable"]);
    assert!(problems(&["E%.E", "==..", "....", "B..P"]).is_empty());
}

#[test]
fn the_route_is_the_shortest_from_any_entry_and_open_if_there_is_such_a_one() {
    let route = |rows: &[&str]| {
        survey(&setup(rows, &[])).route.map(|route| (route.steps(), route.is_open()))
    };
    assert_eq!(route(&["E..E", "....", "....", "B..P"]), Some((3, true)));
    assert_eq!(route(&["E.#E", "..#%", "....", "B..P"]), Some((6, true)));
    assert_eq!(route(&["E.#E", "%%#%", "....", "B..P"]), Some((3, false)));
}

#[test]
fn a_level_saves_and_loads_with_its_rules_and_refuses_those_of_tanchiki() {
    let level = Level::from_flag(
        "a",
        setup(&["E...", "....", "....", "B..P"], &[("enemies", 7.0), ("entry_period", 0.5)]),
    );
    let text = level.to_ron().unwrap();
    assert_eq!(text.parse::<Level>().unwrap().flag().unwrap().rules().enemies, 7);
    assert!(
        text.replace("enemies: 7", "pace: Arcade")
            .parse::<Level>()
            .unwrap_err()
            .to_string()
            .contains("“pace”")
    );
}

#[test]
fn changing_the_game_keeps_the_map_and_shared_rules_and_lists_the_rest() {
    let flag = setup(&["E..E", "....", "....", "B..P"], &[("lives", 7.0), ("magazine", 9.0)]);
    let (Design::Tiles(TileDesign::Tanchiki(mut tanchiki)), misfits) =
        Design::Tiles(TileDesign::Flag(flag.clone())).for_game(GameKind::Tanchiki).unwrap()
    else {
        panic!("another game")
    };
    assert_eq!((&tanchiki.map, tanchiki.tuning.rules().lives), (&flag.map, 7));
    let said: Vec<String> = misfits.iter().map(ToString::to_string).collect();
    assert!(
        said.len() == 3
            && said[0].contains("“Flag”")
            && said[1].contains("2 cells")
            && said[2].contains("“Magazine”")
    );
    tanchiki.tuning.pace = Pace::Arcade;
    assert_eq!(
        Design::Tiles(TileDesign::Tanchiki(tanchiki)).for_game(GameKind::Flag).unwrap().1[0].id(),
        "misfit-pace"
    );
}

#[test]
fn a_seed_always_gives_the_same_level_and_game() {
    let mut setup = Setup::generate(14, 9, 7).unwrap();
    setup.overrides.set_named("enemy_speed", 80.0).unwrap();
    assert_eq!(
        setup.map.to_rows(),
        [
            "E......E.....E",
            "..............",
            "===..=..=..===",
            ".....=..=.....",
            ".....=..=.....",
            "XXX..=..=..XXX",
            "..............",
            "..............",
            ".....B.P......"
        ]
    );
    let mut game = Scene::new(&setup, 7);
    game.play("up+fire:2,left+fire:2,wait:4");
    assert_eq!(
        game.world.field().tanks().map(place).collect::<Vec<_>>(),
        [(0.0, 240.0), (964.0 / 3.0, 4.0 / 3.0), (280.0, 236.0 / 3.0), (444.0, 0.0)]
    );
}

#[test]
fn the_usual_level_has_about_its_share_of_each_wall() {
    for seed in 0..20 {
        let census = Setup::generate(20, 20, seed).unwrap().map.census();
        assert!(
            census.of(Tile::RedWall).abs_diff(72) <= 8
                && census.of(Tile::Hedgehog).abs_diff(24) <= 4,
            "{census:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_generated_level_is_mirrored_corridors_with_the_flag_below_and_the_entries_above(width in 4..40_usize, height in 4..40_usize, seed: u64) {
        let setup = Setup::generate(width, height, seed)?;
        let (map, last) = (&setup.map, setup.map.size().last_cell());
        prop_assert!(survey(&setup).problems.is_empty() && survey(&setup).route.unwrap().is_open());
        for cell in map.size().cells() {
            match map[cell] {
                Tile::RedWall | Tile::Hedgehog => prop_assert_eq!(map[Cell::new(last.column - cell.column, cell.row)], map[cell]),
                Tile::Flag | Tile::Base => prop_assert_eq!(cell.row, last.row),
                Tile::Entry => prop_assert_eq!(cell.row, 0),
                other => prop_assert_eq!(other, Tile::Ground),
            }
        }
    }

    #[test]
    fn randomising_keeps_to_its_area_and_leaves_no_problems(seed: u64, symmetry in select(&Symmetry::ALL), metal in 0.0..35.0, edge in 3..13) {
        let (game, size) = (TileGame::Flag, Size::new(13, 12));
        let mut mix = game.usual_mix();
        (mix[Tile::Metal], mix[Tile::Concrete]) = (metal, 10.0);
        let map = game.blank(size)?.map().clone();
        let area = Grid::from_fn(size, |cell| cell.column <= edge);
        if let Ok(random) = game.with_map(map.clone()).randomised(&mix, Constraints { area: Some(&area), symmetry, keep_placed: true, ..Constraints::default() }, seed) {
            let random = random.map().clone();
            prop_assert!(size.cells().all(|cell| random[cell] == map[cell] || (area[cell] && map[cell] == Tile::Ground)));
            prop_assert_eq!(Design::Tiles(game.with_map(random)).survey().problems, []);
        }
    }

    #[test]
    fn a_game_left_alone_is_lost_and_no_enemy_stays_stuck(width in 4..30_usize, height in 4..30_usize, concrete in 0.0..30.0, seed: u64) {
        let mut mix = TileGame::Flag.usual_mix();
        mix[Tile::Concrete] = concrete;
        let TileDesign::Flag(setup) = TileGame::Flag.generate(Size::new(width as i32, height as i32), &mix, seed)? else { panic!("another game") };
        let mut game = Scene::new(&setup, seed);
        while game.world.outcome() == Outcome::Playing {
            prop_assert!(game.world.time().seconds() < 150.0);
            let before: Vec<_> = game.world.field().enemies().map(|tank| (place(tank), tank.shots)).collect();
            let mut has_acted = vec![false; before.len()];
            for _ in 0..20 {
                let now = game.play("wait:0.5").world.field().enemies().map(|tank| (place(tank), tank.shots));
                has_acted.iter_mut().zip(&before).zip(now).for_each(|((has_acted, before), now)| *has_acted |= *before != now);
            }
            prop_assert!(game.world.outcome() != Outcome::Playing || !has_acted.contains(&false));
        }
        prop_assert_eq!(game.world.outcome(), Outcome::Lost);
    }
}
