use super::scene::{FIELD, Scene, assert_near, bonus, off, scene, tank};
use crate::{
    games::ring::{Bonus, BonusKind, Event, Refusal, Source, Supply, Trait, equipment::Amplifier},
    units::{Percent, Ticks},
};

/// Gives the bonus's amount too.
fn having_taken(kind: BonusKind, mut game: Scene) -> (Scene, u32) {
    game.world.bonuses.push(Bonus { kind, at: FIELD, is_stray: false });
    let amount = game.play("wait:0.01").log.iter().find_map(|(_, event)| match event {
        Event::BonusTaken { amount, .. } => Some(*amount),
        _ => None,
    });
    (game, amount.unwrap())
}

#[test]
fn a_bonus_is_picked_up_within_12_metres_and_a_hidden_one_is_heard_only_close_by() {
    let places = [(11.9, BonusKind::Info), (12.1, BonusKind::Info), (101.0, BonusKind::Surprise)];
    let mut game = scene(&places.map(|(ahead, kind)| bonus(off(0.0, ahead), kind)), &[]);
    assert_eq!(game.play("wait:1").world.equipment.cards, 1);
    let hears =
        |game: &Scene| game.world.noises().iter().any(|noise| noise.source == Source::HiddenBonus);
    assert!(!hears(&game) && hears(game.put(off(0.0, 2.0), 0.0)));
}

#[test]
fn each_plain_bonus_gives_its_amount() {
    let empty = || {
        scene(
            &[],
            &[
                ("start_shells", 1.0),
                ("start_fuel", 1.0),
                ("start_battery", 1.0),
                ("most_armour", 1000.0),
            ],
        )
    };
    let supplies = [BonusKind::Shells, BonusKind::Fuel, BonusKind::Battery, BonusKind::Armour];
    for (kind, supply) in supplies.into_iter().zip(Supply::ALL) {
        let (game, amount) = having_taken(kind, empty());
        assert!(amount >= 15);
        assert_near(game.stock(supply) - empty().stock(supply), amount.into(), 0.01);
    }
    let (game, amount) = having_taken(BonusKind::Points, empty());
    assert!((200..=600).contains(&amount) && game.points() == amount.into());
    let (game, amount) = having_taken(BonusKind::Health, empty());
    assert_near(
        game.world.equipment.full_health(&game.world.rules),
        1000.0 + f64::from(amount),
        0.0,
    );
    assert_eq!(having_taken(BonusKind::Surprise, empty()).0.world.equipment.attempts, 2);
}

#[test]
fn info_4_tells_of_the_nearest_tank_and_means_that_three_are_left() {
    let mut game = scene(&[tank(off(700.0, 700.0), &[Trait::AntiRadar])], &[("start_cards", 4.0)]);
    let Some((_, Event::CardRead(card))) = game.tap("info").log.first().cloned() else { panic!() };
    assert_eq!(
        (card.number, game.world.equipment.cards, card.at, card.direction.sector()),
        (4, 3, off(700.0, 700.0), 1)
    );
    assert!(card.crew.unwrap().has(Trait::AntiRadar));
    assert_eq!(game.tap("info info info").refusal("info"), Some(Refusal::NoCards));
}

#[test]
fn a_multiplier_raises_all_but_health_up_to_the_limits() {
    let mut game = scene(
        &[],
        &[
            ("start_points", 1000.0),
            ("start_armour", 25.0),
            ("start_fuel", 99.0),
            ("bonus_patron", 100.0),
            ("bonus_amplified", 100.0),
        ],
    );
    let equipment = &mut game.world.equipment;
    (equipment.patron, equipment.amplifier.shells, equipment.invisibility) = (100, 100, Ticks(101));
    game.world.player.health = 500.0;
    let (game, percent) = having_taken(BonusKind::Multiplier, game);
    let (equipment, raised) = (&game.world.equipment, 100 + percent);
    assert_eq!(
        [equipment.patron, equipment.amplifier.shells, equipment.invisibility.0],
        [raised; 3]
    );
    assert_eq!(
        (game.points(), game.stock(Supply::Armour)),
        (i64::from(10 * raised), f64::from(10 * raised))
    );
    assert_eq!((game.stock(Supply::Fuel), game.health()), (100.0, 500.0));
}

