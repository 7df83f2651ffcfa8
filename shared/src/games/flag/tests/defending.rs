use super::scene::{CHARGING, CRAWLING, ONE_AT_A_TIME, QUIET, Scene, place, scene, setup};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::{Event, Players},
        flag::World,
    },
    grid::Direction,
    map::Tile,
};

/// The one entry is in the player's line of fire, and the player in its.
const GALLERY: &[&str] = &["E###", "X###", "...P", "B..."];

#[test]
fn destroying_all_25_enemies_wins() {
    let mut game = scene(
        GALLERY,
        &[
            ("magazine", 999.0),
            ("player_reload", 0.05),
            ("entry_shield", 0.0),
            ("entry_period", 0.5),
        ],
    );
    assert_eq!(game.play("fire:30").world.outcome(), Outcome::Won);
    assert_eq!((game.arrivals().len(), game.world.enemies_left()), (25, 0));
}

#[test]
fn the_player_drives_at_120_and_shells_fly_at_400_pixels_a_second() {
    assert_eq!(place(scene(QUIET, &[]).play("up:0.5").player()), (0.0, 60.0));
    let mut game = scene(QUIET, &[]);
    let stopped =
        game.play("fire:0.1,wait:1").times_of(|event| matches!(event, Event::ShellStopped { .. }));
    assert!((stopped[0] - 120.0 / 400.0).abs() < 0.02);
}

#[test]
fn a_corner_is_rounded_when_it_is_clipped_by_8_pixels_and_not_by_10() {
    let climbs = |script: &str| {
        place(
            scene(&["....XE", ".#..XX", "B.....", "P....."], &[])
                .play(script)
                .play("up:1")
                .player(),
        )
        .1 < 40.0
    };
    assert!(climbs("right:0.2167"));
    assert!(!climbs("right:0.2333"));
}

#[test]
fn the_player_cannot_drive_onto_the_flag_and_shells_pass_over_it() {
    let mut game = scene(&["%.XE", "P.XX", "....", "B..."], &[]);
    assert_eq!(place(game.play("up+fire:2").player()), (0.0, 80.0));
    assert_eq!((&*game.column(0), game.world.outcome()), (".P.B", Outcome::Playing));
}

#[test]
fn one_hit_sends_the_player_back_to_the_base_shielded_and_the_third_ends_the_game() {
    let mut game =
        scene(&["E###", "X###", "...P", "...B"], &[ONE_AT_A_TIME, ("entry_shield", 2.0)]);
    game.play("left:1.5");
    game.wait_until(|game| game.player().lives < 3);
    assert_eq!((place(game.player()), game.player().facing), ((120.0, 120.0), Direction::Up));
    assert_eq!(game.times_of(|event| matches!(event, Event::TankDestroyed { .. })).len(), 1);
    let is_shielded = |game: &Scene| game.player().is_shielded(game.world.time());
    assert!(is_shielded(game.play("wait:1.9")) && !is_shielded(game.play("wait:0.2")));
    assert_eq!((game.play("left:120").world.outcome(), game.player().lives), (Outcome::Lost, 0));
}

#[test]
fn a_player_whose_base_is_taken_returns_beside_it() {
    let setup = setup(&["E###", "X###", "...P", "B.B."], &[ONE_AT_A_TIME]);
    let mut game = Scene::of(World::start_for(Players::Two, &setup, 0).unwrap());
    game.play_both("up:0.34", "left:1");
    game.wait_until(|game| game.player().lives < 3);
    assert_eq!((place(game.partner()), place(game.player())), ((0.0, 120.0), (40.0, 120.0)));
}

#[test]
fn the_30_shells_run_out() {
    let mut game = scene(QUIET, &[]);
    assert_eq!((game.play("fire:20").player().shots, game.shells()), (30, 0));
    assert!(game.log.iter().any(|(_, event)| matches!(event, Event::OutOfShells { .. })));
}

