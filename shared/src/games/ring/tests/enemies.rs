use super::scene::{CALM, FIELD, Scene, assert_near, off, scene, setup, tank};
use crate::{
    game::{Game, Outcome},
    games::ring::{Crew, Driver, Event, Gunner, Make, Object, Point, Setup, Thing, Trait},
};

const LIVELY: [(&str, f64); 4] = [
    ("student_speed", 4.0),
    ("most_attackers", 4.0),
    ("shell_power", 100.0),
    ("start_armour", 100.0),
];

fn shots(game: &Scene) -> Vec<f64> {
    game.times_of(|event| matches!(event, Event::EnemyFired { .. }))
}

#[test]
fn each_driver_keeps_near_its_speed_closes_in_and_attacks_from_250_to_550_metres() {
    for (driver, speed) in Driver::ALL.into_iter().zip([4.0, 7.0, 12.0]) {
        let enemy =
            Object { thing: Thing::Tank(Crew { driver, ..Crew::default() }), at: off(0.0, 900.0) };
        let mut game = scene(&[enemy], &LIVELY);
        game.play("wait:120");
        for _ in 0..60 {
            assert!((235.0..565.0).contains(&game.play("wait:3").distance_to(1)), "{driver:?}");
            assert!((0.89..1.26).contains(&(game.enemy(1).velocity.length().0 / speed)));
        }
    }
}

#[test]
fn at_most_four_attack_each_every_six_seconds_and_an_automatic_gun_in_bursts_of_three() {
    let still = [&LIVELY[..], &[("student_speed", 0.0)]].concat();
    let six: Vec<_> = (0..6).map(|nth| tank(off(f64::from(nth) * 30.0, 400.0), &[])).collect();
    assert!((37..=40).contains(&shots(scene(&six, &still).play("wait:60")).len()));
    let times = shots(scene(&[tank(off(0.0, 400.0), &[Trait::Automatic])], &still).play("wait:20"));
    for (pair, gap) in times.windows(2).zip([0.4, 0.4, 6.0, 0.4]) {
        assert_near(pair[1] - pair[0], gap, 0.001);
    }
    assert!(
        times.len() > 5
            && shots(scene(&[tank(off(0.0, 700.0), &[])], &still).play("wait:20")).is_empty()
    );
}

#[test]
fn a_professional_scatters_less_than_a_student_who_gets_better_with_each_level() {
    let scatter = |gunner, number| {
        let enemy =
            Object { thing: Thing::Tank(Crew { gunner, ..Crew::default() }), at: off(0.0, 400.0) };
        let mut game = scene(
            &[enemy],
            &[
                &LIVELY[..],
                &[("student_speed", 0.0), ("enemy_reload", 0.5), ("most_armour", 100_000.0)],
            ]
            .concat(),
        );
        game.world.number = number;
        let misses = game.play("wait:300").log.iter().filter_map(|(_, event)| match event {
            Event::Burst { at, .. } => Some((at.x - FIELD.x).powi(2)),
            _ => None,
        });
        (misses.sum::<f64>() / 597.0).sqrt()
    };
    assert_near(scatter(Gunner::Professional, 10), 15.0, 1.5);
    assert_near(scatter(Gunner::Student, 10), 40.0, 4.0);
    assert_near(scatter(Gunner::Student, 1), 76.0, 7.0);
}

#[test]
fn enemies_hold_fire_and_back_out_of_range_while_the_player_is_in_or_near_the_zone() {
    for (east, is_in_zone) in [(90.0, true), (140.0, false)] {
        let mut game = scene(&[tank(Point { x: 3400.0, y: 3000.0 }, &[])], &LIVELY);
        game.put(Point { x: 3000.0 + east, y: 3000.0 }, 0.0).play("wait:90");
        assert_eq!(shots(&game).is_empty(), is_in_zone);
        assert!((0..40).all(|_| (630.0..1000.0).contains(&game.play("wait:5").distance_to(1))));
    }
}

#[test]
fn enemies_keep_inside_the_wall_and_out_of_the_zone_and_the_nearest_comes_from_afar() {
    let mut game = Scene::new(&Setup::numbered(170).unwrap(), 1);
    game.world.rules.shell_power = 0;
    game.world.rules.direct_hit.0 = 0.0;
    game.put(Point { x: 3200.0, y: 3000.0 }, 0.0);
    for _ in 0..60 {
        let mut distances = game
            .play("wait:2")
            .world
            .enemies
            .iter()
            .map(|enemy| enemy.at.distance_to(Point::CENTRE).0);
        assert!(distances.all(|distance| (105.9..2497.1).contains(&distance)));
    }
    let mut game = scene(&[], &LIVELY);
    assert_eq!(game.world.lead(), Some(6));
    assert!(game.play("wait:750").world.noises()[0].source.is_enemy());
}

