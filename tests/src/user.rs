//! A made-up person in front of either program.

use std::{fs, path::PathBuf, rc::Rc, sync::Arc};

use egui::{Context, Event, Key, Modifiers, Role, ViewportEvent, ViewportId};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use tanchiki_art::SAMPLES_PER_SECOND;
use tanchiki_platform::folders::Folders;
use tanchiki_shared::internal::text::Language;
use tanchiki_ui::{sound::Speaker, storage::Profile};
use tempfile::TempDir;

use crate::events::{Dropped, button_event, key_event};

/// A home folder and a speaker of its own.
pub(crate) struct Home {
    folder: Rc<TempDir>,
    pub(crate) speaker: Speaker,
}

impl Home {
    pub(crate) fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("дом").tempdir().unwrap();
        Self { folder: Rc::new(folder), speaker: Speaker::default() }
    }

    /// English, whatever the system's language, and the programs' own file dialog.
    pub(crate) fn profile(&self) -> Profile {
        let mut profile = Profile::open(Folders::under(self.folder.path()));
        profile.change_settings(|settings| {
            settings.language.get_or_insert(Language::English);
            settings.system_file_dialogs = false;
        });
        profile
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// The peak on the left and on the right in the next half second of sound.
    pub(crate) fn hears(&self) -> [f32; 2] {
        let mut frames = vec![[0.0; 2]; SAMPLES_PER_SECOND as usize / 2];
        self.speaker.render(&mut frames);
        [0, 1].map(|side| frames.iter().map(|frame| frame[side].abs()).fold(0.0, f32::max))
    }

    pub(crate) fn flag_level(&self, rows: &[&str], rules: &str) -> PathBuf {
        let game = format!("Flag(map: {rows:?}, rules: ({rules}))");
        self.write(
            "flag.ron",
            &format!(r#"Level(version: 1, name: "Fort", seed: 1, game: {game})"#),
        )
    }

    pub(crate) fn towers_level(&self, rows: &[&str], waves: &str, rules: &str) -> PathBuf {
        let game = format!("Towers(map: {rows:?}, waves: [{waves}], rules: ({rules}))");
        self.write(
            "towers.ron",
            &format!(r#"Level(version: 1, name: "Road", seed: 1, game: {game})"#),
        )
    }

    pub(crate) fn campaign(&self, name: &str, levels: &[&str]) -> PathBuf {
        self.write(name, &format!(r#"Campaign(version: 1, name: "Tour", levels: {levels:?})"#))
    }

    /// Writes an Arcade level with no random enemies.
    pub(crate) fn level(&self, name: &str, rows: &[&str]) -> PathBuf {
        self.write(name, &level_text(rows))
    }
}

pub(crate) fn level_text(rows: &[&str]) -> String {
    format!(
        r#"Level(version: 1, name: "Trial", seed: 1, game: Tanchiki(map: {rows:?}, rules: (pace: Arcade, random_enemies: 0, star_lives: 0)))"#
    )
}

/// The game or the editor.
pub(crate) trait Program: eframe::App + 'static {
    /// Whether it is still making, reading or writing something, which a user would wait for.
    fn is_working(&self) -> bool;
}

impl Program for tanchiki_editor::EditorApp {
    fn is_working(&self) -> bool {
        self.is_working()
    }
}

impl Program for tanchiki::GameApp {
    fn is_working(&self) -> bool {
        self.is_working()
    }
}

pub(crate) struct User<A: 'static> {
    pub(crate) window: Harness<'static, A>,
    /// Kept while the program runs, or it would see its files vanish.
    _folder: Rc<TempDir>,
    seconds: f64,
    /// Whether the program has told its window to close.
    pub(crate) has_closed: bool,
    pub(crate) is_full_screen: bool,
    pub(crate) clipboard: String,
}

impl<A: Program> User<A> {
    pub(crate) fn starts(home: &Home, create: impl FnOnce(&Context) -> A) -> Self {
        let window = Harness::builder()
            .with_size([1280.0, 720.0])
            .with_step_dt(1.0 / 60.0)
            .with_max_steps(100)
            .build_eframe(|creation| create(&creation.egui_ctx));
        let mut user = Self {
            window,
            _folder: Rc::clone(&home.folder),
            seconds: 100.0,
            has_closed: false,
            is_full_screen: false,
            clipboard: String::new(),
        };
        user.waits(0.1);
        user
    }

    pub(crate) fn app(&self) -> &A {
        self.window.state()
    }

    /// One frame, this long after the last, with all of `events` in it.
    pub(crate) fn frame(
        &mut self,
        seconds: f64,
        events: impl IntoIterator<Item = Event>,
    ) -> &mut Self {
        self.seconds += seconds;
        self.window.input_mut().time = Some(self.seconds);
        self.window.input_mut().events.extend(events);
        self.window.step();
        let output = self.window.output();
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            match *command {
                egui::ViewportCommand::Close => self.has_closed = true,
                egui::ViewportCommand::Fullscreen(is_full) => self.is_full_screen = is_full,
                _ => {}
            }
        }
        for command in &output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        self
    }

    /// Background work takes none of these seconds, so they are the same on a slow machine.
    pub(crate) fn waits(&mut self, seconds: f64) -> &mut Self {
        self.waits_for_work();
        for _ in 0..(seconds / 0.025).round() as u32 {
            self.frame(0.025, []).waits_for_work();
        }
        self
    }

    /// For what another thread does in its own time.
    pub(crate) fn waits_for(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        self.polls(0.01, is_done)
    }

    fn polls(&mut self, frame_seconds: f64, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..6000 {
            if is_done(self.frame(frame_seconds, [])) {
                return self.frame(0.0, []);
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("it never happened");
    }

    pub(crate) fn does(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.frame(0.025, events).waits(0.15)
    }

    /// The window's clock stands still meanwhile, or a slow machine would turn a double click into two.
    fn waits_for_work(&mut self) -> &mut Self {
        let is_working = |user: &Self| user.app().is_working() || user.sees("Reading…");
        if is_working(self) {
            self.polls(0.0, |user| !is_working(user)).frame(0.0, []).frame(0.0, []);
        }
        self
    }

    pub(crate) fn presses(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.does([true, false].map(|pressed| key_event(key, pressed, modifiers)))
    }

    pub(crate) fn taps(&mut self, key: Key) -> &mut Self {
        self.presses(Modifiers::NONE, key)
    }

    /// Holds the key that types `key` on this user's layout, and is at `place` on the US one.
    pub(crate) fn holds_at(&mut self, key: Key, place: Key, seconds: f64) -> &mut Self {
        let (physical_key, modifiers) = (Some(place), Modifiers::NONE);
        let event = |pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers };
        self.frame(0.025, [event(true)]).waits(seconds).does([event(false)])
    }

    pub(crate) fn holds(&mut self, key: Key, seconds: f64) -> &mut Self {
        self.holds_at(key, key, seconds)
    }

    pub(crate) fn types(&mut self, text: &str) -> &mut Self {
        self.does([Event::Text(text.to_owned())])
    }

    pub(crate) fn clicks(&mut self, button: &str) -> &mut Self {
        self.clicks_a(Role::Button, button)
    }

    /// Clicks the topmost widget with this name, which may be followed by its shortcut.
    pub(crate) fn clicks_a(&mut self, role: Role, name: &str) -> &mut Self {
        let is_named = |label: &str, exactly: bool| {
            label == name || (!exactly && label.starts_with(&format!("{name} ")))
        };
        let find = |exactly| {
            self.window
                .query_all_by(move |node| {
                    node.role() == role
                        && node.label().is_some_and(|label| is_named(&label, exactly))
                })
                .next_back()
        };
        let pos = find(true)
            .or_else(|| find(false))
            .unwrap_or_else(|| panic!("there is no {role:?} “{name}”"))
            .rect()
            .center();
        self.drags(&[pos])
    }

    /// Ends with the frame of the click, so that the next input meets the work that it began.
    pub(crate) fn clicks_without_waiting(&mut self, label: &str) -> &mut Self {
        let pos = self.window.get_by_label(label).rect().center();
        self.does([Event::PointerMoved(pos), button_event(pos, true)])
            .frame(0.01, [button_event(pos, false)])
    }

    pub(crate) fn scrolls_to(&mut self, label: &str) -> &mut Self {
        self.window.get_by_label(label).scroll_to_me();
        self.window.step();
        self.waits(1.0)
    }

    /// Presses at the first point and lets go at the last, with all the way between in one frame.
    pub(crate) fn drags(&mut self, points: &[egui::Pos2]) -> &mut Self {
        self.frame(0.025, [Event::PointerMoved(points[0])])
            .frame(0.025, [button_event(points[0], true)]);
        self.frame(0.025, points.iter().copied().map(Event::PointerMoved))
            .does([button_event(points[points.len() - 1], false)])
    }

    pub(crate) fn drops(&mut self, path: PathBuf) -> &mut Self {
        self.window.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        self.does([])
    }

    /// Clicks the window's own close button. Returns whether the program lets it close.
    pub(crate) fn closes_window(&mut self) -> bool {
        let root = self.window.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        root.events.push(ViewportEvent::Close);
        let output = &self.frame(0.025, []).window.output().viewport_output[&ViewportId::ROOT];
        !output.commands.contains(&egui::ViewportCommand::CancelClose)
    }

    pub(crate) fn sees(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    /// The name of what has the focus, which is what a screen reader has said last.
    pub(crate) fn focus(&self) -> String {
        let root = self.window.root().accesskit_node();
        root.tree_state.focus().and_then(|node| node.label()).unwrap_or_default()
    }

    /// Whether, left alone for a while, the program stops asking for frames.
    pub(crate) fn sees_it_rest(&mut self) -> bool {
        self.waits(3.0)
            .window
            .output()
            .viewport_output
            .values()
            .all(|viewport| viewport.repaint_delay == std::time::Duration::MAX)
    }
}
