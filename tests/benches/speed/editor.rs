use std::{cell::RefCell, thread, time::Duration};

use divan::Bencher;
use eframe::App;
use egui::{
    ClippedPrimitive, Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2,
};
use tanchiki_editor::{
    EditorApp,
    document::Document,
    documents::{
        level::OpenLevel,
        tile_map::tools::{EditSession, Press, ToolSettings},
    },
};
use tanchiki_platform::{files::write_level, folders::Folders};
use tanchiki_shared::{
    Cell,
    internal::{
        chance::Chance,
        games::{TileDesign, tanchiki::Setup},
        level::Level,
        map::Tile,
        playtest::Skill,
    },
};
use tanchiki_ui::{sound::Speaker, storage::Profile};
use tempfile::TempDir;

use crate::levels::{crowded, generated};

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

    fn level(&self) -> &OpenLevel {
        self.app.tab().level().unwrap()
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
    let (board, map) =
        (editor.app.board(&editor.ctx).unwrap(), editor.level().current().map().unwrap().clone());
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
    assert_eq!(
        editor.level().playtest_state.result(Skill::Regular).unwrap().report().tally().games,
        200
    );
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

/// One frame of the whole editor, from input to triangles, in the middle of a brush stroke. On the
/// large level the bots are at work on every core.
#[divan::bench(args = [20, 512], sample_count = 40, sample_size = 50)]
fn painting_frame(bencher: Bencher<'_, '_>, side: usize) {
    let mut editor = Editor::on(crowded(side));
    let runs_bots = side == 512;
    if runs_bots {
        editor.press(Modifiers::NONE, Key::F6);
    }
    let (map, mut number) = (editor.app.board(&editor.ctx).unwrap().rect(), 0_u32);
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
    assert!(editor.level().is_changed());
    assert_eq!(editor.level().playtest_state.run_progress().is_some(), runs_bots);
}

/// 10,000 strokes on a 512×512 level. Their history takes no more than "max alloc".
#[divan::bench(sample_count = 1, sample_size = 1)]
fn history_of_strokes(bencher: Bencher<'_, '_>) {
    let start = || {
        let level =
            OpenLevel::new(Document::new(Level::from_tanchiki("Benchmark", generated(512))));
        EditSession::new(level, TileDesign::Tanchiki(generated(512)))
    };
    bencher.with_inputs(start).bench_local_refs(|session| {
        let (mut tool_settings, mut chance) = (ToolSettings::default(), Chance::new(1));
        for stroke in 0..10_000 {
            (tool_settings.tile, tool_settings.size) =
                ([Tile::Concrete, Tile::Metal, Tile::GreyBush][stroke % 3], 1 + stroke as i32 % 5);
            let [from, to] =
                [(); 2].map(|()| Cell::new(chance.below(512) as i32, chance.below(512) as i32));
            session.press(Press { cell: from, ..Press::default() }, &mut tool_settings);
            session.drag_to(to, &tool_settings);
            session.finish(&mut tool_settings);
        }
        assert!(session.level.document.history.position() > 9_900);
    });
}
