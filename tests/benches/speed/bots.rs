use std::{sync::OnceLock, time::Instant};

use divan::{Bencher, counter::ItemsCount};
use rayon::ThreadPool;
use tanchiki_shared::internal::{
    games::{
        Design, GameKind, TileDesign,
        tanchiki::{Pace, Setup},
    },
    grid::Size,
    map::USUAL_SIZE,
    playtest::Trial,
    tuning::{Advice, Tuner},
    units::Percent,
};

pub(crate) fn usual_level(game: &str) -> Design {
    level_of_size(game, 20, 1)
}

fn level_of_size(game: &str, side: usize, seed: u64) -> Design {
    if let Ok(game) = game.parse::<GameKind>() {
        return game.generate(Size::new(side as i32, side as i32), seed).unwrap();
    }
    let mut setup = Setup::generate(side, side, seed).unwrap();
    if game == "arcade" {
        setup.tuning.pace = Pace::Arcade;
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

/// Each side has ten times the cells of the one before, and the same enemies. The sizes take turns, on five levels
/// of each, and it prints its own median ratios. The starts are counted in.
#[divan::bench(args = ["classic", "arcade", "flag"], sample_size = 1, sample_count = 1)]
fn bot_steps_by_size(bencher: Bencher<'_, '_>, game: &str) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let cost = |side, seed| {
        let mut design = level_of_size(game, side, seed);
        _ = design.rules_mut().put("random_enemies", Some(8.0));
        let (trial, started) = (Trial { games: 20, ..Trial::USUAL }, Instant::now());
        let steps = pool.install(|| design.playtest(&trial, &()).unwrap()).ticks;
        started.elapsed().as_secs_f64() / steps as f64
    };
    bencher.bench_local(|| {
        let sides = [51, 162, 512];
        let levels: Vec<_> = (1..=5).map(|seed| sides.map(|side| cost(side, seed))).collect();
        for nth in 1..sides.len() {
            let mut ratios: Vec<f64> = levels.iter().map(|it| it[nth] / it[nth - 1]).collect();
            ratios.sort_by(f64::total_cmp);
            eprintln!("{game}: {:.1} times as much at side {}", ratios[2], sides[nth]);
        }
    });
}

/// It prints its own ratios: the medians and the worst, for targets 20 points off on five generated levels.
#[divan::bench(args = ["classic", "flag", "towers", "ring"], sample_size = 1, sample_count = 1)]
fn tuning_against_the_meter(bencher: Bencher<'_, '_>, game: &str) {
    let ratios = |seed| {
        let design = game.parse().unwrap_or(GameKind::Tanchiki).generate(USUAL_SIZE, seed).unwrap();
        let started = Instant::now();
        let stands = design.playtest(&Trial::USUAL, &()).unwrap().tally().percent();
        let (meter, started, mut first) = (started.elapsed(), Instant::now(), None);
        let target = Percent(if stands >= 40 { stands - 20 } else { stands + 20 });
        let note =
            |advice: &Advice| first = first.or(advice.plan.first().map(|_| started.elapsed()));
        Tuner::new(target).run(&design, &(), note).unwrap();
        let whole = started.elapsed();
        [first.unwrap_or(whole), whole].map(|time| time.div_duration_f64(meter))
    };
    bencher.bench_local(|| {
        let levels: Vec<[f64; 2]> = (1..=5).map(ratios).collect();
        for (nth, what) in ["first suggestion", "whole result"].into_iter().enumerate() {
            let mut runs: Vec<f64> = levels.iter().map(|level| level[nth]).collect();
            runs.sort_by(f64::total_cmp);
            eprintln!(
                "{game}: {what} in {:.1} runs of the meter, at worst {:.1}",
                runs[2], runs[4]
            );
        }
    });
}
