//! Keys, switches, doors, teleports, mines, stars, pickups and signs.

use super::scene::{Scene, level, place, scene_of};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::{Event, TankGame},
        objects::Signal,
        tanchiki::{Origin, World},
    },
    playtest::Recordable,
};

const LANE: [&str; 4] = ["B.......", "........", "........", "F......."];
const TARGET: &str = "Tank(at: (7, 0), kind: White, duty: Guard, facing: Down";

fn lane(objects: &str) -> Scene {
    scene_of(&LANE, objects)
}

fn signals(game: &Scene) -> Vec<Signal> {
    game.world.field().signals().iter().collect()
}

#[test]
fn a_door_is_as_metal_until_its_key_is_taken() {
    let mut game = lane("Door(at: (2, 0), opens_on: Blue), Key(at: (1, 1), gives: Blue)");
    assert_eq!(place(game.play("right+fire:2").player()), (40.0, 0.0));
    assert_eq!((game.rows()[0].as_str(), signals(&game)), ("B.#.....", vec![]));
    assert_eq!(game.play("down:0.2,up:1,right:3").cell(), (7, 0));
    assert_eq!((game.rows()[0].as_str(), signals(&game)), ("B.......", vec![Signal::Blue]));
}

#[test]
fn a_signal_waits_for_all_that_give_it() {
    let givers = "Key(at: (1, 0), gives: Pink), Key(at: (2, 0), gives: Pink), Switch(at: (2, 2), gives: Pink)";
    let mut game = lane(&format!("{givers}, {TARGET}, gives: Pink), Key(at: (6, 3), gives: Teal)"));
    assert_eq!(signals(game.play("right:0.8,fire:0.1,wait:1")), []);
    assert_eq!((game.enemies_left(), game.world.field().owed(Signal::Pink)), (0, 1));
    assert_eq!(signals(game.play("down:0.05,fire:1")), [Signal::Pink]);
}

#[test]
fn a_switch_is_solid_and_heeds_only_a_players_shell() {
    let gunner = "Tank(at: (2, 2), kind: White, facing: Up, speed: 0, reload: 0.2)";
    let mut game = lane(&format!("Switch(at: (2, 0), gives: Blue), {gunner}"));
    assert_eq!(place(game.play("right:1.5").player()), (40.0, 0.0));
    assert!(game.enemy().shots > 3 && signals(&game).is_empty());
    assert_eq!(signals(game.play("fire:0.2,right:1")), [Signal::Blue]);
    assert_eq!(game.cell(), (1, 0));
}

#[test]
fn an_enemy_takes_no_key_and_no_pickup() {
    let things = "Key(at: (3, 2), gives: Blue), Pickup(at: (4, 2), kind: Gun), Star(at: (5, 2))";
    let mut game =
        lane(&format!("{things}, Tank(at: (2, 2), kind: White, duty: Patrol([(2, 2), (7, 2)]))"));
    assert_eq!(game.play("wait:4").world.field().fixtures().waiting().count(), 3);
}

#[test]
fn a_teleport_does_not_send_back_a_tank_that_has_just_come_out_of_it() {
    let mut game = lane("Teleport(at: (1, 0), to: (5, 2)), Teleport(at: (5, 2), to: (1, 0))");
    assert_eq!(place(game.play("right:0.32,wait:1").player()), (200.0, 80.0));
    assert_eq!(game.play("right:0.4,left:0.25,wait:1").cell(), (1, 0));
}

#[test]
fn a_teleport_waits_until_its_exit_is_clear() {
    let blocker = "Tank(at: (5, 2), kind: White, duty: Patrol([(5, 2), (7, 2)]), speed: 20)";
    let mut game = lane(&format!("Teleport(at: (1, 0), to: (5, 2)), {blocker}"));
    assert_eq!(game.play("right:0.45,wait:1").cell(), (1, 0));
    assert_eq!(game.play("wait:1").cell(), (5, 2));
}

