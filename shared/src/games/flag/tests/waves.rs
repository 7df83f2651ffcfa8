//! Waves, and the kinds of enemy that come in them.

use super::scene::{Scene, level, place, scene_of};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::{Event, TankGame, TankKind},
        flag::{World, check::survey},
        objects::{PickupKind, Thing},
    },
    grid::Cell,
};

/// The player faces the first entry, and no enemy can leave its pen.
const RANGE: [&str; 4] = ["EX..XE", "~X..XX", "......", "B....P"];
const MEEK: &str =
    "rules: (enemy_speed: 1, enemy_reload: 600, enemy_aim_time: 60, entry_shield: 0)";

fn range(waves: &str) -> Scene {
    scene_of(&RANGE, &format!("waves: {waves}, {MEEK}"))
}

fn arrivals(game: &Scene) -> Vec<(f64, TankKind, i32)> {
    let arrivals = game.log.iter().filter_map(|(time, event)| match *event {
        Event::TankArrived { kind, cell } if kind.is_enemy() => {
            Some((time.round(), kind, cell.column))
        }
        _ => None,
    });
    arrivals.collect()
}

#[test]
fn groups_come_in_order_by_their_own_entries_and_spacings() {
    let waves = "[[(kind: Fast, count: 2, entry: (5, 0), spacing: 1), (kind: Gunner, count: 1, entry: (0, 0))]]";
    let mut game =
        scene_of(&["E....E", "XXXXXX", "......", "B....P"], &format!("waves: {waves}, {MEEK}"));
    let kinds: Vec<_> = arrivals(game.play("wait:9"))
        .into_iter()
        .map(|(time, kind, column)| (time, kind, column > 2))
        .collect();
    assert_eq!(
        kinds,
        [(0.0, TankKind::Fast, true), (1.0, TankKind::Fast, true), (2.0, TankKind::Gunner, false)]
    );
}

#[test]
fn a_wave_waits_until_the_last_is_destroyed_and_the_game_is_won_after_them_all() {
    let mut game = range(
        "[[(kind: Plain, count: 1, entry: (0, 0))], [(kind: Plain, count: 1, entry: (0, 0))]]",
    );
    assert_eq!((arrivals(game.play("wait:20")).len(), game.world.wave()), (1, Some((1, 2))));
    assert_eq!(arrivals(game.play("fire:0.1,wait:9"))[1], (24.0, TankKind::Yellow, 0));
    assert_eq!((game.world.wave(), game.world.outcome()), (Some((2, 2)), Outcome::Playing));
    assert_eq!(game.play("fire:0.1,wait:1").world.outcome(), Outcome::Won);
}

#[test]
fn a_heavy_tank_takes_four_hits() {
    let mut game = range("[[(kind: Heavy, count: 1, entry: (0, 0))]]");
    assert_eq!((game.play("fire:9").world.outcome(), game.player().shots), (Outcome::Won, 4));
}

#[test]
fn a_fast_tank_outruns_a_plain_one_and_a_gunners_shell_a_plain_shell() {
    let lane = ["E..............P", "XXXXXXXXXXXXXX~X", "XXXXXXXXXXXXXX.X", "XXXXXXXXXXXXXXBX"];
    let driven = |kind| {
        let fields =
            format!("waves: [[(kind: {kind}, count: 1)]], rules: (game_pressure_time: 0.1)");
        place(scene_of(&lane, &fields).play("wait:3").enemy()).0
    };
    assert!((1.6..1.8).contains(&(driven("Fast") / driven("Plain"))));

    let gallery = ["EX..", "~X..", "~X..", "~X..", "~X..", "~X..", "~X..", "B..P"];
    let flight = |kind| {
        let mut game = scene_of(&gallery, &format!("waves: [[(kind: {kind}, count: 1)]]"));
        game.wait_until(|game| game.player().hits_taken > 0);
        game.world.time().seconds() - game.times_of(|event| matches!(event, Event::Fired { .. }))[0]
    };
    assert!((1.4..1.8).contains(&(flight("Plain") / flight("Gunner"))));
}

#[test]
fn one_tank_of_a_group_drops_what_it_carries() {
    let waves = "[[(kind: Plain, count: 2, entry: (0, 0), carries: Clock)]]";
    let mut game = scene_of(
        &["E.X...", "~XX...", "......", "B....P"],
        &format!("waves: {waves}, {MEEK}").replace("rules: (", "rules: (enemies_at_once: 1, "),
    );
    assert_eq!(game.tick().enemy().carries, None);
    game.play("fire:0.1").wait_until(|game| arrivals(game).len() == 2);
    assert_eq!(
        (game.enemy().carries, game.world.field().fixtures().waiting().count()),
        (Some(PickupKind::Clock), 0)
    );
    game.play("fire:0.1,wait:1");
    let dropped = game.world.field().fixtures().at(Cell::new(1, 0));
    assert_eq!(dropped, Some(&Thing::Pickup { kind: PickupKind::Clock }));
}

#[test]
fn an_empty_wave_and_a_group_with_no_entry_are_errors() {
    for (waves, code) in
        [("[[]]", "empty-wave"), ("[[(kind: Fast, count: 1, entry: (2, 2))]]", "entry-gone")]
    {
        let setup = level(&RANGE, &format!("waves: {waves}"));
        assert_eq!(survey(&setup).problems[0].code(), code);
        assert!(World::start(&setup, 0).is_err());
    }
}
