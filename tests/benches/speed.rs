//! The benchmarks behind `docs/performance.md`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

use std::{cell::RefCell, sync::OnceLock, thread, time::Duration};

use divan::{AllocProfiler, Bencher, counter::ItemsCount};
use eframe::App;
use egui::{
    ClippedPrimitive, Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2,
};
use rayon::ThreadPool;
use tanchiki::{
    sound::Speaker,
    storage::{Folders, Profile, write_level},
};
use tanchiki_editor::{
    EditorApp,
    document::Document,
    tools::{Easel, Kit, Press},
};
use tanchiki_shared::{
    Cell, Game, Level, Outcome, Script,
    chance::Chance,
    flag,
    games::{Design, tanchiki::Pace},
    map::Tile,
    playtest::{Skill, Trial},
    tanchiki::{Recipe, Setup, World},
};
use tempfile::TempDir;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn generated(side: usize) -> Setup {
    let mut recipe = Recipe::default();
    (recipe.width, recipe.height) = (side, side);
    recipe.generate(1).unwrap()
}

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

fn usual_level(game: &str) -> Design {
    let mut setup = generated(20);
    match game {
        "flag" => return Design::Flag(flag::Setup::generate(20, 20, 1).unwrap()),
        "arcade" => setup.tuning.pace = Pace::Arcade,
        _ => {}
    }
    Design::Tanchiki(setup)
}

/// A whole trial on a generated level, with the starts, the bot's thinking and the report.
#[divan::bench(consts = [1, 2], args = ["classic", "arcade", "flag"], sample_size = 1, sample_count = 15)]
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

/// The whole editor, with no window.
struct Editor {
    app: EditorApp,
    ctx: Context,
    _folder: TempDir,
}

impl Editor {
    fn on(setup: Setup) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("level.ron");
        write_level(&file, &Level::from_tanchiki("Benchmark", setup)).unwrap();
        let (ctx, profile) = (Context::default(), Profile::open(Folders::under(folder.path())));
        let app = EditorApp::new(&ctx, profile, Speaker::default(), &[file], 1);
        let mut editor = Self { app, ctx, _folder: folder };
        for _ in 0..3 {
            editor.frame(Vec::new());
        }
        editor
    }

    fn frame(&mut self, events: Vec<Event>) -> Vec<ClippedPrimitive> {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 820.0))),
            events,
            ..RawInput::default()
        };
        let mut window = eframe::Frame::_new_kittest();
        let mut output = self.ctx.run_ui(input, |ui| self.app.ui(ui, &mut window));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point)
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![event(true), event(false)]);
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// From the end of a stroke until the meter has its 200 games, with frames drawn all the while.
#[divan::bench(sample_size = 1, sample_count = 20)]
fn meter_after_a_stroke(bencher: Bencher<'_, '_>) {
    let mut editor = Editor::on(generated(20));
    let (board, map) = (editor.app.board(&editor.ctx), editor.app.easel().document.map().clone());
    let mut free = map.find(Tile::Ground).map(|cell| board.cell_rect(cell).center());
    bencher.bench_local(|| {
        let pos = free.next().unwrap();
        editor.frame(vec![Event::PointerMoved(pos), button(pos, true), button(pos, false)]);
        assert!(editor.app.are_bots_busy());
        while editor.app.are_bots_busy() {
            thread::sleep(Duration::from_millis(16));
            editor.frame(Vec::new());
        }
    });
    assert_eq!(editor.app.lab().finding(Skill::Regular).unwrap().report.tally().games, 200);
}

/// From Cancel until the last bot has stopped, on the largest level with the most enemies.
#[divan::bench(sample_size = 1, sample_count = 10)]
fn cancelling(bencher: Bencher<'_, '_>) {
    let editor = RefCell::new(Editor::on(crowded(512)));
    let run = || {
        editor.borrow_mut().press(Modifiers::NONE, Key::F6);
        thread::sleep(Duration::from_millis(500));
    };
    bencher.with_inputs(run).bench_local_values(|()| {
        let mut editor = editor.borrow_mut();
        editor.press(Modifiers::SHIFT, Key::F6);
        while editor.app.are_bots_busy() {
            editor.frame(Vec::new());
        }
    });
}

fn crowded(side: usize) -> Setup {
    let mut setup = generated(side);
    setup
        .tuning
        .overrides
        .set_named("random_enemies", (side * side / 50).min(2000) as f64)
        .unwrap();
    setup
}

/// One frame of the whole editor, from input to triangles, in the middle of a brush stroke. On the
/// large level the bots are at work on every core.
#[divan::bench(args = [20, 512], sample_count = 40, sample_size = 50)]
fn painting_frame(bencher: Bencher<'_, '_>, side: usize) {
    let mut editor = Editor::on(crowded(side));
    let runs_bots = side == 512;
    if runs_bots {
        editor.press(Modifiers::NONE, Key::F6);
    }
    let (map, mut number) = (editor.app.board(&editor.ctx).rect(), 0_u32);
    bencher.bench_local(|| {
        // The pointer goes round at 20 points a frame. Each 30 frames it lifts and starts afresh.
        number += 1;
        let turn = number as f32 * 20.0 / (map.width() / 3.0);
        let pos = map.center()
            + egui::Vec2::angled(turn) * map.width() * (0.33 + 0.1 * (turn / 7.0).sin());
        editor.frame(if number % 30 == 1 {
            vec![button(pos, false), button(pos, true)]
        } else {
            vec![Event::PointerMoved(pos)]
        })
    });
    assert!(editor.app.easel().document.is_changed());
    assert_eq!(editor.app.lab().run_progress().is_some(), runs_bots);
}

/// 10,000 strokes on a 512×512 level. Their history takes no more than "max alloc".
#[divan::bench(sample_count = 1, sample_size = 1)]
fn history_of_strokes(bencher: Bencher<'_, '_>) {
    let start = || Easel::new(Document::new(Level::from_tanchiki("Benchmark", generated(512))));
    bencher.with_inputs(start).bench_local_refs(|easel| {
        let (mut kit, mut chance) = (Kit::new(1), Chance::new(1));
        for stroke in 0..10_000 {
            (kit.tile, kit.size) =
                ([Tile::Concrete, Tile::Metal, Tile::GreyBush][stroke % 3], 1 + stroke as i32 % 5);
            let [from, to] =
                [(); 2].map(|()| Cell::new(chance.below(512) as i32, chance.below(512) as i32));
            easel.press(Press { cell: from, ..Press::default() }, &mut kit);
            easel.drag_to(to, &kit);
            easel.finish(&mut kit);
        }
        assert!(easel.document.position() > 9_900);
    });
}