#[test]
fn shells_amplified_by_10_percent_have_power_11000_for_as_long_as_they_last() {
    let (mut game, shells) =
        having_taken(BonusKind::Amplifier, scene(&[tank(off(10.0, 400.0), &[])], &[]));
    assert!(
        game.world.equipment.amplifier.shells == shells
            && game.world.equipment.amplifier.boost.0 >= 10
    );
    game.world.equipment.amplifier = Amplifier { shells: 1, boost: Percent(10) };
    assert_eq!([(); 2].map(|()| game.tap("fire").play("wait:2").enemy(1).health), [890.0, 790.0]);
}

#[test]
fn nobody_fires_at_an_invisible_player() {
    let watched = scene(&[tank(off(0.0, 400.0), &[])], &[("most_attackers", 4.0)]);
    let (mut game, seconds) = having_taken(BonusKind::Invisibility, watched);
    game.log.clear();
    let first =
        game.play("wait:100").times_of(|event| matches!(event, Event::EnemyFired { .. }))[0];
    assert!((0.0..7.0).contains(&(first - f64::from(seconds))));
}

#[test]
fn a_patron_stops_the_next_near_shells_and_is_not_used_up_by_far_ones() {
    let (mut game, shells) = having_taken(BonusKind::Patron, scene(&[], &[]));
    game.burst(off(200.0, 0.0), 1);
    for _ in 0..shells {
        assert_near(game.burst(FIELD, 1).health(), 1000.0, 0.0);
    }
    assert_near(game.burst(off(10.0, 0.0), 1).health(), 900.0, 0.0);
}

#[test]
fn a_destroyer_blows_up_the_nearest_tanks_at_any_distance() {
    let tanks: Vec<_> = (0..4)
        .map(|nth| tank(off(-1500.0 - f64::from(nth) * 100.0, 0.0), &[Trait::Shield]))
        .collect();
    let (game, count) = having_taken(BonusKind::Destroyer, scene(&tanks, &[]));
    assert!(
        count > 0 && game.world.enemies.iter().map(|enemy| enemy.serial).min() == Some(count + 1)
    );
}

#[test]
fn a_wreck_burns_for_a_minute_and_may_leave_a_supply() {
    for (chance, left) in [(100.0, 1), (0.0, 0)] {
        let mut game = scene(&[tank(off(0.0, 400.0), &[])], &[("wreck_bonus", chance)]);
        let burns =
            |game: &Scene| game.world.noises().iter().any(|noise| noise.source == Source::Fire);
        assert!(
            burns(game.tap("fire").put(off(0.0, 100.0), 0.0).play("wait:60"))
                && game.world.bonuses.is_empty()
        );
        assert!(!burns(game.play("wait:2")) && game.world.bonuses.len() == left);
        assert!(game.world.bonuses.iter().all(|bonus| BonusKind::SALVAGE.contains(&bonus.kind)));
    }
}

#[test]
fn bonuses_of_every_kind_turn_up_unless_the_level_limits_them() {
    for kinds in [BonusKind::ALL.to_vec(), vec![BonusKind::Fuel]] {
        let mut game = scene(&[], &[("bonus_period", 1.0), ("stray_bonuses", 400.0)]);
        game.world.stray_kinds.clone_from(&kinds);
        game.play("wait:400");
        for kind in BonusKind::ALL {
            let times = game.times_of(
                |event| matches!(event, Event::BonusAppeared { kind: found, .. } if *found == kind),
            );
            assert_eq!(!times.is_empty(), kinds.contains(&kind), "{kind:?}");
        }
    }
}

#[test]
fn a_weaker_amplifier_does_not_weaken_the_shells_in_hand() {
    let mut game = scene(&[], &[]);
    (game.world.equipment.amplifier.shells, game.world.equipment.amplifier.boost.0) = (5, 90);
    assert_eq!(having_taken(BonusKind::Amplifier, game).0.world.equipment.amplifier.boost.0, 90);
}
