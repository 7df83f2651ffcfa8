use super::scene::{Scene, level};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::TankGame,
        tanchiki::{DeadEndWatch, Defeat},
    },
};

fn with_goal(goal: &str, objects: &str) -> Scene {
    Scene::new(
        &level(&["B..F..", "......", "......", "......"], objects, &format!("goals: [{goal}]")),
        0,
    )
}

#[test]
fn the_finish_is_shut_until_every_enemy_is_destroyed() {
    let mut game = with_goal("DestroyAll", "Tank(at: (5, 0), kind: White, duty: Guard)");
    assert_eq!((game.play("right:1.15").cell(), game.world.outcome()), ((3, 0), Outcome::Playing));
    assert_eq!(game.play("fire:0.5").world.outcome(), Outcome::Won);
}

#[test]
fn random_enemies_that_must_all_be_destroyed_start_where_they_can_be() {
    let mut setup =
        level(&["B..#....", "...#....", "...#....", "F..#...."], "", "goals: [DestroyAll]");
    setup.tuning.overrides.set_named("random_enemies", 3.0).unwrap();
    for seed in 0..10 {
        let world = Scene::new(&setup, seed).world;
        assert_eq!(
            world.field().enemies().filter(|tank| tank.centre().cell().column < 3).count(),
            3
        );
    }
}

#[test]
fn being_seen_by_a_guard_loses_only_where_that_is_the_goal() {
    let guard = "Tank(at: (1, 3), kind: White, duty: Guard, facing: Up)";
    assert_eq!(with_goal("Unseen", guard).play("right:2").world.defeat(), Some(Defeat::Seen));
    assert_eq!(with_goal("", guard).play("right:2").world.outcome(), Outcome::Won);
    let hunter = "Tank(at: (1, 3), kind: Red, speed: 0, facing: Up)";
    assert_eq!(with_goal("Unseen", hunter).play("right:2").world.outcome(), Outcome::Won);
}

#[test]
fn a_time_limit_is_lost_at_its_second() {
    let mut game = with_goal("Within(2)", "");
    assert_eq!(game.play("wait:1.98").world.outcome(), Outcome::Playing);
    assert_eq!(game.tick().world.defeat(), Some(Defeat::Late));
    assert_eq!(with_goal("Within(2)", "").play("right:3").world.outcome(), Outcome::Won);
}

#[test]
fn a_dead_end_is_noticed_once_there_is_no_backing_off() {
    let mut game = Scene::new(&level(&["B>..", ".###", ".###", "F###"], "", ""), 0);
    let mut watch = DeadEndWatch::default();
    let stuck = ["wait:1", "right:0.4,wait:1", "right:1"].map(|keys| {
        watch.follow(&game.play(keys).world);
        watch.is_stuck()
    });
    assert_eq!(stuck, [false, false, true]);
}
