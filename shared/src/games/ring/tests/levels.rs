use proptest::{prelude::*, test_runner::RngSeed};

use super::scene::{Scene, off, setup, tank};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::ring::{
        Crew, Driver, Gear, Gunner, Key, Object, Point, Rules, Setup, Supply, Thing, Trait, World,
        survey,
    },
    playtest::{Bot, Playtestable, Skill},
    rules::RuleSet,
};

#[test]
fn each_of_the_170_levels_has_its_tanks_traits_healer_and_fortress() {
    for number in 1..=170 {
        let world = World::start(&Setup::numbered(number).unwrap(), number.into()).unwrap();
        let (fortresses, tanks): (Vec<_>, Vec<_>) =
            world.enemies.iter().partition(|enemy| enemy.is_fortress());
        let count =
            |has: &dyn Fn(&Crew) -> bool| tanks.iter().filter(|tank| has(&tank.crew)).count();
        assert_eq!(
            (tanks.len(), fortresses.len()),
            (number as usize, usize::from(number % 10 == 0))
        );
        assert_eq!(count(&|crew| crew.has(Trait::Healer)), usize::from(number % 5 == 0));
        assert_eq!(count(&|crew| crew.driver == Driver::Professional) > 0, number > 10);
        assert_eq!(count(&|crew| crew.gunner == Gunner::Professional) > 0, number > 10);
        let higher = [
            count(&|crew| crew.driver == Driver::Ace),
            count(&|crew| crew.has(Trait::Automatic)),
            count(&|crew| crew.has(Trait::AntiRadar)),
            count(&|crew| crew.has(Trait::Shield)),
        ];
        let bits: u32 = (0..).zip(higher).map(|(bit, count)| u32::from(count > 0) << bit).sum();
        assert_eq!(bits, number.saturating_sub(11) / 10, "{number}");
        assert!(
            world.noises()[0].source.is_enemy()
                && survey(&Setup::numbered(number).unwrap().laid_out(1)).problems.is_empty()
        );
    }
    assert!(Setup::numbered(0).is_err() && Setup::numbered(171).is_err());
}

#[test]
fn a_numbered_level_is_laid_out_anew_for_each_seed_and_placed_tanks_replace_its_own() {
    let [one, other] =
        [1, 2].map(|seed| World::start(&Setup::numbered(3).unwrap(), seed).unwrap().enemies);
    assert_ne!(one, other);
    let fortress = Object { thing: Thing::Fortress, at: off(0.0, 0.0) };
    let enemies = |objects: &[Object]| survey(&setup(objects, &[])).enemies;
    assert_eq!(
        [enemies(&[]), enemies(&[fortress]), enemies(&[tank(off(0.0, 0.0), &[])])],
        [11, 11, 1]
    );
}

#[test]
fn an_object_outside_the_ring_or_an_enemy_in_the_zone_is_an_error() {
    let level = setup(
        &[tank(off(0.0, 0.0), &[]), tank(off(1500.0, 0.0), &[]), tank(Point::CENTRE, &[])],
        &[],
    );
    let problems = survey(&level).problems;
    let found: Vec<_> = problems.iter().map(|problem| (problem.code(), problem.object)).collect();
    assert_eq!(found, [("outside-the-ring", Some(1)), ("enemy-in-the-zone", Some(2))]);
    assert!(World::start(&level, 0).is_err());
}

fn play(world: &mut World, skill: Skill, seed: u64) -> bool {
    let (mut bot, limit) =
        (<World as Playtestable>::Bot::new(world, 0, skill, Chance::new(seed)), world.time_limit());
    while world.outcome() == Outcome::Playing {
        assert!(world.time() < limit, "it has timed out");
        world.step(bot.input(world));
    }
    world.outcome() == Outcome::Won
}

#[test]
fn the_expert_kills_a_shielded_ace_and_a_tank_that_no_radar_marks() {
    for (driver, known) in [(Driver::Ace, Trait::Shield), (Driver::Student, Trait::AntiRadar)] {
        let enemy = Object {
            thing: Thing::Tank(Crew { driver, traits: [known].into(), ..Crew::default() }),
            at: off(-200.0, 0.0),
        };
        let level = setup(&[enemy], &[("attempts", 3.0)]);
        let wins = (0..10)
            .filter(|&seed| play(&mut World::start(&level, seed).unwrap(), Skill::Expert, seed));
        assert!(wins.count() >= 8, "{known:?}");
    }
}

#[test]
fn the_expert_reads_a_card_on_a_tank_that_no_radar_marks_and_stops_short_of_a_shell() {
    let level = setup(
        &[tank(off(0.0, 0.0), &[Trait::AntiRadar])],
        &[("start_cards", 1.0), ("enemy_reload", 2.0)],
    );
    let mut world = World::start(&level, 1).unwrap();
    let mut bot = <World as Playtestable>::Bot::new(&world, 0, Skill::Expert, Chance::new(1));
    let mut dodges = 0;
    while world.outcome() == Outcome::Playing {
        let gear = world.player.gear;
        world.step(bot.input(&world));
        let is_aimed_at = world.shells.iter().any(|shell| shell.enemy.is_some());
        dodges += u32::from(is_aimed_at && (gear, world.player.gear) == (Gear::Third, Gear::Stop));
    }
    assert!(world.equipment.cards == 0 && dodges > 0);
}

#[test]
fn with_no_points_shells_fuel_or_charge_a_level_can_still_be_won_from_anywhere() {
    let empty = ["start_shells", "start_fuel", "start_battery"].map(|rule| (rule, 0.0));
    for (seed, place) in (0..).zip([Point::CENTRE, off(0.0, 0.0), off(-2500.0, 1000.0)]) {
        let mut game = Scene::new(
            &setup(
                &[tank(off(0.0, 700.0), &[])],
                &[&empty[..], &[("most_attackers", 0.0)]].concat(),
            ),
            seed,
        );
        assert!(play(&mut game.put(place, 0.0).world, Skill::Expert, seed));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn with_any_keys_and_extreme_rules_everything_stays_within_its_limits(seed: u64, number in 1..=170_u32) {
        let (mut level, mut chance) = (Setup::numbered(number)?, Chance::new(seed));
        for field in Rules::FIELDS {
            if let Some(&end) = [field.range.start(), field.range.end()].get(chance.below(6) as usize) {
                level.overrides.set(field, *end)?;
            }
        }
        let mut world = World::start(&level, seed)?;
        for _ in 0..200 {
            let keys = Key::ALL.into_iter().filter(|_| chance.below(5) == 0).map(|(key, _)| key).chain([Key::Faster].into_iter().filter(|_| seed % 2 == 0)).collect();
            for _ in 0..15 {
                world.step(keys);
            }
            let (equipment, rules) = (&world.equipment, &world.rules);
            prop_assert!(Supply::ALL.into_iter().all(|supply| (0.0..=equipment.limit(supply, rules)).contains(&equipment.stock(supply))));
            prop_assert!(world.player.at.distance_to(Point::CENTRE) <= rules.reach());
            prop_assert!((0.0..=equipment.full_health(rules)).contains(&world.player.health));
            prop_assert!(world.enemies.iter().all(|enemy| enemy.health > 0.0 && enemy.at.x.is_finite()));
        }
    }
}