#[test]
fn a_healer_mends_every_tank_until_it_is_destroyed_and_healing_pays_nothing() {
    let mut game =
        scene(&[tank(off(0.0, 405.0), &[]), tank(off(900.0, 0.0), &[Trait::Healer])], &[]);
    assert_near(game.tap("fire").play("wait:11").enemy(1).health, 650.0, 0.3);
    for _ in 0..4 {
        game.play("wait:80").tap("fire");
    }
    assert_eq!(game.play("wait:2").points(), 1000);
    game.enemy(2).health = -1.0;
    let health = game.play("wait:0.1").enemy(1).health;
    assert_near(game.play("wait:10").enemy(1).health, health, 0.0);
}

#[test]
fn a_fortress_makes_a_tank_every_three_minutes_which_gets_its_points_and_pays_nothing() {
    let mut game = scene(&[Object { thing: Thing::Fortress, at: off(0.0, 424.0) }], &[]);
    assert_eq!((game.enemy(1).health, game.enemy(1).armour), (10_000.0, 4000.0));
    assert_eq!(game.play("wait:361").times_of(|event| *event == Event::TankAdded), [180.0, 360.0]);
    game.burst(off(10.0, 0.0), 1);
    assert_near(game.enemy(3).points + game.enemy(4).points, 100.0, 0.1);
    assert_eq!(game.tap("fire").play("wait:2").world.enemies.len(), 2);
    assert_eq!((game.points(), game.world.equipment.experience), (17, 0));
}

#[test]
fn a_tank_destroyed_with_1000_points_comes_back_and_more_points_bring_more_tanks() {
    let mut game = Scene::new(&setup(&[tank(off(0.0, 400.0), &[])], CALM), 0);
    game.put(FIELD, 0.0).enemy(1).points = 3500.0;
    game.tap("fire").play("wait:2");
    assert_eq!(
        (game.world.outcome(), game.enemy(2).make, game.world.tanks_owed),
        (Outcome::Playing, Make::SecondAttempt, 2)
    );
    game.enemy(2).points = 950.0;
    assert_eq!(game.burst(off(10.0, 0.0), 2).world.enemies.len(), 2);

    let mut game = scene(&[tank(off(0.0, 400.0), &[])], &[]);
    game.enemy(1).points = 999.0;
    assert_eq!(game.tap("fire").play("wait:2").world.enemies.len(), 1);
}

#[test]
fn a_shield_that_has_rung_shows_through_anti_radar_for_a_time() {
    let mut game = scene(&[tank(off(10.0, 400.0), &[Trait::Shield, Trait::AntiRadar])], &[]);
    assert!(game.world.lock().is_none());
    assert!(game.tap("fire").play("wait:30").world.lock().is_some());
    assert!(game.play("wait:2").world.lock().is_none());
}

#[test]
fn a_fortresss_tank_pays_nothing_on_its_second_attempt_and_nor_do_the_tanks_that_it_buys() {
    let mut game = scene(&[tank(off(0.0, 900.0), &[])], &[("tanks_per_experience", 1.0)]);
    let made = game.enemy(1);
    (made.is_unpaid, made.points, made.health) = (true, 1000.0, 0.0);
    game.play("wait:0.01").enemy(3).points = 990.0;
    game.burst(off(10.0, 0.0), 3);
    for serial in [3, 4] {
        game.enemy(serial).at = off(0.0, 400.0);
        game.tap("fire").play("wait:3");
    }
    assert_eq!((game.world.destroyed, game.points(), game.world.equipment.experience), (3, 0, 0));
}

#[test]
fn a_fortresss_points_wait_for_its_first_tank_and_buy_it_no_second_attempt() {
    let fortress = [Object { thing: Thing::Fortress, at: off(0.0, 900.0) }];
    let mut game = scene(&fortress, &[]);
    game.burst(off(10.0, 0.0), 1).play("wait:181");
    assert_near(game.enemy(3).points, 100.0, 0.1);
    assert_near(game.enemy(1).points, 0.0, 0.0);

    let mut game = scene(&fortress, &[]);
    (game.enemy(1).points, game.enemy(1).health) = (5000.0, 0.0);
    assert_eq!((game.play("wait:0.1").world.enemies.len(), game.world.tanks_owed), (1, 0));
}
