use super::scene::{FIELD, Scene, assert_near, off, scene, tank};
use crate::{
    game::Game,
    games::ring::{Event, Gear, Metres, Point, Setup, Source, Supply},
};

#[test]
fn each_gear_has_its_speed_and_a_litre_lasts_200_metres() {
    for (keys, metres) in [
        ("faster", 50.0),
        ("faster faster", 100.0),
        ("faster faster faster faster", 200.0),
        ("slower", -30.0),
        ("faster stop", 0.0),
    ] {
        let mut game = scene(&[], &[]);
        game.tap(keys).put(FIELD, 0.0).play("wait:10");
        assert_near(game.world.player.at.y - FIELD.y, metres, 0.01);
        assert_near(game.stock(Supply::Fuel), 100.0 - metres.abs() / 200.0, 0.02);
    }
}

#[test]
fn a_tap_turns_half_a_degree_and_a_hold_45_degrees_a_second() {
    let mut game = scene(&[], &[]);
    assert_near(game.play("left:0.15,wait:1").world.player.heading.0, 359.5, 1e-9);
    let before = game.play("right:1").world.player.heading;
    let held = game.world.held;
    for _ in 0..120 {
        game.world.step(held);
    }
    assert_near((game.world.player.heading - before).0, 90.0, 1e-6);
}

#[test]
fn the_wall_stops_a_tank_and_costs_health_by_speed_whatever_the_armour() {
    let mut game = scene(&[], &[("start_armour", 100.0)]);
    game.put(Point { x: 5400.0, y: 3000.0 }, 90.0).tap("faster faster faster").play("wait:10");
    assert_near(game.world.player.at.x, 5497.0, 0.4);
    assert_eq!((game.health(), game.world.player.gear), (800.0, Gear::Stop));
    assert!(
        game.world
            .noises()
            .iter()
            .any(|noise| noise.source == Source::Wall && noise.way.bearing.abs().0 < 1.0)
    );
    game.tap("fire").play("wait:2");
    assert_eq!(
        game.times_of(|event| matches!(event, Event::Burst { at, .. } if at.x > 5890.0)).len(),
        1
    );
}

#[test]
fn a_collision_hurts_both_by_their_closing_speed_and_earns_nothing() {
    let mut game = scene(&[tank(off(0.0, 50.0), &[])], &[("start_armour", 100.0)]);
    game.tap("faster faster").play("wait:10");
    assert_near(game.distance_to(1), 6.0, 0.2);
    assert_eq!((game.health(), game.enemy(1).health, game.points()), (900.0, 900.0, 0));

    let mut game = scene(&[tank(off(0.0, 800.0), &[]), tank(off(20.0, 800.0), &[])], &[]);
    game.play("wait:0.1").enemy(1).velocity = Point { x: 8.0, y: 0.0 };
    game.play("wait:3");
    assert_eq!([1, 2].map(|serial| game.enemy(serial).health), [920.0; 2]);
}

#[test]
fn a_mechanic_repairs_30_a_minute_also_on_the_move_and_no_further_than_whole() {
    let mut game = scene(&[], &[("repair", 30.0)]);
    game.world.player.health = 950.0;
    assert_near(game.tap("faster").play("wait:60").health(), 980.0, 0.1);
    assert_near(game.play("wait:60").health(), 1000.0, 0.0);
}

#[test]
fn a_level_starts_at_the_station_whose_beacon_circles_the_zone_and_is_heard_from_500_metres() {
    let beacon = |game: &Scene| {
        game.world
            .noises()
            .into_iter()
            .find(|noise| noise.source == Source::Beacon)
            .map(|noise| noise.way)
    };
    let mut game = Scene::new(&Setup::numbered(1).unwrap(), 0);
    assert_eq!(game.world.player.at, Point { x: 3000.0, y: 3000.0 });
    assert_eq!(beacon(&game).unwrap().distance, Metres(100.0));
    assert_near(beacon(game.play("wait:7.5")).unwrap().bearing.0, 90.0, 0.1);
    assert!(beacon(game.put(Point { x: 3590.0, y: 3000.0 }, 0.0)).is_some());
    assert!(beacon(game.put(Point { x: 3610.0, y: 3000.0 }, 0.0)).is_none());
}

#[test]
fn a_tank_stops_half_its_length_from_the_rim_unless_the_level_has_a_thick_wall() {
    for (rules, reach) in [(&[][..], 2497.0), (&[("wall_width", 3.0)], 2494.0)] {
        let mut game = scene(&[], rules);
        game.put(Point { x: 5480.0, y: 3000.0 }, 90.0).tap("faster").play("wait:5");
        assert_near(game.world.player.at.x - Point::CENTRE.x, reach, 0.1);
    }
}
