//! Bots on levels with objects.

use super::scene::{Scene, level};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::{Event, Players, TankGame},
        tanchiki::{Setup, World},
    },
    playtest::{Skill, Trial},
};

fn played(setup: &Setup, skill: Skill) -> Scene {
    let mut game = Scene::new(setup, 0);
    game.bot_plays(skill, 120.0);
    assert_eq!(game.world.outcome(), Outcome::Won, "{skill:?} at {:?}", game.cell());
    game
}

fn wins(setup: &Setup) -> [u32; 3] {
    Skill::ALL.map(|skill| {
        Trial { skill, games: 40, ..Trial::USUAL }.run::<World>(setup, &()).unwrap().tally().wins
    })
}

#[test]
fn every_bot_fetches_keys_shoots_switches_and_goes_round_mines() {
    let objects =
        "Key(at: (5, 0), gives: Blue), Mine(at: (2, 0)), Door(at: (0, 2), opens_on: Blue),
        Switch(at: (5, 3), gives: Pink), Door(at: (0, 4), opens_on: Pink)";
    let setup = level(&["B.....", "......", ".#####", "..~~~.", ".#####", "F....."], objects, "");
    for skill in Skill::ALL {
        assert_eq!(played(&setup, skill).player().hits_taken, 0);
    }
}

#[test]
fn the_expert_times_its_way_past_patrols_and_the_others_are_seen_more_often() {
    let rows = ["B.#......#..", "..#......#..", "............", "..#......#..", "..#......#.F"];
    let patrols = "Tank(at: (4, 0), kind: White, duty: Patrol([(4, 0), (4, 4)]), sight: 2, armour: 99),
        Tank(at: (6, 4), kind: White, duty: Patrol([(6, 4), (6, 0)]), sight: 2, armour: 99, speed: 70),
        Tank(at: (8, 2), kind: White, duty: Patrol([(8, 0), (8, 4)]), sight: 2, armour: 99, speed: 80)";
    let [novice, regular, expert] = wins(&level(&rows, patrols, "goals: [Unseen]"));
    assert!(novice < regular && regular <= expert && expert == 40, "{novice} {regular} {expert}");
}

#[test]
fn a_bot_leaves_alone_a_guard_that_it_can_get_round_and_destroys_one_that_it_cannot() {
    let guard = "Tank(at: (3, 1), kind: Red, duty: Guard, facing: Down, sight: 2)";
    let round = level(&["......", "......", "B....F", "......"], guard, "goals: [Unseen]");
    assert_eq!(played(&round, Skill::Expert).player().shots, 0);
    let barred = level(&["######", "......", "B....F", "......"], guard, "goals: [Unseen]");
    assert_eq!(played(&barred, Skill::Expert).enemies_left(), 0);
}

#[test]
fn a_bot_arms_itself_and_destroys_the_boss_that_holds_the_door() {
    let objects =
        "Tank(at: (7, 0), kind: Red, armour: 12, gives: Blue), Pickup(at: (2, 3), kind: Gun),
        Door(at: (0, 4), opens_on: Blue)";
    let rows = ["........", "........", "........", "B.......", ".#######", "F#######"];
    let game = played(&level(&rows, objects, "rules: (lives: 9)"), Skill::Expert);
    assert_eq!(game.times_of(|event| matches!(event, Event::PickupTaken { .. })).len(), 1);
}

#[test]
fn two_bots_open_each_others_doors() {
    let objects = "Key(at: (0, 2), gives: Blue), Door(at: (4, 1), opens_on: Blue), Key(at: (4, 2), gives: Pink),
        Door(at: (0, 3), opens_on: Pink)";
    let mut setup = level(&["B.#.B", "..##.", "..##.", ".####", "F####"], objects, "");
    setup.players = Players::Two;
    assert_eq!(World::start(&setup, 0).unwrap().field().players().len(), 2);
    assert_eq!(wins(&setup), [40; 3]);
}

#[test]
fn a_bot_fights_a_sentry_only_if_it_can_win_in_time() {
    let hits_dealt = |rows: &[&str], armour: u32| {
        let rules = format!("rules: (red_speed: 0, red_armour: {armour}, lives: 9, star_lives: 0)");
        let game = played(&level(rows, "", &rules), Skill::Expert);
        game.world.field().enemies().next().map_or(armour + 1, |it| it.hits_taken)
    };
    let in_a_niche = ["####R###", "B......F", "########", "########"];
    assert!(hits_dealt(&in_a_niche, 1) > 0 && hits_dealt(&in_a_niche, 5) == 0);
    let far_ahead = ["########", "B......R", "####.###", "####F###"];
    assert!(hits_dealt(&far_ahead, 5) > 0 && hits_dealt(&far_ahead, 99) == 0);
}

#[test]
fn a_bot_shoots_a_guard_that_bars_a_slide() {
    let guard = "Tank(at: (3, 0), kind: White, duty: Guard, facing: Up)";
    let setup = level(&["B.___..F", "########", "########", "########"], guard, "");
    assert_eq!(wins(&setup), [40; 3]);
}
