use super::scene::{Scene, TARGETS, arcade, place, scene, scene_with, setup};
use crate::{
    game::{Game, Outcome},
    games::battlefield::{Event, TankGame},
    grid::Direction,
};

#[test]
fn a_shell_breaks_concrete_but_not_metal_or_a_red_wall() {
    let mut game = scene(&["#..F", "%...", "....", "B..."]);
    assert_eq!(game.play("fire:3").column(0), "#..B");
    let mut game = scene(&["%..F", "=...", "....", "B..."]);
    assert_eq!(game.play("fire:3").column(0), "%=.B");
}

#[test]
fn one_shell_breaks_one_wall_the_one_most_in_its_way() {
    let mut game = scene(&["%%.F", "%%..", "....", "B..."]);
    game.play("right:1.25,wait:0.1,up+fire:0.1,wait:2");
    assert_eq!([game.column(0), game.column(1)], ["%%.B", "%..."]);
}

#[test]
fn shells_pass_hedgehogs_and_bushes() {
    let mut game = scene(&["%..F", "X...", "&...", ":...", "B..."]);
    assert_eq!(game.play("fire:0.1,wait:2").column(0), ".X&:B");
}

#[test]
fn a_shell_takes_time_to_fly() {
    let rows = ["%..F", "....", "....", "....", "....", "....", "B..."];
    let broken = |mut game: Scene| {
        game.play("fire:0.1,wait:2").times_of(|event| matches!(event, Event::WallDestroyed { .. }))
            [0]
    };
    assert!((broken(scene(&rows)) - 1.0).abs() < 0.02);
    assert!((broken(Scene::new(&arcade(setup(&rows, &[])), 0)) - 0.5).abs() < 0.02);
}

#[test]
fn a_shell_ends_at_the_edge_even_when_it_is_open() {
    let mut game = scene(&["B..F", "....", "....", "%..."]).with_open_edges();
    assert_eq!(game.play("fire:0.1,wait:2").column(0), "B..%");
    assert!(game.world.field().shells().is_empty());
}

#[test]
fn the_first_thing_in_the_way_is_hit_at_any_speed_and_at_point_blank_range() {
    for speed in [10.0, 200.0, 419.0, 421.0, 2400.0] {
        let rules = [TARGETS, &[("shell_speed", speed)]].concat();
        let mut game = scene_with(&["%..F", "W...", "%...", "B..."], &rules);
        assert_eq!(game.play("fire:0.1,wait:1").column(0), "%..B", "{speed}");
        assert_eq!(game.enemies_left(), 1);

        let mut game = scene_with(&["...F", "%...", "W...", "B..."], &rules);
        assert_eq!(game.play("fire:0.1,wait:1").column(0), ".%.B", "{speed}");
        assert_eq!(game.enemies_left(), 0);
    }
}

#[test]
fn head_on_shells_cancel_whatever_their_speed_and_timing() {
    for speed in (100..=2400).step_by(23) {
        let rules = [TARGETS, &[("shell_speed", f64::from(speed)), ("red_reload", 60.0)]].concat();
        let mut game = scene_with(&["R..F", "....", "....", "....", "B..."], &rules)
            .enemies_facing(Direction::Down);
        game.play("fire:0.1,wait:2");
        assert_eq!(
            game.times_of(|event| matches!(event, Event::ShellsCancelled { .. })).len(),
            1,
            "{speed}"
        );
        assert_eq!((game.player().lives, game.enemy().lives), (3, 2), "{speed}");
    }
}

#[test]
fn a_shell_stops_harmlessly_on_a_tank_of_its_own_side() {
    let mut game =
        scene_with(&["R..F", "W...", "....", "B..."], TARGETS).enemies_facing(Direction::Down);
    game.play("wait:3");
    assert_eq!(game.enemy().lives, 1);
    assert_eq!((game.enemies_left(), game.player().lives), (2, 3));
    assert_eq!(game.times_of(|event| matches!(event, Event::ShellStopped { .. })).len(), 3);
}

#[test]
fn the_player_fires_twice_a_second_however_fast_the_key_is_pressed() {
    let open = ["...F", "....", "....", "B..."];
    assert_eq!(scene(&open).play("fire:2").player().shots, 4);
    assert_eq!(scene(&open).play("fire:2.02").player().shots, 5);
    assert_eq!(scene(&open).play(&"fire:0.05,wait:0.05,".repeat(20)).player().shots, 4);
}

#[test]
fn a_white_tank_falls_to_one_hit_and_a_red_one_to_two() {
    let mut game = scene_with(&["W..F", "....", "....", "B..."], TARGETS);
    assert_eq!(game.play("fire:0.1,wait:1").enemies_left(), 0);
    let mut game = scene_with(&["R..F", "....", "....", "&...", "B..."], TARGETS)
        .enemies_facing(Direction::Up);
    assert_eq!(game.play("up:2,fire:0.1,wait:1").enemies_left(), 1);
    assert_eq!(game.play("fire:0.1,wait:1").enemies_left(), 0);
}

#[test]
fn a_hit_costs_a_life_and_shields_the_player_where_they_stand() {
    let mut game =
        scene_with(&["...F", "....", "R...", "B..."], TARGETS).enemies_facing(Direction::Down);
    assert_eq!(game.play("wait:1.9").player().lives, 2);
    assert_eq!(place(game.player()), (0.0, 120.0));
    assert_eq!(game.play("wait:0.2").player().lives, 1);
    assert_eq!(game.world.outcome(), Outcome::Playing);
    assert_eq!(game.play("wait:2").world.outcome(), Outcome::Lost);
}

#[test]
fn enemy_shells_break_concrete() {
    let mut game = scene_with(
        &["#%#F", "#W#.", "###.", "B..."],
        &[("white_turn_period", 600.0), ("white_speed", 0.0)],
    )
    .enemies_facing(Direction::Up);
    assert_eq!(game.play("wait:3").column(1), "..#.");
}

#[test]
fn a_tank_has_no_more_shells_in_flight_than_the_field_is_long_in_cells() {
    let rules = [("player_reload", 0.05), ("shell_speed", 10.0)];
    let mut game = scene_with(&["...F", "....", "....", "....", "....", "B..."], &rules);
    assert_eq!(game.play("fire:10").world.field().shells().len(), 6);
    assert_eq!(game.play("fire:15").player().shots, 12);
}

#[test]
fn enemies_hold_their_fire_while_8000_shells_are_in_flight() {
    let ground = ".".repeat(300);
    let (top, bottom) = (ground.replacen('.', "F", 1), ground.replacen('.', "B", 1));
    let rows = [&[&*top][..], &[&*ground; 298], &[&*bottom]].concat();
    let crowd = [("random_enemies", 1000.0), ("red_share", 0.0), ("white_speed", 0.0)];
    let guns = [("white_fire_period", 0.1), ("shell_speed", 10.0)];
    let mut game = scene_with(&rows, &[&crowd[..], &guns].concat());
    assert_eq!(game.play("wait:1.5").world.field().shells().len(), 8000);
}
