use super::scene::{Scene, TARGETS, arcade, generated, mix_of, place, scene, scene_with, setup};
use crate::{
    game::Game,
    games::{
        battlefield::{Event, TankGame, TankKind},
        tanchiki::{Setup, World},
    },
    grid::{Cell, Direction},
    map::{Tile, USUAL_SIZE},
};

const LANES: &[&str] = &["W.........", "##########", "R........B", "F........."];

#[test]
fn each_kind_drives_at_its_paces_speed() {
    let driven = |game: Scene| -> Vec<f64> {
        let mut game = game.enemies_facing(Direction::Right);
        game.play("wait:1").world.field().enemies().map(|tank| place(tank).0).collect()
    };
    assert_eq!(driven(scene(LANES)), [15.0, 10.0]);
    assert_eq!(driven(Scene::new(&arcade(setup(LANES, &[])), 0)), [90.0, 30.0]);
    assert_eq!(
        driven(Scene::new(&arcade(setup(LANES, &[("white_speed", 150.0)])), 0)),
        [150.0, 50.0]
    );
}

#[test]
fn a_quarter_of_the_random_enemies_are_red_rounded_down() {
    for (count, reds) in [(8, 2), (7, 1), (3, 0), (32, 8)] {
        let mut setup = Setup::generate(20, 20, 1).unwrap();
        setup.tuning.overrides.set_named("random_enemies", count.into()).unwrap();
        let world = World::start(&setup, 1).unwrap();
        assert_eq!(world.field().enemies().count(), count as usize);
        assert_eq!(world.field().enemies().filter(|tank| tank.kind == TankKind::Red).count(), reds);
    }
}

#[test]
fn eight_enemies_start_on_free_cells_away_from_the_base_facing_any_way() {
    let mut facings = Vec::new();
    for seed in 0..30 {
        let setup = Setup::generate(20, 20, seed).unwrap();
        let world = World::start(&setup, seed).unwrap();
        assert_eq!(world.field().enemies().count(), 8);
        for tank in world.field().enemies() {
            let cell = tank.corner.cell();
            assert!(cell.rings_to(Cell::new(10, 19)) >= 5);
            assert!(setup.map[cell] == Tile::Ground || setup.map[cell].is_bush());
            facings.push(tank.facing);
        }
    }
    assert!(Direction::ALL.iter().all(|way| facings.contains(way)));
}

#[test]
fn on_a_small_field_enemies_start_as_far_away_as_they_can_besides_the_painted_ones() {
    let game = scene_with(&["####", "#F#.", "W..#", "B..#"], &[("random_enemies", 1.0)]);
    let places: Vec<_> = game.world.field().enemies().map(place).collect();
    assert_eq!(places, [(0.0, 80.0), (120.0, 40.0)]);
}

const PEN: &[&str] = &["###F", "#W#.", "###.", "B..."];

#[test]
fn a_white_tank_fires_once_in_every_three_seconds_at_a_random_moment() {
    let shots = scene(PEN).play("wait:60").times_of(|event| matches!(event, Event::Fired { .. }));
    let periods: Vec<u32> = shots.iter().map(|time| (time / 3.0).ceil() as u32).collect();
    assert_eq!(periods, (1..=20).collect::<Vec<_>>());
    assert!(shots.iter().any(|time| time % 3.0 < 1.0) && shots.iter().any(|time| time % 3.0 > 2.0));
}

#[test]
fn a_white_tank_turns_any_way_every_two_seconds_and_does_not_spin_when_boxed_in() {
    let mut game = scene(PEN);
    let mut turns = Vec::new();
    for tick in 1..=60 * 80 {
        let before = game.enemy().facing;
        let after = game.tick().enemy().facing;
        if tick % 120 == 0 {
            turns.extend((0..4).find(|&quarters| before.turned(quarters) == after));
        } else {
            assert_eq!(before, after, "at tick {tick}");
        }
    }
    assert!((0..4).all(|quarters| turns.contains(&quarters)));
}

#[test]
fn a_blocked_white_tank_turns_at_once() {
    let mut game = scene(&["###F", "#W..", "###.", "B..."]).enemies_facing(Direction::Up);
    assert_eq!(game.tick().enemy().facing, Direction::Right);
}

