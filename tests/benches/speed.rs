//! The benchmarks behind `docs/performance.md`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

use divan::{AllocProfiler, Bencher, counter::ItemsCount};
use eframe::App;
use egui::{Context, Event, Modifiers, PointerButton, RawInput, Rect, pos2};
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
    games::tanchiki::Pace,
    map::Tile,
    tanchiki::{Recipe, Setup, World},
};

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

/// One frame of the whole editor, from input to triangles, in the middle of a brush stroke.
#[divan::bench(args = [20, 512], sample_count = 40, sample_size = 50)]
fn painting_frame(bencher: Bencher<'_, '_>, side: usize) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.ron");
    write_level(&file, &Level::from_tanchiki("Benchmark", generated(side))).unwrap();
    let ctx = Context::default();
    let mut app = EditorApp::new(
        &ctx,
        Profile::open(Folders::under(folder.path())),
        Speaker::default(),
        &[file],
        1,
    );
    let mut window = eframe::Frame::_new_kittest();
    let mut frame = |app: &mut EditorApp, events: Vec<Event>| {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 820.0))),
            events,
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| app.ui(ui, &mut window));
        output.textures_delta.clear();
        ctx.tessellate(output.shapes, output.pixels_per_point)
    };
    for _ in 0..3 {
        frame(&mut app, Vec::new());
    }
    let (map, mut number) = (app.board(&ctx).rect(), 0_u32);
    bencher.bench_local(|| {
        // The pointer goes round at 20 points a frame. Each 30 frames it lifts and starts afresh.
        number += 1;
        let turn = number as f32 * 20.0 / (map.width() / 3.0);
        let pos = map.center()
            + egui::Vec2::angled(turn) * map.width() * (0.33 + 0.1 * (turn / 7.0).sin());
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        frame(
            &mut app,
            if number % 30 == 1 {
                vec![button(false), button(true)]
            } else {
                vec![Event::PointerMoved(pos)]
            },
        )
    });
    assert!(app.easel().document.is_changed());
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
