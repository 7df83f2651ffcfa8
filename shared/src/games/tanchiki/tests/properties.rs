use proptest::{prelude::*, test_runner::RngSeed};

use super::scene::{arcade, counts, generated, mix_of};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::{
        Mix,
        battlefield::{Controls, TankGame},
        scene::assert_nothing_overlaps,
        tanchiki::{World, survey},
    },
    grid::{Cell, Direction, Size},
    map::Tile,
    playtest::{Skill, Trial},
};

fn sizes_and_mixes() -> impl Strategy<Value = (Size, Mix)> {
    (4..30, 4..30, 0.0..30.0, 0.0..40.0, 0.0..8.0, 0..3_u32).prop_map(
        |(width, height, concrete, metal, grey, green)| {
            (Size::new(width, height), mix_of([concrete, metal, grey, green.into()]))
        },
    )
}

/// Drives along the editor's route, firing all the way.
fn follow_route(world: &mut World, route: &[Cell]) {
    for pair in route.windows(2) {
        let drive = Direction::ALL.into_iter().find(|&way| pair[0].step(way) == pair[1]);
        for _ in 0..600 {
            if world.field().players()[0].corner
                == crate::games::battlefield::Point::corner_of(pair[1])
            {
                break;
            }
            world.step(Controls { drive, fire: true, boost: false });
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_generated_level_has_its_exact_counts_and_a_far_finish((size, mix) in sizes_and_mixes(), seed: u64) {
        let map = generated(size, &mix, seed)?.map;
        for (tile, count) in counts(&mix, size.area()) {
            prop_assert_eq!(map.census().of(tile), count);
        }
        let base = Cell::new(size.width / 2, size.height - 1);
        prop_assert!(map.find(Tile::Base).eq([base]));
        let finishes: Vec<_> = map.find(Tile::Finish).collect();
        prop_assert_eq!(finishes.len(), 1);
        prop_assert!(finishes[0].row < size.height / 2);
        prop_assert!(4 * size.wrapped_steps(base, finishes[0]) >= size.width + size.height);
    }

    #[test]
    fn any_generated_level_is_won_by_following_its_route((size, mix) in sizes_and_mixes(), seed: u64) {
        let mut setup = arcade(generated(size, &mix, seed)?);
        setup.tuning.overrides.set_named("random_enemies", 0.0)?;
        let survey = survey(&setup);
        prop_assert!(survey.problems.is_empty());
        let mut world = World::start(&setup, seed)?;
        follow_route(&mut world, &survey.route.unwrap().cells);
        prop_assert_eq!(world.outcome(), Outcome::Won);
    }

    #[test]
    fn any_generated_level_without_enemies_is_won_by_any_bot_at_any_speed((size, mix) in sizes_and_mixes(), seed: u64, speed in 60..=600_u32, skill in 0..3_usize) {
        let mut setup = arcade(generated(size, &mix, seed)?);
        setup.tuning.overrides.set_named("random_enemies", 0.0)?;
        setup.tuning.overrides.set_named("player_speed", speed.into())?;
        let trial = Trial { skill: Skill::ALL[skill], first_seed: seed, games: 1, ..Trial::USUAL };
        prop_assert_eq!(trial.record::<World>(&setup, seed, &())?.outcome(), Outcome::Won);
    }

    #[test]
    fn no_tank_ever_overlaps_a_wall_or_a_tank((size, mix) in sizes_and_mixes(), seed: u64, speed in 1..=600_u32, enemies in 0..25_u32) {
        let mut setup = arcade(generated(size, &mix, seed)?);
        let rules = [("player_speed", speed), ("white_speed", 601 - speed), ("random_enemies", enemies), ("boost_speed", 400), ("lives", 99)];
        for (name, number) in rules {
            setup.tuning.overrides.set_named(name, number.into())?;
        }
        let mut world = World::start(&setup, seed)?;
        let mut chance = Chance::new(seed);
        for _ in 0..40 {
            let input = Controls { drive: chance.pick(&Direction::ALL), fire: chance.below(2) == 0, boost: chance.below(3) == 0 };
            for _ in 0..chance.below(40) {
                world.step(input);
                assert_nothing_overlaps(world.field());
            }
        }
    }
}
