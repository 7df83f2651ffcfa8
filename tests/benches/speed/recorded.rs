//! Every game here is the regular bot's.

use std::{
    hint::black_box,
    path::Path,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use divan::Bencher;
use tanchiki::recorded::GamesImport;
use tanchiki_platform::{folders::Folders, job::Wake};
use tanchiki_shared::{
    Ticks,
    internal::{
        games::Design,
        level::Level,
        playtest::{Recordable, Recording, Trial},
        runs::{GameLog, Runs},
    },
    with_game,
};
use tanchiki_ui::storage::{Permanence, Profile};

use crate::bots::usual_level;

const MINUTES: Trial =
    Trial { games: 1000, time_limit: Some(Ticks::from_seconds(60.0)), ..Trial::USUAL };

/// The difference is less than this machine's drift, so the two take turns, and it prints its own median ratio.
#[divan::bench(args = ["classic", "arcade", "flag", "towers", "ring"], sample_size = 1, sample_count = 1)]
fn recording_a_step(bencher: Bencher<'_, '_>, game: &str) {
    let design = usual_level(game);
    bencher.bench_local(|| {
        let ratio = with_game!(&design, |setup, World| recorded_against_plain::<World>(setup));
        eprintln!("{game}: recording adds {:.1} %", 100.0 * (ratio - 1.0));
    });
}

fn recorded_against_plain<G: Recordable>(setup: &G::Setup) -> f64 {
    let games = (0..10).map(|seed| {
        let game = Trial::USUAL.record::<G>(setup, seed, &()).unwrap();
        let inputs: Vec<_> = (0..).map_while(|step| game.inputs_at(Ticks(step))).collect();
        (game, inputs)
    });
    let games: Vec<_> = games.collect();
    let time = |is_recorded: bool, (game, inputs): &(Recording<G>, Vec<[G::Input; 2]>)| {
        let (mut world, started) = (game.start().clone(), Instant::now());
        if is_recorded {
            let mut recording = Recording::new(&world, game.options());
            for &inputs in inputs {
                recording.play(black_box(inputs), &mut world);
            }
            black_box(recording);
        } else {
            // Either way a game has each step's inputs by value.
            for &inputs in inputs {
                black_box(world.step_together(&black_box(inputs)));
            }
        }
        started.elapsed()
    };
    let turn = |_| {
        let mut times = [Duration::ZERO; 2];
        for game in &games {
            for is_recorded in [false, true, true, false] {
                times[usize::from(is_recorded)] += time(is_recorded, game);
            }
        }
        times[1].div_duration_f64(times[0])
    };
    let mut ratios: Vec<_> = (0..31).map(turn).collect();
    ratios.sort_by(f64::total_cmp);
    ratios[ratios.len() / 2]
}

fn log_of(design: Design, trial: &Trial) -> GameLog {
    let mut log = GameLog::new(Level::new(String::new(), design), 0);
    log.add_trial(trial).unwrap();
    log
}

/// From a file's bytes to a verdict on each of its games, as both programs do it.
#[divan::bench(args = ["classic", "flag"], sample_size = 1, sample_count = 5)]
fn thousand_games_imported(bencher: Bencher<'_, '_>, game: &str) {
    let text = Runs { levels: vec![log_of(usual_level(game), &MINUTES)], ..Runs::default() }
        .to_ron()
        .unwrap();
    let (sender, woken) = mpsc::channel();
    let wake: Wake = Arc::new(move || _ = sender.send(()));
    bencher.bench_local(|| {
        let mut import = GamesImport::start(&wake, Path::new(""), text.clone().into_bytes());
        let checked = woken.iter().find_map(|()| import.take_result()).unwrap().unwrap();
        assert_eq!(checked.verdicts, vec![Ok(()); 1000]);
    });
}

/// The same games, as the meter plays them.
#[divan::bench(args = ["classic", "flag"], sample_size = 1, sample_count = 5)]
fn thousand_games_measured(bencher: Bencher<'_, '_>, game: &str) {
    let design = usual_level(game);
    bencher.bench_local(|| design.playtest(&MINUTES, &()).unwrap());
}

/// "max alloc" is all that it takes to open a profile with this many games played and to keep one more.
#[divan::bench(args = [200, 4000], sample_size = 1, sample_count = 1)]
fn kept_games_memory(bencher: Bencher<'_, '_>, played: u64) {
    let root = tempfile::tempdir().unwrap();
    let GameLog { level, games, .. } =
        log_of(usual_level("arcade"), &Trial { games: 1, ..MINUTES });
    let keep = |profile: &Profile, seed| {
        let level = Level { seed: Some(seed), ..level.clone() };
        profile.games.keep((&level, Permanence::Lasting), games[0].clone(), None)
    };
    let profile = Profile::open(Folders::under(root.path()));
    (0..played).for_each(|game| _ = keep(&profile, game / 200));
    bencher.bench_local(|| keep(&Profile::open(Folders::under(root.path())), 0));
}
