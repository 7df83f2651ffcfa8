use super::scene::{FIELD, assert_near, off, scene, tank};
use crate::{
    game::{Game, Outcome},
    games::ring::{
        BonusKind, BotCareer, Career, Controls, Equipment, Improvement, Object, Point, Rules,
        Supply, Thing, Trait, World,
    },
    playtest::Skill,
};

fn after_a_win(career: &mut Career, change: impl FnOnce(&mut World)) -> u32 {
    let mut world = career.start_level(1).unwrap();
    world.enemies.clear();
    change(&mut world);
    career.conclude(&world)
}

#[test]
fn an_attempt_takes_more_points_than_its_price_so_1000_buy_none_and_1001_buy_one() {
    for (points, attempts, left) in [(1000, 1, 1000), (1001, 2, 1), (3000, 2, 2000), (6001, 4, 1)] {
        let mut career = Career::default();
        assert_eq!(after_a_win(&mut career, |world| world.equipment.points = points), attempts - 1);
        assert_eq!((career.equipment.attempts, career.equipment.points), (attempts, left));
    }
}

#[test]
fn being_destroyed_costs_an_attempt_and_returns_a_mended_tank_to_the_station() {
    let mut game = scene(
        &[],
        &[("attempts", 2.0), ("start_fuel", 3.0), ("start_shells", 60.0), ("start_cards", 2.0)],
    );
    game.burst(FIELD, 1);
    assert_eq!(
        (game.world.player.at, game.health(), game.world.equipment.cards),
        (Point::CENTRE, 1000.0, 2)
    );
    assert_eq!([Supply::Fuel, Supply::Shells].map(|supply| game.stock(supply)), [25.0, 60.0]);
    assert_eq!(game.world.outcome(), Outcome::Playing);
    assert_eq!(game.put(FIELD, 0.0).burst(FIELD, 1).world.outcome(), Outcome::Lost);
}

#[test]
fn the_next_level_has_the_supplies_the_tanks_that_were_paid_for_and_an_armour_bonus() {
    let mut career = Career::default();
    assert!(career.start_level(1).unwrap().bonuses.is_empty());
    after_a_win(&mut career, |world| {
        (world.equipment.stock, world.tanks_owed) = ([70.0, 1.0, 50.0, 300.0], 3);
    });
    let world = career.start_level(2).unwrap();
    assert_eq!((world.equipment.stock, world.enemies.len()), ([70.0, 25.0, 50.0, 300.0], 5));
    assert!(world.bonuses.iter().map(|bonus| bonus.kind).eq([BonusKind::Armour]));
}

#[test]
fn a_lost_career_goes_back_to_its_stages_first_level_as_it_was_then() {
    let mut career = Career::default();
    for cards in 1..14 {
        after_a_win(&mut career, |world| world.equipment.cards = cards);
    }
    let mut world = career.start_level(1).unwrap();
    world.equipment.attempts = 0;
    career.conclude(&world);
    assert_eq!((career.number(), career.equipment.cards, career.equipment.attempts), (11, 10, 1));
    for _ in 11..=170 {
        assert!(!career.is_complete());
        after_a_win(&mut career, |_| {});
    }
    assert!(career.is_complete());
}

#[test]
fn experience_comes_from_two_tanks_a_healer_first_and_a_fortress() {
    let objects = [
        tank(off(0.0, 900.0), &[Trait::Healer]),
        tank(off(0.0, 950.0), &[]),
        Object { thing: Thing::Fortress, at: off(0.0, 990.0) },
    ];
    for (order, earned) in [([1, 2, 3], [3, 4, 9]), ([2, 1, 3], [0, 1, 6])] {
        let mut game = scene(&objects, &[]);
        let destroy = |serial| {
            game.enemy(serial).health = -1.0;
            game.world.step(Controls::default());
            game.world.equipment.experience
        };
        assert_eq!(order.map(destroy), earned);
    }
}

#[test]
fn experience_raises_each_figure_and_what_is_not_spent_is_kept() {
    let rules = Rules::default();
    let mut equipment = Equipment { experience: 8, ..Equipment::new(&rules) };
    equipment.improve([2, 1, 1, 1, 1]);
    assert_eq!(
        Improvement::ALL.map(|improvement| equipment.figure(improvement, 0, &rules)),
        [110, 105, 105, 33, 4100]
    );
    assert_near(equipment.limit(Supply::Shells, &rules), 110.0, 0.0);
    equipment.improve([0, 0, 0, 0, 9]);
    assert_eq!(
        (equipment.experience, equipment.figure(Improvement::ArmourLimit, 0, &rules)),
        (0, 4300)
    );
}

#[test]
fn each_bot_mostly_gets_through_the_first_levels_of_a_career() {
    for (skill, levels) in Skill::ALL.into_iter().zip([11, 20, 25]) {
        let gets_through = |&seed: &u64| {
            let played: Vec<_> =
                BotCareer::new(Career::default(), skill, seed).take(levels).collect();
            assert!(played[0].time.seconds() < 300.0);
            played.iter().filter(|level| level.outcome == Outcome::Won).count() == levels
        };
        assert!((1..=4).filter(gets_through).count() >= 3, "{skill:?}");
    }
}

#[test]
fn a_bot_spends_its_experience_mostly_on_repairs() {
    let mut bot = BotCareer::new(Career::default(), Skill::Expert, 1);
    bot.career.equipment.experience = 20;
    bot.next();
    assert_eq!(bot.career.equipment.improvements, [2, 2, 2, 14, 0]);
}
