use super::scene::{FIELD, assert_near, bonus, off, scene, tank};
use crate::{
    game::{Game, Outcome},
    games::ring::{BonusKind, Event, Metres, Point, Refusal, Supply, Trait},
};

#[test]
fn the_range_goes_from_200_to_600_in_steps_of_50_and_a_shell_bursts_there() {
    let mut game = scene(&[], &[]);
    let ranges = ["nearer"; 5]
        .into_iter()
        .chain(["further"; 9])
        .map(|key| game.tap(key).world.player.range.0 / 50.0);
    assert!(ranges.eq([7, 6, 5, 4, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12].map(f64::from)));
    game.tap("fire").play("wait:1.9");
    let burst = game.times_of(|event| *event == Event::Burst { at: off(0.0, 600.0), is_own: true });
    assert_near(burst[0] - game.times_of(|event| *event == Event::Fired)[0], 1.5, 0.02);
    assert_eq!(
        (game.refusal("fire"), game.play("wait:0.1").refusal("fire")),
        (Some(Refusal::Reloading), None)
    );
    assert_near(game.stock(Supply::Shells), 98.0, 0.0);
}

#[test]
fn a_burst_does_its_power_over_the_distance_squared_and_pays_for_what_it_takes() {
    let mut game = scene(&[tank(off(10.0, 400.0), &[]), tank(off(0.0, 420.0), &[])], &[]);
    game.tap("fire").play("wait:2");
    assert_eq!((game.enemy(1).health, game.enemy(2).health, game.points()), (900.0, 975.0, 125));
}

#[test]
fn a_direct_hit_destroys_an_unarmoured_tank_and_overkill_pays_nothing() {
    let mut game = scene(&[tank(off(2.9, 400.0), &[])], &[("enemy_health", 5000.0)]);
    assert_eq!(game.tap("fire").play("wait:2").world.enemies.len(), 1);
    let mut game = scene(&[tank(off(0.0, 400.0), &[])], &[]);
    assert_eq!(game.tap("fire").play("wait:2").points(), 1000);
    assert_eq!(game.burst(off(2.0, 0.0), 2).world.outcome(), Outcome::Lost);
}

#[test]
fn a_shield_yields_only_to_a_direct_hit() {
    let mut game = scene(&[tank(off(0.0, 403.1), &[Trait::Shield])], &[]);
    game.tap("fire").play("wait:2");
    assert_eq!((game.enemy(1).health, game.count(&Event::ShieldHeld)), (1000.0, 1));
    assert_eq!(game.put(off(0.0, 0.2), 0.0).tap("fire").play("wait:2").world.enemies.len(), 1);
}

#[test]
fn damage_of_800_against_400_armour_leaves_none_and_costs_400_health() {
    let mut game = scene(&[], &[("start_armour", 10.0)]);
    assert_near(game.stock(Supply::Armour), 400.0, 0.0);
    game.burst(off(12.5_f64.sqrt(), 0.0), 1);
    assert_near(game.stock(Supply::Armour), 0.0, 0.0);
    assert_near(game.health(), 600.0, 1e-6);
    assert_near(game.enemy(1).points, 800.0, 1e-6);
}

#[test]
fn enemies_hurt_each_other_and_earn_a_quarter_for_it() {
    let mut game = scene(&[tank(off(0.0, 900.0), &[])], &[]);
    game.burst(off(5.0, 900.0), 2);
    assert_near(game.enemy(1).health, 600.0, 1e-6);
    assert_near(game.enemy(2).points, 100.0, 0.1);
}

#[test]
fn in_the_zone_the_player_cannot_fire_and_no_shell_harms_them() {
    let mut game = scene(&[], &[]);
    let edge = Point { x: 3099.0, y: 3000.0 };
    assert_eq!(game.put(edge, 0.0).refusal("fire"), Some(Refusal::InTheZone));
    assert_near(game.burst(edge, 1).health(), 1000.0, 0.0);
    assert_eq!(game.put(Point { x: 3101.0, ..edge }, 0.0).refusal("fire"), None);
}

#[test]
fn with_the_gun_at_400_a_tank_at_420_is_marked_ahead_or_behind() {
    let tanks = [
        tank(off(0.0, 420.0), &[]),
        tank(off(0.0, -420.0), &[]),
        tank(off(431.0, 0.0), &[]),
        tank(off(-400.0, 0.0), &[Trait::AntiRadar]),
    ];
    let bonuses =
        [bonus(off(371.0, 0.0), BonusKind::Fuel), bonus(off(0.0, -400.0), BonusKind::Health)];
    let mut game = scene(&[&tanks[..], &bonuses].concat(), &[]);
    let marks = game
        .world
        .marks()
        .into_iter()
        .map(|mark| (mark.is_enemy, mark.bearing.0.round(), mark.beyond));
    assert!(marks.eq([
        (true, 0.0, Metres(20.0)),
        (true, -180.0, Metres(20.0)),
        (false, 90.0, Metres(-29.0))
    ]));
    assert!(game.tap("radar").world.marks().is_empty());
}

#[test]
fn the_peak_radar_locks_within_10_metres_and_5_degrees_but_not_on_anti_radar() {
    let locks = |at, traits| scene(&[tank(at, traits)], &[]).world.lock().is_some();
    assert!(locks(off(0.0, 409.0), &[]) && locks(off(-34.0, 395.0), &[]));
    assert!(!locks(off(0.0, 411.0), &[]) && !locks(off(36.0, 398.0), &[]));
    assert!(!locks(off(0.0, 400.0), &[Trait::AntiRadar]));
}

#[test]
fn the_peak_radar_leads_its_target_and_a_shot_on_its_tone_is_a_direct_hit() {
    let mut game = scene(&[tank(off(-30.0, 400.0), &[Trait::Shield])], &[]);
    game.play("wait:0.1").enemy(1).velocity = Point { x: 12.0, y: 0.0 };
    assert!(game.world.lock().is_some_and(|lock| lock.bearing.0 < 0.0 && !lock.is_direct));
    assert!(
        (0..200).any(|_| game.play("wait:0.01").world.lock().is_some_and(|lock| lock.is_direct))
    );
    assert!(game.enemy(1).at.x < FIELD.x - 14.0);
    assert_eq!(game.tap("fire").play("wait:1.1").world.enemies.len(), 1);
}
