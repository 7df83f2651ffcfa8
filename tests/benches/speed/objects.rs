use divan::{Bencher, counter::ItemsCount};
use tanchiki_shared::{
    Cell,
    internal::{
        chance::Chance,
        games::{
            Design, TileDesign,
            objects::{Colour, Duty, MOST_OBJECTS, Object, PlacedTank, Signal, Thing},
            tanchiki::Setup,
        },
        level::Level,
        map::Tile,
        playtest::Trial,
    },
};

use crate::levels::generated;

/// It has ice, arrows, a teleport, a patrol and a dead end, and needs all six signals.
fn six_locks() -> Setup {
    include_str!("../six-locks.ron").parse::<Level>().unwrap().tanchiki().unwrap().clone()
}

fn design(setup: Setup) -> Design {
    Design::Tiles(TileDesign::Tanchiki(setup))
}

#[divan::bench]
fn checking_six_signals(bencher: Bencher<'_, '_>) {
    let design = design(six_locks());
    assert!(design.survey().steps.len() > Signal::ALL.len());
    bencher.bench_local(|| design.survey());
}

/// Objects of every kind on random cells, with the finish behind doors. A tangled level adds ice and arrows.
#[divan::bench(args = ["plain", "tangled"], sample_size = 1, sample_count = 10)]
fn checking_the_largest_level(bencher: Bencher<'_, '_>, ground: &str) {
    let (mut setup, mut chance) = (generated(512), Chance::new(1));
    let finish = setup.map.find(Tile::Finish).next().unwrap();
    let ring = setup.map.size().cells_between(finish - Cell::new(1, 1), finish + Cell::new(1, 1));
    for (at, opens_on) in ring.filter(|&cell| cell != finish).zip(Signal::ALL.into_iter().cycle()) {
        setup.map[at] = Tile::Ground;
        setup.objects.push(Object { at, thing: Thing::Door { opens_on } });
    }
    let mut free: Vec<Cell> =
        setup.map.find(Tile::Ground).filter(|cell| cell.rings_to(finish) > 1).collect();
    let mut take_cell = || free.swap_remove(chance.below(free.len() as u32) as usize);
    for nth in setup.objects.len()..MOST_OBJECTS {
        let signal = Signal::ALL[nth % Signal::ALL.len()];
        let thing = match nth % 7 {
            0 => Thing::Key { gives: signal },
            1 => Thing::Switch { gives: signal },
            2 | 3 => Thing::Door { opens_on: signal },
            4 => Thing::Teleport { to: take_cell() },
            5 => Thing::Tank(PlacedTank { duty: Duty::Guard, ..PlacedTank::new(Colour::Red) }),
            _ => Thing::Mine,
        };
        setup.objects.push(Object { at: take_cell(), thing });
    }
    let tiles = [Tile::Ice, Tile::Ice, Tile::ArrowUp, Tile::ArrowLeft].into_iter().cycle();
    for tile in tiles.take(if ground == "tangled" { 40_000 } else { 0 }) {
        setup.map[take_cell()] = tile;
    }
    let design = design(setup);
    bencher.bench_local(|| design.survey());
}

/// A trial on one thread, with four more enemies. Without its objects the level keeps its walls, and its tanks roam.
#[divan::bench(args = ["with", "without"], sample_size = 1, sample_count = 15)]
fn bot_steps_among_objects(bencher: Bencher<'_, '_>, objects: &str) {
    let mut setup = six_locks();
    let mut enemies = 4;
    if objects == "without" {
        enemies += setup.objects.drain(..).filter(|object| object.thing.tank().is_some()).count();
        setup.map = setup.map.map(|tile| {
            if tile == Tile::Ice || tile.arrow().is_some() { Tile::Ground } else { tile }
        });
    }
    setup.tuning.overrides.set_named("random_enemies", enemies as f64).unwrap();
    let (pool, design) =
        (rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap(), design(setup));
    let play = || pool.install(|| design.playtest(&Trial::USUAL, &()).unwrap());
    bencher.counter(ItemsCount::new(play().ticks)).bench_local(play);
}
