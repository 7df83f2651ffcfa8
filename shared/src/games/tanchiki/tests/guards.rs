//! Placed tanks and their duties.

use super::scene::{Scene, place, scene_of};
use crate::{
    games::battlefield::{Event, Stance},
    grid::Direction,
};

const FIELD: [&str; 5] = ["........", "B.......", "........", "........", "F......."];

fn tank(fields: &str) -> Scene {
    scene_of(&FIELD, &format!("Tank({fields})"))
}

fn is_spotted(game: &Scene) -> bool {
    !game.times_of(|event| matches!(event, Event::Spotted { .. })).is_empty()
}

/// The cells that the first enemy is in during some seconds, each once in a row.
fn trail(game: &mut Scene, seconds: u32) -> Vec<(i32, i32)> {
    let mut cells: Vec<_> =
        (0..seconds * 60).map(|_| game.tick().enemy().centre().cell()).collect();
    cells.dedup();
    cells.into_iter().map(|cell| (cell.column, cell.row)).collect()
}

#[test]
fn a_guard_stands_and_fires_only_at_a_player_straight_ahead() {
    let mut game = tank("at: (6, 2), kind: White, duty: Guard, facing: Left");
    assert_eq!((place(game.play("wait:9").enemy()), game.enemy().shots), ((240.0, 80.0), 0));
    assert_eq!(game.play("down:0.5,wait:1").player().hits_taken, 1);
    assert_eq!((place(game.enemy()), game.enemy().facing), ((240.0, 80.0), Direction::Left));
}

#[test]
fn sight_ends_at_its_length_and_at_a_wall_or_a_door_and_not_at_water() {
    let sees = |row: &str, more: &str| {
        let guard = format!("Tank(at: (5, 0), kind: White, duty: Guard, facing: Left{more})");
        is_spotted(scene_of(&[row, "......", "......", "F....."], &guard).play("wait:1"))
    };
    assert!(sees("B.....", "") && sees("B.....", ", sight: 5") && sees("B.~&X.", ""));
    assert!(!sees("B.....", ", sight: 4") && !sees("B.%...", ""));
    assert!(!sees("B.....", "), Door(at: (2, 0), opens_on: Blue"));
}

#[test]
fn a_line_of_sight_can_be_crossed_in_a_green_bush_and_not_in_a_grey_one() {
    for (row, is_seen) in [("&...", false), (":...", true)] {
        let guard = "Tank(at: (3, 1), kind: White, duty: Guard, facing: Left)";
        assert_eq!(
            is_spotted(scene_of(&["B...", row, "....", "F..."], guard).play("down:2")),
            is_seen
        );
    }
}

#[test]
fn a_patrol_drives_round_its_cells_with_a_corner_between_those_that_are_not_in_line() {
    let mut game = tank("at: (3, 4), kind: White, duty: Patrol([(4, 3), (6, 2)]), sight: 1");
    let round = [(4, 3), (5, 3), (6, 3), (6, 2), (5, 2), (4, 2)];
    assert_eq!(trail(&mut game, 7)[..14], [&[(3, 4), (4, 4)][..], &round, &round].concat());
}

#[test]
fn a_red_guard_hunts_a_player_that_it_has_seen_and_then_goes_back() {
    let rows = ["#&######", "#.......", "#B######", "#F######"];
    let guard = "Tank(at: (7, 1), kind: Red, duty: Guard, facing: Left, speed: 60, reload: 600)";
    let mut game = scene_of(&rows, guard);
    assert_eq!(game.play("up:0.2,wait:1,up:1").enemy().stance, Stance::Alarmed);
    assert!(place(game.enemy()).0 < 240.0);
    assert_eq!(game.play("wait:4").enemy().stance, Stance::Watching);
    assert_eq!(
        (place(game.play("wait:6").enemy()), game.enemy().facing),
        ((280.0, 40.0), Direction::Left)
    );
}

#[test]
fn patrols_that_meet_get_past_each_other_or_turn_back() {
    let both = "Tank(at: (2, 2), kind: White, duty: Patrol([(2, 2), (7, 2)]), sight: 1),
        Tank(at: (7, 2), kind: White, duty: Patrol([(7, 2), (2, 2)]), sight: 1)";
    for rows in [FIELD, ["........", "B#######", ".#......", ".#######", "F......."]] {
        assert!(trail(&mut scene_of(&rows, both), 60).len() > 25);
    }
}

#[test]
fn a_sleeper_stands_idle_until_its_signal() {
    let mut game = scene_of(
        &FIELD,
        "Tank(at: (7, 1), kind: Red, wakes_on: Teal), Key(at: (0, 0), gives: Teal)",
    );
    assert_eq!((place(game.play("wait:5").enemy()), game.enemy().shots), ((280.0, 40.0), 0));
    assert_ne!(place(game.play("up:0.5,wait:1").enemy()), (280.0, 40.0));
}

#[test]
fn a_tank_goes_by_its_own_numbers_and_duty_rather_than_those_of_its_colour() {
    let mut game = tank(
        "at: (7, 1), kind: White, duty: Hunt, speed: 20, armour: 5, reload: 0.5, facing: Left",
    );
    game.play("wait:2");
    assert_eq!(
        (place(game.enemy()), game.enemy().lives, game.enemy().shots),
        ((240.0, 40.0), 6, 4)
    );
    assert_eq!(tank("at: (7, 1), kind: Red, speed: 0, sight: 6").play("wait:3").enemy().shots, 0);
    assert!(tank("at: (7, 3), kind: Red, duty: Roam, speed: 0").play("wait:5").enemy().shots >= 4);
}
