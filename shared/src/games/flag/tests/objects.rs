//! Objects, and levels for two.

use super::scene::{QUIET, Scene, level, scene_of};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::{Event, Players, TankGame},
        flag::{Setup, World, check::survey},
    },
    playtest::{Skill, Trial},
};

const CHARGING: &str = "rules: (game_pressure_time: 0.1, enemies: 1)";

fn codes(setup: &Setup) -> Vec<String> {
    survey(setup).problems.iter().map(|problem| problem.code().to_owned()).collect()
}

#[test]
fn a_shovel_walls_the_flag_in_for_a_time() {
    let fields =
        "objects: [Pickup(at: (0, 2), kind: Shovel)], rules: (enemy_speed: 1, shovel_time: 5)";
    let mut game = scene_of(&["E.....", "XXXXX.", "......", "B..P.."], fields);
    assert_eq!(game.play("up:1,wait:3").rows()[2..], ["...=..", "B.=P=."]);
    assert_eq!(game.play("wait:2").rows()[2..], ["......", "B..P.."]);
}

#[test]
fn a_door_holds_the_enemies_until_a_player_opens_it() {
    let fields = format!(
        "objects: [Door(at: (3, 0), opens_on: Teal), Key(at: (0, 2), gives: Teal)], {CHARGING}"
    );
    let mut game = scene_of(&["E....P", "XXXXX#", "......", "B....."], &fields);
    assert_eq!(game.play("wait:30").world.outcome(), Outcome::Playing);
    assert_eq!(game.play("up:1,wait:15").world.outcome(), Outcome::Lost);
}

#[test]
fn enemies_take_a_teleport_to_the_flag_and_fall_to_a_mine() {
    let rows = ["E..X.P", "XXXXXX", "......", "B....."];
    let teleport = "Teleport(at: (2, 0), to: (4, 0))";
    for (mine, outcome) in [("", Outcome::Lost), ("Mine(at: (1, 0))", Outcome::Won)] {
        let fields = format!("objects: [{teleport}, {mine}], {CHARGING}")
            .replace("enemies: 1", "enemies: 1, entry_shield: 0");
        assert_eq!(scene_of(&rows, &fields).play("wait:15").world.outcome(), outcome);
    }
}

#[test]
fn a_clock_stops_the_enemies_and_a_grenade_hits_them() {
    let fields = "objects: [Pickup(at: (0, 2), kind: Clock), Pickup(at: (1, 2), kind: Grenade)], rules: (enemies: 1)";
    let mut game = scene_of(&["E.....", "XXXXXX", "......", "B....P"], fields);
    let frozen_at = game.play("wait:3,up:1").enemy().corner;
    assert_eq!(game.play("wait:5").enemy().corner, frozen_at);
    assert_eq!(game.play("right:1").world.outcome(), Outcome::Won);
    assert_eq!(game.times_of(|event| matches!(event, Event::PickupTaken { .. })).len(), 2);
}

#[test]
fn a_tank_and_a_star_have_no_place_in_this_game() {
    for object in ["Tank(at: (3, 2), kind: Red)", "Star(at: (3, 2))"] {
        assert!(
            codes(&level(QUIET, &format!("objects: [{object}]")))
                .contains(&"foreign-object".into())
        );
    }
}

#[test]
fn a_level_for_two_is_checked_for_both_together_and_played_by_two_bots() {
    let mut setup = level(
        &["E...=...E", "....=....", "....=....", "....=....", ".BP.=..B."],
        "rules: (enemies: 6)",
    );
    assert_eq!(codes(&setup), ["entry-sealed"]);
    setup.players = Players::Two;
    assert_eq!(codes(&setup), ["flag-unreachable"]);
    assert_eq!(World::start(&setup, 0).unwrap().field().players().len(), 2);
    let report = Trial { skill: Skill::Expert, games: 10, ..Trial::USUAL }
        .run::<World>(&setup, &())
        .unwrap();
    assert!(report.tally().wins >= 8);
}

#[test]
fn a_level_for_two_is_lost_once_the_last_player_has_an_enemy_for_ever_out_of_reach() {
    for (wall, outcome) in [('=', Outcome::Lost), ('X', Outcome::Playing)] {
        let row = |left, right| format!("{left}{wall}{right}");
        let rows =
            [row("....", "...E"), row("....", "...."), row("....", ".X.X"), row(".BP.", "XB.X")];
        let fields = "objects: [Mine(at: (7, 3))], rules: (lives: 1, enemy_speed: 1)";
        let mut setup = level(&rows.each_ref().map(String::as_str), fields);
        setup.players = Players::Two;
        let mut game = Scene::new(&setup, 0);
        assert_eq!(game.play_both("", "wait:1").world.outcome(), Outcome::Playing);
        assert_eq!(game.play_both("", "right:1").world.outcome(), outcome);
        assert!(!game.partner().is_alive());
    }
}