#[test]
fn a_crate_comes_when_more_than_half_are_spent_and_refills_them_but_adds_no_life() {
    let mut game = scene(&["..%.XE", "%%%.XX", ".%....", "B%...P"], &[]);
    assert_eq!((game.play("left:0.2,fire:7.5").shells(), game.world.shell_crate()), (15, None));
    let cell = game.play("fire:0.5").world.shell_crate().unwrap();
    assert_eq!((cell.column, cell.row), (0, 2));
    assert_eq!(
        (game.play("up:1").shells(), game.world.shell_crate(), game.player().lives),
        (30, None, 3)
    );
}

#[test]
fn a_crate_is_within_a_short_drive() {
    let row = format!("B{}PXE", ".".repeat(60));
    let wall = Tile::Metal.symbol().to_string().repeat(row.len());
    for seed in 0..10 {
        let mut game = Scene::new(&setup(&[&row, &wall, &wall, &wall], &[("magazine", 1.0)]), seed);
        assert!(game.play("fire:0.1").world.shell_crate().unwrap().column <= 12);
    }
}

#[test]
fn two_players_have_their_own_shells_and_lives_and_lose_when_both_are_out() {
    let setup = setup(&["E###", "X###", "B..P", "...B"], &[CHARGING, ONE_AT_A_TIME]);
    let mut game = Scene::of(World::start_for(Players::Two, &setup, 0).unwrap());
    game.play_both("wait:120", "fire:1");
    assert_eq!(
        (game.player().lives, game.partner().lives, game.world.outcome()),
        (0, 3, Outcome::Playing)
    );
    assert_eq!((game.shells(), game.world.defenders()[1].shells()), (30, 28));
    assert_eq!(game.play_both("", "left:120").world.outcome(), Outcome::Lost);
}

#[test]
fn a_crate_must_be_fetched_among_bushes_too_and_comes_by_itself_only_to_a_boxed_in_player() {
    let shots =
        |rows: &[&str]| scene(rows, &[("entry_shield", 60.0)]).play("fire:30").player().shots;
    assert_eq!(shots(&["::::::XE", "::::::XX", "::::::::", "B::::::P"]), 30);
    assert_eq!(shots(&["......#P", "......##", "X.....##", "BXXXXXXE"]), 60);
}

#[test]
fn one_crate_refills_both_players() {
    let setup =
        setup(&["E#...", "X#...", ".#..P", "B#..B"], &[("magazine", 4.0), ("entry_shield", 60.0)]);
    let mut game = Scene::of(World::start_for(Players::Two, &setup, 0).unwrap());
    game.play_both("fire:1.5", "fire:0.1").play("up:1");
    assert_eq!((game.shells(), game.world.defenders()[1].shells()), (4, 4));
}

#[test]
fn a_crate_is_not_left_where_only_a_player_who_is_out_could_drive() {
    let rules = [("magazine", 1.0), ("lives", 1.0), ("entry_shield", 3.0)];
    let setup = setup(&["E###", "X#.P", ".#..", "B#.B"], &rules);
    let mut game = Scene::of(World::start_for(Players::Two, &setup, 0).unwrap());
    game.play("fire:0.1").play_both("", "fire:0.1");
    assert_eq!(game.world.shell_crate().unwrap().column, 0);
    game.wait_until(|game| !game.player().is_alive());
    assert!(game.tick().world.shell_crate().unwrap().column > 1);
}

#[test]
fn losing_the_last_life_together_with_the_last_enemy_is_a_defeat() {
    let rules = [("lives", 1.0), ("enemies", 1.0), CRAWLING, ("enemy_turn_period", 600.0)];
    let mut game = scene(&["..E..", ".....", ".....", ".....", "..B.P"], &rules);
    game.play("right:0.25,up:0.02,wait:1.033,fire:0.02,wait:1");
    assert_eq!((game.player().lives, game.world.enemies_left()), (0, 0));
    assert_eq!(game.world.outcome(), Outcome::Lost);
}