#[test]
fn a_white_tank_finds_the_side_passages_of_a_maze() {
    let rows = ["W......", "#.###.#", "#.....#", "#######", "B.....F"];
    let mut game = scene_with(&rows, &[("white_speed", 47.0)]);
    assert!((0..300).any(|_| game.play("wait:1").enemy().corner.cell().row == 2));
}

#[test]
fn a_red_tank_takes_the_shortest_route_to_the_player() {
    let mut game = scene(&["..R..", ".###.", ".###.", "F##.B"]);
    assert_eq!(place(game.play("wait:12").enemy()), (160.0, 40.0));
}

#[test]
fn a_red_tank_reroutes_when_a_wall_falls() {
    let mut game = scene(&["R...", "%##.", ".##.", "B..F"]);
    assert_eq!(place(game.play("wait:1").enemy()), (10.0, 0.0));
    game.play("fire:0.1,wait:3");
    assert_eq!((place(game.enemy()).0, game.enemy().facing), (0.0, Direction::Down));
}

#[test]
fn a_red_tank_reroutes_when_the_player_moves() {
    let mut game =
        scene_with(&["...R...", ".#####.", "..B....", "F######"], &[("player_speed", 160.0)]);
    assert_eq!(game.play("wait:0.5").enemy().facing, Direction::Left);
    assert_eq!(game.play("right:1").enemy().facing, Direction::Right);
}

#[test]
fn a_red_tank_goes_through_the_edges_once_they_are_open() {
    let rows = ["######", "R....B", "#####F", "######"];
    assert_eq!(place(scene(&rows).play("wait:1").enemy()), (10.0, 40.0));
    let rows = ["######", "R...B.", "#####F", "######"];
    assert_eq!(place(scene(&rows).with_open_edges().play("wait:1").enemy()), (230.0, 40.0));
}

#[test]
fn a_red_tank_with_no_route_roams_at_its_own_speed() {
    let mut game = scene(&["R...", "####", "....", "B..F"]).enemies_facing(Direction::Right);
    assert_eq!(place(game.play("wait:1").enemy()), (10.0, 0.0));
    assert!((0..40).any(|_| game.play("wait:1").enemy().facing == Direction::Left));
}

#[test]
fn a_red_tank_fires_once_a_second_and_only_when_it_sees_the_player_ahead() {
    for (between, shots) in [('.', 3), (':', 3), ('&', 3), ('X', 3), ('%', 0), ('#', 0), ('=', 0)] {
        let rules = [TARGETS, &[("lives", 9.0)]].concat();
        let mut game = scene_with(&["R#.F", &format!("{between}#.."), ".#..", "B..."], &rules)
            .enemies_facing(Direction::Down);
        assert_eq!(game.play("wait:3").enemy().shots, shots, "{between}");
    }
    let mut aside =
        scene_with(&["R..F", "....", "....", ".B.."], TARGETS).enemies_facing(Direction::Down);
    assert_eq!(aside.play("wait:3").enemy().shots, 0);
    let mut behind =
        scene_with(&["R#.F", "X#..", "....", "B..."], TARGETS).enemies_facing(Direction::Up);
    assert_eq!(behind.play("wait:3").enemy().shots, 0);
}

#[test]
fn a_green_bush_hides_the_player_from_red_tanks_and_a_grey_one_does_not() {
    let after_hiding_in = |bush: char| {
        let rows = ["R.......", "........", &format!("{bush}......."), "B......F"];
        let mut game = scene_with(&rows, &[("player_speed", 600.0), ("white_turn_period", 600.0)]);
        game.play("up:0.07");
        let shots = game.enemy().shots;
        let mut game = game.enemies_facing(Direction::Down);
        let fired = game.play("wait:2").enemy().shots > shots;
        let mut game = game.enemies_facing(Direction::Right);
        let chases = game.tick().enemy().facing == Direction::Down;
        (!game.world.field().is_exposed(game.player()), fired, chases)
    };
    assert_eq!(after_hiding_in('&'), (true, false, false));
    assert_eq!(after_hiding_in(':'), (false, true, true));
}

#[test]
fn red_tanks_always_get_to_a_player_who_waits() {
    for seed in 0..20 {
        let mut setup = arcade(generated(USUAL_SIZE, &mix_of([0.0, 5.0, 5.0, 2.0]), seed).unwrap());
        setup.tuning.overrides.set_named("red_share", 100.0).unwrap();
        assert_eq!(Scene::new(&setup, seed).play("wait:120").player().lives, 0, "seed {seed}");
    }
}