#[test]
fn a_mine_hits_the_first_tank_of_either_side_and_no_shell_sets_it_off() {
    let mut game = lane("Mine(at: (2, 0))");
    assert_eq!(game.play("right:0.05,fire:1").world.field().fixtures().waiting().count(), 1);
    assert_eq!(game.play("right:1.5,wait:2,left:2").player().hits_taken, 1);

    let patrol = "Tank(at: (3, 2), kind: White, duty: Patrol([(3, 2), (7, 2)]), gives: Blue)";
    let mut game = lane(&format!("Mine(at: (6, 2)), {patrol}"));
    assert_eq!((game.play("wait:2").enemies_left(), signals(&game)), (0, vec![Signal::Blue]));
}

#[test]
fn a_placed_star_stands_in_for_the_random_one_and_with_no_lives_to_give_there_is_none() {
    let mut game = lane("Star(at: (1, 0))");
    assert!(game.world.star().is_none() && lane("").world.star().is_some());
    assert_eq!(game.play("right:1").player().lives, 4);
    for objects in ["", "Star(at: (1, 0))"] {
        let world = Scene::new(&level(&LANE, objects, "rules: (star_lives: 0)"), 0).world;
        assert!(world.star().is_none() && world.field().fixtures().waiting().count() == 0);
    }
}

#[test]
fn a_shield_holds_for_its_time() {
    let guard = "Tank(at: (7, 0), kind: White, duty: Guard, facing: Left, reload: 0.5)";
    let mut game = lane(&format!("Pickup(at: (1, 0), kind: Shield), {guard}"));
    assert_eq!(game.play("right:0.4,wait:9.5").player().hits_taken, 0);
    assert_eq!(game.play("wait:1").player().hits_taken, 1);
}

#[test]
fn a_clock_freezes_the_enemies_for_its_time() {
    let mut game = lane("Pickup(at: (1, 0), kind: Clock), Tank(at: (7, 3), kind: Red)");
    let frozen = place(game.play("right:0.4").enemy());
    assert_eq!(place(game.play("wait:7.5").enemy()), frozen);
    assert_ne!(place(game.play("wait:1").enemy()), frozen);
}

#[test]
fn a_grenade_hits_each_enemy_once() {
    let tough = "Tank(at: (7, 3), kind: Red, duty: Guard, armour: 2)";
    let mut game = lane(&format!("Pickup(at: (1, 0), kind: Grenade), {TARGET}), {tough}"));
    assert_eq!((game.play("right:0.5").enemies_left(), game.enemy().lives), (1, 2));
}

#[test]
fn a_gun_has_faster_shells_and_a_quicker_reload() {
    let firing = |objects: &str| {
        let mut game = lane(objects);
        game.play("right:0.45,fire:3");
        let stops = game.times_of(|event| matches!(event, Event::ShellStopped { .. }));
        (game.player().shots, ((stops[0] - 0.45) * 10.0).round())
    };
    assert_eq!([firing(""), firing("Pickup(at: (1, 0), kind: Gun)")], [(6, 6.0), (10, 4.0)]);
}

#[test]
fn a_sign_shows_while_a_player_is_on_it_or_beside_it() {
    let mut game = lane("Sign(at: (3, 0), text: \"Mind the gap\")");
    let shown: Vec<usize> =
        (0..6).map(|_| game.play("right:0.34").world.field().signs_in_view().count()).collect();
    assert_eq!(shown, [0, 1, 1, 1, 0, 0]);
}

#[test]
fn random_enemies_and_the_star_keep_off_objects_and_later_rounds_keep_the_walls() {
    let rows = ["B%..", "F...", "....", "...."];
    let mut setup = level(
        &rows,
        "Mine(at: (3, 3)), Key(at: (3, 2), gives: Blue), Door(at: (2, 3), opens_on: Blue)",
        "",
    );
    setup.tuning.overrides.set_named("random_enemies", 9.0).unwrap();
    for seed in 0..20 {
        let mut game = Scene::new(&setup, seed);
        let field = game.world.field();
        let cells = field.enemies().map(|tank| tank.centre().cell()).chain(game.world.star());
        assert_eq!(cells.filter_map(|cell| field.fixtures().at(cell)).count(), 0);
        if game.play("down:0.5").world.outcome() == Outcome::Won {
            let next = World::start_on(&setup, game.world.next_round(Origin::Designed)).unwrap();
            assert_eq!(next.field().map().to_rows(), ["B%..", "F...", "....", "..#."]);
        }
    }
}
