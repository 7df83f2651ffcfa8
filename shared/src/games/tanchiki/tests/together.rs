//! Two players.

use super::scene::{Scene, arcade, place, setup};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::{Players, TankGame},
        scene::assert_nothing_overlaps,
        tanchiki::{Origin, World},
    },
    playtest::{MatchOptions, Recordable},
};

fn pair(rows: &[&str], rules: &[(&str, f64)]) -> Scene {
    let options = MatchOptions { players: Players::Two, ..MatchOptions::default() };
    Scene::of(World::start_on(&arcade(setup(rows, rules)), options).unwrap())
}

#[test]
fn the_second_player_starts_on_the_second_base_or_else_the_nearest_free_cell() {
    assert_eq!(place(pair(&["F...", "B...", "....", "...B"], &[]).partner()), (120.0, 120.0));
    assert_eq!(place(pair(&["....", "F#..", "W#..", "B%:."], &[]).partner()), (80.0, 120.0));
    assert_eq!(place(pair(&["F...", "....", "....", ".B.."], &[]).partner()), (0.0, 120.0));
}

#[test]
fn no_random_enemy_starts_on_the_second_player() {
    let game = pair(&["F...", "....", "....", "B..."], &[("random_enemies", 99.0)]);
    assert_eq!(game.enemies_left(), 13);
    assert_nothing_overlaps(game.world.field());
}

#[test]
fn each_has_their_own_keys_and_fuel_and_either_can_win() {
    let mut game = pair(&["...F", "....", "....", "B..B"], &[]);
    game.play_both("up:0.5", "up+boost:0.25");
    assert_eq!((place(game.player()), place(game.partner())), ((0.0, 60.0), (120.0, 60.0)));
    assert!(game.world.players()[0].fuel() > game.world.players()[1].fuel());
    assert_eq!(game.play_both("", "up:1").world.outcome(), Outcome::Won);
}

#[test]
fn the_players_block_each_other_and_do_each_other_no_harm() {
    let mut game = pair(&["...F", "B...", "....", "B..."], &[]);
    game.play_both("", "up+fire:3");
    assert_eq!((game.player().lives, place(game.partner())), (3, (0.0, 80.0)));
}

#[test]
fn red_tanks_go_for_the_nearer_player_and_the_game_is_lost_when_both_are_out() {
    let mut game = pair(&["F########", "B......RB", ".########", "........."], &[]);
    game.wait_until(|game| !game.partner().is_alive());
    assert_eq!((game.player().lives, game.partner().lives), (3, 0));
    assert_eq!(game.world.outcome(), Outcome::Playing);
    let wreck = place(game.partner());
    assert_eq!(place(game.play_both("", "left+fire:1").partner()), wreck);
    assert_eq!(game.play("wait:15").world.outcome(), Outcome::Lost);
}

#[test]
fn a_player_who_was_out_is_back_in_the_next_round() {
    let rows = ["F#RB", ".###", "....", "B..."];
    let mut game = pair(&rows, &[]);
    assert_eq!(game.play("wait:10,up:2").player().lives, 0);
    assert_eq!(game.play_both("", "up:2").world.outcome(), Outcome::Won);
    let next = World::start_on(&arcade(setup(&rows, &[])), game.world.next_round(Origin::Designed))
        .unwrap();
    assert_eq!(next.field().players().iter().map(|tank| tank.lives).collect::<Vec<_>>(), [3, 3]);
}
