#![expect(clippy::float_cmp, reason = "these numbers come from whole ones, and are exact")]

use super::scene::{Scene, TARGETS, arcade, place, scene, scene_with, setup};
use crate::grid::Direction;

const OPEN: &[&str] = &["F....", ".....", ".....", ".....", "..B.."];

#[test]
fn the_player_starts_on_the_first_base_facing_up_and_stands_still() {
    let mut game = scene(&["F...", "...B", "....", "B..."]);
    game.play("wait:2");
    assert_eq!(place(game.player()), (120.0, 40.0));
    assert_eq!(game.player().facing, Direction::Up);
}

#[test]
fn the_player_drives_20_px_a_second_or_120_at_arcade_pace() {
    assert_eq!(place(scene(OPEN).play("up:1,wait:1").player()), (80.0, 140.0));
    let mut game = Scene::new(&arcade(setup(OPEN, &[])), 0);
    assert_eq!(place(game.play("up:1").player()), (80.0, 40.0));
}

#[test]
fn walls_and_hedgehogs_stop_a_tank_and_bushes_do_not() {
    for (tile, y) in
        [('%', 120.0), ('#', 120.0), ('=', 120.0), ('X', 120.0), (':', 0.0), ('&', 0.0)]
    {
        let mut game = scene(&["...F", "....", &format!("{tile}..."), "B..."]);
        assert_eq!(place(game.play("up:8").player()), (0.0, y), "{tile}");
    }
}

#[test]
fn a_tank_stops_against_another() {
    let mut game = scene_with(&["W..F", "....", "....", "B..."], TARGETS);
    assert_eq!(place(game.play("up:9").player()), (0.0, 40.0));
}

#[test]
fn the_newest_arrow_wins_and_releasing_it_falls_back() {
    assert_eq!(place(scene(OPEN).play("up:1,left+up:1,up:1").player()), (60.0, 120.0));
    assert_eq!(place(scene(OPEN).play("left:1.15,up+left:1,left:1").player()), (40.0, 140.0));
}

#[test]
fn a_tap_in_a_new_direction_only_turns() {
    let mut game = scene(OPEN);
    game.play("left:0.14,wait:1");
    assert_eq!(place(game.player()), (80.0, 160.0));
    assert_eq!(game.player().facing, Direction::Left);
}

#[test]
fn a_held_arrow_drives_after_the_turn() {
    assert_eq!(place(scene(OPEN).play("right:1.15").player()), (100.0, 160.0));
}

#[test]
fn there_is_no_delay_in_the_direction_already_faced_or_while_driving() {
    assert_eq!(place(scene(OPEN).play("up:0.1").player()), (80.0, 158.0));
    assert_eq!(place(scene(OPEN).play("left:0.05,wait:0.02,left:0.1").player()), (78.0, 160.0));
    assert_eq!(place(scene(OPEN).play("up:0.1,left:0.1").player()), (78.0, 158.0));
}

const GAP: &[&str] = &["...F", "....", ".#.#", "B..."];

#[test]
fn a_clipped_corner_slides_the_tank_into_the_gap_at_its_own_speed() {
    let mut game = scene(GAP);
    assert_eq!(place(game.play("right:0.95,up:0.4").player()), (8.0, 120.0));
    assert_eq!(place(scene(GAP).play("right:0.95,up:1.8").player()), (0.0, 100.0));
    assert_eq!(place(scene(GAP).play("right:3.35,up:1.8").player()), (80.0, 100.0));
}

#[test]
fn a_corner_clipped_by_more_than_the_assist_distance_blocks() {
    assert_eq!(place(scene(GAP).play("right:1,up:2").player()), (17.0, 120.0));
}

#[test]
fn the_edges_are_closed_until_the_player_destroys_a_tank() {
    let mut game = scene_with(&["W..F", "....", "....", "B..."], TARGETS);
    assert_eq!(place(game.play("left:2,up:0.05,down:2").player()), (0.0, 120.0));
    game.play("wait:0.1,up:0.05,fire:0.1,wait:1,left:2.15");
    assert_eq!(place(game.player()), (120.0, 120.0));
}

#[test]
fn an_open_edge_lets_a_tank_through_only_if_there_is_room() {
    for far_side in ["B..#", "B..W"] {
        let mut game = scene_with(&["...F", "....", "....", far_side], TARGETS).with_open_edges();
        assert_eq!(place(game.play("left:2").player()), (0.0, 120.0), "{far_side}");
    }
}

const RUNWAY: &[&str] = &[
    "F...................",
    "....................",
    "....................",
    "B...................",
];

#[test]
fn boost_doubles_the_speed_until_three_seconds_of_fuel_are_burnt() {
    let mut game = scene(RUNWAY);
    assert_eq!(place(game.play("right:0.15,right+boost:3").player()).0, 120.0);
    assert_eq!(game.world.players()[0].fuel(), 0.0);
    assert_eq!(place(game.play("right+boost:2").player()).0, 160.0);
}

#[test]
fn fuel_refills_in_fifteen_seconds_and_standing_burns_none() {
    let mut game = scene(RUNWAY);
    assert_eq!(game.play("boost:1").world.players()[0].fuel(), 1.0);
    assert_eq!(game.play("right:0.15,right+boost:3,wait:7.5").world.players()[0].fuel(), 0.5);
    assert_eq!(game.play("wait:7.5").world.players()[0].fuel(), 1.0);
}
