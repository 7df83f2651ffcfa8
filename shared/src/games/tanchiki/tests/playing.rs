use super::scene::{Scene, TARGETS, arcade, scene, scene_with, setup};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::{Event, TankGame},
        tanchiki::{Origin, Setup, World},
    },
    grid::{Cell, Direction, Edges},
    map::Tile,
    playtest::Recordable,
    rules::RuleBook,
    script::Script,
};

#[test]
fn reaching_the_finish_wins_whatever_enemies_remain_and_ends_the_game() {
    let mut game = scene_with(&["...W", "F...", "....", "B..."], TARGETS);
    assert_eq!(game.play("up:2.9").world.outcome(), Outcome::Playing);
    assert_eq!(game.play("up:0.2").world.outcome(), Outcome::Won);
    let won = game.world.clone();
    assert_eq!(game.play("down+fire:1").world, won);
}

#[test]
fn the_star_gives_one_life_once() {
    let mut setup = setup(&["####", "F###", ".###", "B###"], &[]);
    setup.tuning.overrides.put("star_lives", None).unwrap();
    let mut game = Scene::new(&setup, 0);
    assert_eq!(game.play("up:0.4").player().lives, 3);
    assert_eq!(game.play("up:1.6,down:2,up:2").player().lives, 4);
    assert_eq!(game.world.star(), None);
}

#[test]
fn the_star_is_on_a_random_free_cell_that_can_be_reached() {
    let setup = setup(&["..#.", "F###", ".%:#", "BX##"], &[("star_lives", 1.0)]);
    let mut stars: Vec<_> =
        (0..40).filter_map(|seed| World::start(&setup, seed).unwrap().star()).collect();
    assert_eq!(stars.len(), 40);
    stars.sort_by_key(|cell| cell.column);
    stars.dedup();
    assert_eq!(stars, [Cell::new(0, 2), Cell::new(2, 2)]);
}

const GARDEN: &[&str] = &["&&.F", ":::.", "::..", "B..."];

#[test]
fn the_green_flickers_and_then_moves_to_other_bushes_at_equal_intervals() {
    let green = |game: &Scene| game.world.field().map().find(Tile::GreenBush).collect::<Vec<_>>();
    let mut game = scene(GARDEN);
    let first = green(&game);
    assert!(!game.play("wait:37.9").world.green_flickers());
    assert!(game.play("wait:2").world.green_flickers());
    assert_eq!(green(&game), first);

    assert!(!game.play("wait:0.1").world.green_flickers());
    assert_eq!(green(&game).len(), 2);
    assert!(green(&game).iter().all(|cell| cell.row > 0 && cell.row < 3));
    assert_eq!(game.world.field().map().census().of(Tile::GreyBush), 5);

    let moves = |game: &mut Scene| game.times_of(|event| *event == Event::GreenMoved);
    assert_eq!(moves(game.play("wait:80")), [40.0, 80.0, 120.0]);
    assert_eq!(moves(Scene::new(&arcade(setup(GARDEN, &[])), 0).play("wait:25")), [10.0, 20.0]);
}

#[test]
fn green_with_no_other_bush_to_go_to_stays_and_does_not_flicker() {
    let mut game = scene(&["&&.F", "....", "....", "B..."]);
    assert!(!game.play("wait:39.5").world.green_flickers());
    assert_eq!(game.play("wait:1").column(0), "&..B");
}

fn round_after(won: &World, setup: &Setup, origin: Origin) -> World {
    World::start_on(setup, won.next_round(origin)).unwrap()
}

fn second_round(setup: &Setup, origin: Origin) -> World {
    round_after(&World::start(setup, 5).unwrap(), setup, origin)
}

#[test]
fn the_next_round_of_a_designed_level_keeps_its_base_finish_and_tile_counts() {
    let setup = setup(&["%%F.##", "&:..X=", "......", "......", ".....B"], &[]);
    let next = second_round(&setup, Origin::Designed);
    let map = next.field().map();
    assert_ne!(*map, setup.map);
    assert_eq!(map.census(), setup.map.census());
    assert_eq!((map[Cell::new(2, 0)], map[Cell::new(5, 4)]), (Tile::Finish, Tile::Base));
}

#[test]
fn the_next_round_of_a_generated_level_has_a_new_finish() {
    let setup = Setup::generate(20, 20, 3).unwrap();
    let next = second_round(&setup, Origin::Generated);
    assert_eq!(next.field().map().census(), setup.map.census());
    assert_ne!(next.field().map().find(Tile::Finish).next(), setup.map.find(Tile::Finish).next());
}

#[test]
fn each_round_adds_two_enemies_up_to_thirty_two() {
    let setup = Setup::generate(20, 20, 3).unwrap();
    let next = |world: &World| Some(round_after(world, &setup, Origin::Generated));
    let worlds = std::iter::successors(World::start(&setup, 3).ok(), next);
    let enemies: Vec<_> = worlds.take(15).map(|world| world.field().enemies().count()).collect();
    assert_eq!(enemies, [8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 32, 32]);
}

#[test]
fn lives_carry_over_topped_up_and_the_edges_close_again() {
    let with_star = setup(&["####", "F###", ".###", "B###"], &[("star_lives", 1.0)]);
    let after = |won: &World| round_after(won, &with_star, Origin::Designed);
    let mut lucky = Scene::new(&with_star, 0);
    assert_eq!(after(&lucky.play("up:4").world).field().players()[0].lives, 4);

    let mut hurt =
        scene(&["...F", "....", "R...", "B..."]).enemies_facing(Direction::Down).with_open_edges();
    assert_eq!(hurt.play("wait:1").player().lives, 2);
    let next = after(&hurt.world);
    assert_eq!(
        (next.field().players()[0].lives, next.round(), next.field().edges()),
        (3, 2, Edges::Closed)
    );
}

#[test]
fn a_bad_script_names_the_step_and_the_cause() {
    let error = |script: &str| script.parse::<Script<World>>().unwrap_err().to_string();
    assert_eq!(
        error("up:1,rihgt:2"),
        "step 2 (“rihgt:2”): “rihgt” is not known; did you mean “right”?"
    );
    assert!(error("up:0,5").starts_with("step 2 (“5”): a step is keys, a colon and seconds"));
    for time in ["-1", "NaN", "inf", "1e9", "", "2s"] {
        assert!(error(&format!("up:{time}")).contains("from 0 to 7200"), "{time}");
    }
    assert!(error("wait:7000,wait:7000").contains("at most"));
    assert!(error(&"wait:0,".repeat(10_001)).contains("at most"));
}

#[test]
fn a_script_may_be_typed_loosely() {
    let open = ["...F", "....", "....", "B..."];
    assert_eq!(
        scene(&open).play(" Up + FIRE : 1 ,\r\n wait:.5, ").world,
        scene(&open).play("up+fire:1,wait:0.5").world
    );
}
