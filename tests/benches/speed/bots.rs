use std::sync::OnceLock;

use divan::{Bencher, counter::ItemsCount};
use rayon::ThreadPool;
use tanchiki_shared::internal::{
    games::{Design, GameKind, TileDesign, tanchiki::Pace},
    map::USUAL_SIZE,
    playtest::Trial,
};

use crate::levels::generated;

pub(crate) fn usual_level(game: &str) -> Design {
    let mut setup = generated(20);
    match game {
        "flag" => return GameKind::Flag.generate(USUAL_SIZE, 1).unwrap(),
        "towers" => return GameKind::Towers.generate(USUAL_SIZE, 1).unwrap(),
        "ring" => return GameKind::Ring.generate(USUAL_SIZE, 1).unwrap(),
        "arcade" => setup.tuning.pace = Pace::Arcade,
        _ => {}
    }
    Design::Tiles(TileDesign::Tanchiki(setup))
}

/// A whole trial on a generated level, with the starts, the bot's thinking and the report.
#[divan::bench(consts = [1, 2], args = ["classic", "arcade", "flag", "towers"], sample_size = 1, sample_count = 15)]
fn bot_steps<const THREADS: usize>(bencher: Bencher<'_, '_>, game: &str) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(THREADS).build().unwrap();
    let design = usual_level(game);
    let play = || pool.install(|| design.playtest(&Trial::USUAL, &()).unwrap());
    bencher.counter(ItemsCount::new(play().ticks)).bench_local(play);
}

/// "max alloc" is all that a trial holds. It runs on this thread, where the allocator counts.
#[divan::bench(args = [1_000, 100_000], sample_size = 1, sample_count = 1)]
fn trial_memory(bencher: Bencher<'_, '_>, games: u32) {
    static POOL: OnceLock<ThreadPool> = OnceLock::new();
    let here =
        || rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().unwrap();
    let (pool, design) = (POOL.get_or_init(here), usual_level("arcade"));
    bencher.bench_local(|| pool.install(|| design.playtest(&Trial { games, ..Trial::USUAL }, &())));
}
