//! Water, ice and arrows.

use super::scene::{Scene, place, scene_of};
use crate::{games::battlefield::TankGame, grid::Direction};

/// The base is at the left of the second row.
fn lane(tiles: &str, objects: &str) -> Scene {
    let blank = ".".repeat(tiles.len());
    scene_of(
        &[&format!(".{blank}"), &format!("B{tiles}"), &format!(".{blank}"), &format!("F{blank}")],
        objects,
    )
}

#[test]
fn water_stops_tanks_and_not_shells() {
    assert_eq!(place(lane(".~%..", "").play("right:2").player()), (40.0, 40.0));
    assert_eq!(lane(".~%..", "").play("right:2,fire:1").rows()[1], "B.~...");
}

#[test]
fn a_tank_slides_to_the_first_cell_past_the_ice_whatever_keys_are_held() {
    let mut game = lane("____...", "");
    assert_eq!(place(game.play("right:0.4,up:0.6,left:0.5,wait:2").player()), (200.0, 40.0));
    assert_eq!(game.player().facing, Direction::Right);
}

#[test]
fn a_slide_ends_at_a_wall_a_tank_or_an_edge_and_can_begin_again_from_there() {
    let guard = "Tank(at: (4, 1), kind: White, duty: Guard)";
    assert_eq!(lane("___#.", "").play("right:0.4,wait:2").cell(), (3, 1));
    assert_eq!(lane("_____", guard).play("right:0.4,wait:2").cell(), (3, 1));
    assert_eq!(lane("_____", "").with_open_edges().play("right:0.4,wait:3").cell(), (5, 1));
    assert_eq!(lane("___#.", "").play("right:0.4,wait:2,left:0.2,wait:2").cell(), (0, 1));
}

#[test]
fn a_sliding_tank_lines_up_with_its_lane() {
    let mut game = scene_of(&["..____..", "B.____..", "....##..", "F......."], "");
    assert_eq!(place(game.play("down:0.25,wait:0.1,right:1,wait:2").player()), (240.0, 40.0));
}

#[test]
fn an_arrow_is_driven_over_in_every_way_but_against_it() {
    assert_eq!(lane(".>...", "").play("right:3").cell(), (5, 1));
    assert_eq!(lane(".^v..", "").play("right:3").cell(), (5, 1));
    assert_eq!(place(lane(".<...", "").play("right:3").player()), (40.0, 40.0));
    assert_eq!(place(lane(".>...", "").play("right:3,left:3").player()), (120.0, 40.0));
    assert_eq!(place(lane(".>#..", "").play("right:3,left:3").player()), (80.0, 40.0));
}

#[test]
fn a_tank_that_has_only_touched_an_arrow_can_back_off() {
    assert_eq!(place(lane(">....", "").play("right:0.3,left:1").player()), (0.0, 40.0));
}

#[test]
fn a_red_tank_finds_its_way_by_arrows_ice_and_teleports() {
    for (rows, objects) in [
        ([".>.R", ".#..", ".<..", "B#F."], ""),
        (["..#R", "..#.", "..#.", "BF#."], "Teleport(at: (3, 3), to: (1, 0))"),
        (["___R", "_###", "_###", "BF.."], ""),
    ] {
        let mut game = scene_of(&rows, objects);
        game.wait_at_most(12, |game| game.world.field().players()[0].hits_taken > 0);
    }
}
