//! The longest frame of each program while it has slow work to do. See `docs/performance.md`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

#[path = "../src/events.rs"]
mod events;

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use cpu_time::ThreadTime;
use egui::{Context, Event, Key, Modifiers, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};
use tanchiki::{GameApp, Launch};
use tanchiki_editor::EditorApp;
use tanchiki_platform::{files::write_level, folders::Folders};
use tanchiki_shared::internal::{games::GameKind, grid::Size, level::Level, text::Language};
use tanchiki_ui::{sound::Speaker, storage::Profile};

use crate::events::{Dropped, button_event, key_event};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
const LEVELS: usize = 200;

/// A program with no window, and its longest frame since the last report.
struct Window<A: 'static> {
    harness: Harness<'static, A>,
    processor_time: Duration,
    real_time: Duration,
}

impl<A: eframe::App> Window<A> {
    /// Its first frames, which load the fonts and draw the sprites, are not counted.
    fn open(create: impl FnOnce(&Context) -> A) -> Self {
        let builder = Harness::builder().with_size([1280.0, 820.0]).with_max_steps(20);
        let harness = builder.build_eframe(|creation| create(&creation.egui_ctx));
        Self { harness, processor_time: Duration::ZERO, real_time: Duration::ZERO }
    }

    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        let (processor, real) = (ThreadTime::now(), Instant::now());
        self.harness.step();
        self.harness.ctx.tessellate(self.harness.output().shapes.clone(), 1.0);
        self.processor_time = self.processor_time.max(processor.elapsed());
        self.real_time = self.real_time.max(real.elapsed());
        thread::sleep(Duration::from_millis(10));
    }

    fn does(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.frame(events);
        (0..15).for_each(|_| self.frame([]));
        self
    }

    fn presses(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.does([true, false].map(|pressed| key_event(key, pressed, modifiers)))
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.does([Event::Text(text.to_owned())])
    }

    fn clicks(&mut self, role: Role, label: &str) -> &mut Self {
        let pos = self
            .harness
            .get_all_by(|node| {
                node.role() == role && node.label().is_some_and(|own| own.trim() == label)
            })
            .next_back()
            .unwrap()
            .rect()
            .center();
        self.does([Event::PointerMoved(pos)])
            .does([true, false].map(|pressed| button_event(pos, pressed)))
    }

    fn drops(&mut self, path: &Path) -> &mut Self {
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.to_owned())));
        self.does([])
    }

    fn sees(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn waits_until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        assert!(
            (0..20_000).any(|_| {
                self.frame([]);
                is_done(self)
            }),
            "it never happened"
        );
        self
    }

    fn report(&mut self, case: &str) -> &mut Self {
        let [processor, real] = [&mut self.processor_time, &mut self.real_time]
            .map(|time| std::mem::take(time).as_millis());
        println!("{case:<56}{processor:>6} ms{real:>9} ms");
        self
    }
}

impl Window<EditorApp> {
    fn waits_for_work(&mut self) -> &mut Self {
        self.waits_until(|window| !window.harness.state().is_working())
    }
}

fn profile(folders: &Folders) -> Profile {
    let mut profile = Profile::open(folders.clone());
    profile.change_settings(|settings| {
        (settings.language, settings.system_file_dialogs) = (Some(Language::English), false);
    });
    profile
}

fn editor(folders: &Folders) -> Window<EditorApp> {
    Window::open(|ctx| EditorApp::new(ctx, profile(folders), Speaker::default(), &[], 1))
}

fn game(folders: &Folders) -> Window<GameApp> {
    Window::open(|ctx| GameApp::new(ctx, profile(folders), Speaker::default(), Launch::Menu))
}

fn write(path: &Path, game: GameKind, side: i32, seed: u64) {
    let design = game.generate(Size::new(side, side), seed).unwrap();
    write_level(path, &Level::new(format!("Level {seed}"), design)).unwrap();
}

/// Fills My levels with the largest levels there are, and gives the campaign of them all.
fn large_campaign(folder: &Path) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    let names: Vec<_> = (0..LEVELS).map(|nth| format!("{nth:03}.ron")).collect();
    for (seed, name) in (0..).zip(&names) {
        write(&folder.join(name), GameKind::Tanchiki, 512, seed);
    }
    let path = folder.join("campaign.ron");
    fs::write(&path, format!("Campaign(version: 1, name: \"Large\", levels: {names:?})")).unwrap();
    path
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let (campaign, towers) = (large_campaign(&folders.levels()), home.path().join("towers.ron"));
    write(&towers, GameKind::Towers, 40, 1);
    println!("{:<56}{:>9}{:>12}", "The longest frame", "processor", "real time");

    let mut window = editor(&folders);
    window.drops(&campaign).waits_for_work().report("Opening a campaign of 200 levels at 512×512");
    window.harness.get_by_role(Role::TextInput).focus();
    window.does([]);
    for letter in ["a", "b", "c", "d"] {
        window.types(letter);
    }
    assert!(fs::read_to_string(&campaign).unwrap().contains("abcd"));
    window.waits_for_work().report("Typing its name");

    window.presses(CTRL, Key::W).presses(CTRL_SHIFT, Key::O).clicks(Role::Button, "My levels");
    window.waits_until(|window| !window.sees("Reading…")).report("My levels, with those 200");
    window
        .presses(Modifiers::NONE, Key::Escape)
        .drops(&folders.levels().join("000.ron"))
        .report("Opening one of them");
    window.presses(CTRL, Key::R).waits_for_work().report("Randomise on it");
    window.presses(CTRL_SHIFT, Key::E).presses(Modifiers::NONE, Key::Enter).waits_for_work();
    assert!(folders.levels().join("000.png").exists());
    window.report("Exporting it as a PNG");

    window
        .presses(CTRL, Key::W)
        .drops(&towers)
        .clicks(Role::CheckBox, "Keep the entries, exits and waves");
    window.waits_for_work().report("Randomise with new waves at 40×40");
    window
        .presses(CTRL, Key::Z)
        .presses(CTRL, Key::Num5)
        .clicks(Role::Button, "Replace all by ten random waves");
    window.waits_for_work().report("Replacing its waves");
    window.presses(CTRL, Key::N).clicks(Role::Button, "Generated").clicks(Role::Button, "Create");
    window.waits_for_work().report("A new, generated level of Tower Defence");
    drop(window);

    game(&folders)
        .drops(&campaign)
        .waits_until(|window| !window.sees("Reading…"))
        .report("The campaign's page in the game");
    game(&folders)
        .clicks(Role::Button, "Play Tower Defence")
        .waits_until(|window| window.harness.state().playing().is_some())
        .report("A generated level of Tower Defence in the game");

    let folders = Folders::under(&home.path().join("other"));
    let mut window = editor(&folders);
    let writable = fs::metadata(&folders.config).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    for file in fs::read_dir(&folders.config).unwrap() {
        fs::remove_file(file.unwrap().path()).ok();
    }
    fs::set_permissions(&folders.config, read_only).unwrap();
    window
        .clicks(Role::Button, "File")
        .clicks(Role::Button, "Settings…")
        .clicks(Role::Button, "Light");
    // The superuser may write anywhere.
    let is_refused = !folders.config.join("settings.ron").exists();
    window.report(if is_refused {
        "Changing a setting in a read-only folder"
    } else {
        "Changing a setting; the folder was writable"
    });
    fs::set_permissions(&folders.config, writable).unwrap();
}
