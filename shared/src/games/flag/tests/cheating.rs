use proptest::{prelude::*, test_runner::RngSeed};

use super::scene::{CHARGING, CRAWLING, ONE_AT_A_TIME, QUIET, Scene, place, scene, setup};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::{
        battlefield::{Controls, Players, TankGame},
        flag::{Cheats, Setup, World},
        scene::assert_nothing_overlaps,
    },
    grid::Direction,
};

#[test]
fn in_god_mode_the_player_cannot_be_destroyed_and_the_game_counts_as_cheated() {
    let mut game = scene(&["E###", "X###", "...P", "B..."], &[]);
    assert!(!game.tick().world.has_cheated());
    assert_eq!(game.cheat(|cheats| &mut cheats.god_mode).play("wait:60").player().lives, 3);
    assert_eq!(game.play_fair().play("wait:120").world.outcome(), Outcome::Lost);
    assert!(game.world.has_cheated());
}

#[test]
fn unlimited_ammo_spends_no_shells_and_fires_with_none() {
    let mut game = scene(QUIET, &[("magazine", 2.0)]);
    assert_eq!(game.cheat(|cheats| &mut cheats.unlimited_ammo).play("fire:5").shells(), 2);
    assert_eq!(game.play_fair().play("fire:5").player().shots, 12);
    assert_eq!(game.cheat(|cheats| &mut cheats.unlimited_ammo).play("fire:1").player().shots, 14);
}

#[test]
fn easy_move_rounds_corners_by_half_a_cell() {
    let mut game = scene(&["....XE", ".#..XX", "B.....", "P....."], &[]);
    assert!(
        place(game.cheat(|cheats| &mut cheats.easy_move).play("right:0.3167,up:1").player()).1
            < 40.0
    );
}

const BLOCKED_LANE: &[&str] = &[".#..", "E#..", ".#..", "B..P"];
const HARMLESS: [(&str, f64); 3] = [CRAWLING, ONE_AT_A_TIME, ("entry_shield", 60.0)];

#[test]
fn easy_move_drives_through_enemies() {
    let mut game = scene(BLOCKED_LANE, &HARMLESS);
    assert!(place(game.play("up:1").player()).1 > 70.0);
    assert_eq!(place(game.cheat(|cheats| &mut cheats.easy_move).play("up:1").player()), (0.0, 0.0));
}

#[test]
fn easy_move_ends_only_when_the_player_is_clear_of_the_enemy() {
    let mut game = scene(BLOCKED_LANE, &HARMLESS);
    game.cheat(|cheats| &mut cheats.easy_move).play("up:0.66").play_fair();
    assert_eq!(place(game.play("down:1").player()), (0.0, 120.0));
    assert!(place(game.play("up:1").player()).1 > 70.0);
}

#[test]
fn a_player_who_drives_through_enemies_is_still_shot() {
    let mut game = scene(&["E###", "X###", "...P", "B..."], &[]);
    assert_eq!(
        game.cheat(|cheats| &mut cheats.easy_move).play("wait:120").world.outcome(),
        Outcome::Lost
    );
}

#[test]
fn the_unattainable_flag_is_walled_on_each_side_that_a_tank_could_ever_reach() {
    let rows = ["E.....", "..XX.B", ".%P.#.", "..=#.."];
    let mut game = scene(&rows, &[CHARGING, ("entry_shield", 60.0)]);
    assert_eq!(game.cheat(|cheats| &mut cheats.unattainable_flag).tick().rows()[2], ".=P.#.");
    assert_eq!(game.play("wait:60").world.outcome(), Outcome::Playing);
    assert_eq!(game.play_fair().tick().rows()[2], ".%P.#.");
    assert!(game.play("wait:60").world.is_flag_taken());
}

#[test]
fn a_crate_that_a_wall_would_cover_goes_elsewhere() {
    let setup = setup(&["E###", ".###", ".###", "B..P"], &[CRAWLING, ("magazine", 1.0)]);
    let mut covered = 0;
    for seed in 0..20 {
        let mut game = Scene::new(&setup, seed);
        let is_by_flag = |game: &Scene| game.world.shell_crate().unwrap().column == 2;
        covered += u32::from(is_by_flag(game.play("fire:0.1")));
        assert!(!is_by_flag(game.cheat(|cheats| &mut cheats.unattainable_flag).tick()));
    }
    assert!(covered > 0);
}

#[test]
fn a_wall_waits_until_its_cell_is_clear() {
    let mut game = scene(&["E...", "....", "....", "B.P."], &[CRAWLING]);
    game.play("right:0.3").cheat(|cheats| &mut cheats.unattainable_flag);
    assert_eq!(game.tick().rows()[2..], ["..=.", "B.P="]);
    assert_eq!(game.play("left:1").rows()[3], "B=P=");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_switched_no_tank_is_in_a_wall_and_none_overlap_once_they_have_parted(side in 4..12_usize, seed: u64, may_pass: bool) {
        let mut setup = Setup::generate(side, side, seed)?;
        for (name, number) in [("lives", 99.0), ("entry_period", 0.2), ("enemies", 200.0), ("enemies_at_once", 8.0)] {
            setup.overrides.set_named(name, number)?;
        }
        let mut game = Scene::of(World::start_for(Players::Two, &setup, seed)?);
        let mut chance = Chance::new(seed);
        for _ in 0..40 {
            let [god_mode, easy_move, unlimited_ammo, is_open] = [2, 2, 2, 9].map(|odds| chance.below(odds) == 0);
            game.world.execute(Cheats { god_mode, easy_move: easy_move && may_pass, unlimited_ammo, unattainable_flag: !is_open });
            let inputs = [(); 2].map(|()| Controls { drive: chance.pick(&Direction::ALL), fire: chance.below(2) == 0, boost: false });
            for _ in 0..chance.below(40) {
                game.world.step_together(&inputs);
                assert_nothing_overlaps(game.world.field());
            }
        }
    }
}
