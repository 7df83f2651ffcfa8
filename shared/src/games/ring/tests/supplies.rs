use super::scene::{Scene, assert_near, off, scene, tank};
use crate::{
    game::{Game, Outcome},
    games::ring::{Event, Gear, Point, Refusal, Supply},
};

/// With no shells, and this far east of the pack.
fn by_the_pack(metres: f64, rules: &[(&str, f64)]) -> Scene {
    let mut game = scene(&[], &[&[("start_shells", 0.0)], rules].concat());
    let pack = game.play("wait:0.1").world.pack.unwrap();
    game.put(pack + Point { x: -metres, y: 0.0 }, 90.0);
    game
}

#[test]
fn the_pack_appears_with_the_last_shell_just_outside_the_zone_on_the_far_side() {
    let mut game = scene(&[], &[("magazine", 1.0)]);
    assert_eq!(game.refusal("fetch"), Some(Refusal::NoPack));
    let pack = game.tap("fire").world.pack.unwrap();
    assert!(pack.distance_to(Point { x: 2870.0, y: 3000.0 }).0 < 0.01);
    assert_eq!(game.play("wait:3").refusal("fire"), Some(Refusal::NoShells));
}

#[test]
fn driving_onto_the_pack_destroys_the_tank() {
    let mut game = by_the_pack(20.0, &[("start_armour", 100.0)]);
    assert_eq!(game.tap("faster").play("wait:2.7").world.outcome(), Outcome::Playing);
    assert_eq!(game.play("wait:0.2").world.outcome(), Outcome::Lost);
}

#[test]
fn the_gunner_fetches_from_under_50_metres_as_many_shells_as_the_points_pay_for() {
    assert_eq!(by_the_pack(50.1, &[]).refusal("fetch"), Some(Refusal::PackTooFar));
    let mut game = by_the_pack(40.0, &[("start_points", 125.0)]);
    assert_eq!(game.tap("fetch").play("wait:17").refusal("fire"), Some(Refusal::NoGunner));
    assert_eq!((game.play("wait:2").stock(Supply::Shells), game.points()), (20.0, 5));
    assert_eq!((game.refusal("fire"), game.world.pack), (None, None));
}

#[test]
fn a_tank_that_leaves_its_gunner_cannot_fire_until_it_comes_back() {
    let mut game = by_the_pack(40.0, &[]);
    game.tap("fetch slower").play("wait:30");
    assert_eq!(
        (game.count(&Event::GunnerLeftBehind), game.refusal("fire")),
        (1, Some(Refusal::NoGunner))
    );
    assert_eq!(game.tap("faster faster").play("wait:18").tap("stop").refusal("fire"), None);
}

#[test]
fn the_station_fills_the_tank_at_3_points_a_litre_and_the_tanker_brings_10_at_8() {
    let mut game = scene(&[], &[("start_fuel", 50.0), ("start_points", 1000.0)]);
    assert_eq!(game.tap("refuel").play("wait:19").refusal("refuel"), Some(Refusal::TankerOnItsWay));
    assert_eq!((game.play("wait:1").stock(Supply::Fuel), game.points()), (60.0, 920));
    game.put(Point { x: 3090.0, y: 3000.0 }, 0.0).tap("refuel");
    assert_eq!(
        (game.stock(Supply::Fuel), game.points(), game.refusal("refuel")),
        (100.0, 800, Some(Refusal::Full))
    );
}

#[test]
fn with_no_fuel_the_tank_stops_and_with_no_points_it_gets_10_litres_on_credit() {
    let mut game = scene(&[tank(off(0.0, 600.0), &[])], &[("start_fuel", 1.0)]);
    assert_eq!(game.tap("faster faster faster").play("wait:15").world.player.gear, Gear::Stop);
    assert_eq!(game.refusal("faster"), Some(Refusal::NoFuel));
    assert_eq!(
        (game.tap("refuel").play("wait:21").stock(Supply::Fuel), game.points()),
        (10.0, -80)
    );
    assert_eq!(game.tap("fire").play("wait:2").points(), 920);
}

#[test]
fn the_radars_drain_the_battery_while_on_and_only_the_transformer_charges_it() {
    let mut game =
        scene(&[tank(off(0.0, 400.0), &[])], &[("start_battery", 5.0), ("start_points", 200.0)]);
    assert_near(game.play("wait:60").stock(Supply::Battery), 1.0, 0.01);
    assert_near(game.tap("radar").play("wait:60").stock(Supply::Battery), 1.0, 0.01);
    assert!(game.tap("radar").world.lock().is_some());
    assert!(game.play("wait:16").world.lock().is_none() && game.world.marks().is_empty());
    assert_eq!(
        game.put(Point { x: 3008.1, y: 3000.0 }, 0.0).refusal("charge"),
        Some(Refusal::NotAtTransformer)
    );
    game.put(Point { x: 3007.9, y: 3000.0 }, 0.0).tap("charge");
    assert_eq!((game.stock(Supply::Battery).round(), game.points()), (100.0, 100));
}

#[test]
fn a_new_attempt_finds_no_pack_in_its_way() {
    let mut game = scene(&[], &[("attempts", 2.0), ("start_shells", 0.0)]);
    assert!(game.play("wait:0.1").world.pack.is_some());
    assert!(game.burst(off(0.0, 0.0), 1).play("wait:0.1").world.pack.is_none());
}
