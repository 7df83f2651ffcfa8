use divan::{Bencher, counter::ItemsCount};
use tanchiki_shared::{
    Cell, Outcome, Ticks,
    internal::{
        chance::Chance,
        game::Game,
        games::{
            flag, ring,
            tanchiki::{Pace, World},
            towers,
            towers::{Group, MonsterKind, Order, Orders, TowerKind, Wave},
        },
        script::Script,
        units::Percent,
    },
};

use crate::levels::generated;

/// A minute of play with an enemy to every 50 cells, and a player who drives and fires throughout.
#[divan::bench(consts = [20, 200], args = Pace::ALL, sample_size = 1, min_time = 3, max_time = 5)]
fn world_steps<const SIDE: usize>(bencher: Bencher<'_, '_>, pace: Pace) {
    let mut setup = generated(SIDE);
    setup.tuning.pace = pace;
    // Nobody dies, so that every step is of the full number of tanks.
    for (rule, number) in [
        ("random_enemies", SIDE * SIDE / 50),
        ("lives", 99),
        ("white_armour", 99),
        ("red_armour", 99),
    ] {
        setup.tuning.overrides.set_named(rule, number as f64).unwrap();
    }
    a_minute_of(bencher, &World::start(&setup, 1).unwrap());
}

/// The same in Flag Defence, where 8 enemies enter at once and are replaced as they fall.
#[divan::bench(sample_size = 1, min_time = 3, max_time = 5)]
fn flag_steps(bencher: Bencher<'_, '_>) {
    let mut setup = flag::Setup::generate(20, 20, 1).unwrap();
    for (rule, number) in
        [("enemies", 2000.0), ("enemies_at_once", 8.0), ("entry_period", 0.05), ("lives", 99.0)]
    {
        setup.overrides.set_named(rule, number).unwrap();
    }
    a_minute_of(bencher, &flag::World::start(&setup, 1).unwrap());
}

fn a_minute_of<G: Game>(bencher: Bencher<'_, '_>, start: &G) {
    let script: Script<G> =
        "up+fire:1,left+fire:1,down+fire:1,right+fire:1,".repeat(15).parse().unwrap();
    // A game that has ended steps for free, so only the steps before that are counted.
    let mut rehearsal = start.clone();
    let leaves_it_playing = |&input: &G::Input| {
        rehearsal.step(input);
        rehearsal.outcome() == Outcome::Playing
    };
    let inputs: Vec<_> = script.inputs().take_while(leaves_it_playing).collect();
    assert!(inputs.len() > 1000, "the game is too short to measure");
    bencher.counter(ItemsCount::new(inputs.len())).with_inputs(|| start.clone()).bench_local_refs(
        |world| {
            for &input in &inputs {
                world.step(input);
            }
            assert_eq!(world.outcome(), Outcome::Playing);
        },
    );
}

/// Ten seconds of Tower Defence on one 40×40 level, with ten monsters to a tower and none dying.
#[divan::bench(args = [20, 200], sample_size = 1, sample_count = 30)]
fn tower_steps(bencher: Bencher<'_, '_>, towers: u32) {
    const STEPS: u32 = 600;
    let mut setup = towers::Setup::generate(40, 40, 1).unwrap();
    let (kind, count) = (MonsterKind::Walker, 10 * towers);
    let spacing = Ticks(4000 / count);
    setup.waves =
        vec![Wave(vec![Group { kind, count, spacing, health: Percent(1_000_000), entry: None }])];
    setup.overrides.set_named("start_points", 1e6).unwrap();
    let mut world = towers::World::start(&setup, 1).unwrap();
    world.execute(Order::CallWave);
    while world.monsters().len() < count as usize {
        world.step(Orders::default());
    }
    let prospects = towers::Walks::of(&setup).prospects(TowerKind::Fire);
    let mut sites: Vec<Cell> = prospects.cells_where(|site| site.in_range > Ticks(120)).collect();
    Chance::new(1).shuffle(&mut sites);
    for (&cell, &kind) in sites[..towers as usize].iter().zip(TowerKind::ALL.iter().cycle()) {
        world.execute(Order::Build(kind, cell));
    }
    bencher.counter(ItemsCount::new(STEPS)).with_inputs(|| world.clone()).bench_local_refs(
        |world| {
            for _ in 0..STEPS {
                world.step(Orders::default());
            }
            assert_eq!(world.monsters().len(), count as usize);
        },
    );
}

/// A minute of level 170, with a player who drives, turns and fires, and all that the sound is told.
#[divan::bench(sample_size = 1, sample_count = 30)]
fn ring_steps(bencher: Bencher<'_, '_>) {
    let mut setup = ring::Setup::numbered(170).unwrap();
    setup.overrides.set_named("attempts", 99.0).unwrap();
    let keys = "faster:0.5,fire:1,left:0.5,".repeat(30);
    let inputs: Vec<_> = keys.parse::<Script<ring::World>>().unwrap().inputs().collect();
    let start = || ring::World::start(&setup, 1).unwrap();
    bencher.counter(ItemsCount::new(inputs.len())).with_inputs(start).bench_local_refs(|world| {
        for &input in &inputs {
            world.step(input);
            divan::black_box((world.noises(), world.marks(), world.lock()));
        }
        assert_eq!(world.outcome(), Outcome::Playing);
    });
}
