use std::{collections::VecDeque, path::PathBuf, sync::Arc};

use egui::Context;
use tanchiki::play::PlayScreen;
use tanchiki_platform::{job::Wake, watcher::Watcher};
use tanchiki_shared::{
    Level, Message,
    games::GameKind,
    map::{Map, Tile, USUAL_SIZE},
    message,
};
use tanchiki_ui::{
    dialogs::{Browser, FilePicker, Notices, SettingsForm},
    gamepad::{Gamepads, Layout},
    input::InputFilter,
    look::{Board, theme},
    reader::ScreenReader,
    sound::Speaker,
    storage::{Profile, Stored},
};

use super::recent::Recent;
use crate::{
    bots::{HitMap, PlaytestState},
    command::Page,
    dialogs::{ImportForm, NewForm, Palette, ResizeForm},
    document::{Document, Leftovers, Recovery},
    panels::{canvas::Canvas, playtest::PlaytestPage, waves::WavesPage},
    tab::{Tab, Tabs},
    tools::{EditSession, Stamp, ToolSettings},
};

/// What a file is being picked for.
#[derive(Clone, Copy)]
pub(super) enum FilePurpose {
    Open,
    Import,
    Save,
    ExportTmx,
    ExportPng,
    NewCampaign,
    AddToCampaign,
}

/// A file being picked, and the tab that it is for.
pub(super) struct Picking {
    pub(super) picker: FilePicker,
    pub(super) purpose: FilePurpose,
    pub(super) tab_id: u64,
}

/// While one is open, the active tab stays the same.
pub(super) enum Dialog {
    New(NewForm),
    Resize(ResizeForm),
    Picker(Picking),
    Browser(Browser),
    Import(ImportForm),
    Palette(Palette),
    Leftovers(Leftovers),
    Unsaved,
    Conflict,
    Settings(SettingsForm),
    Keys,
}

/// What is to be closed as soon as that loses nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Closing {
    Tab,
    Window,
}

pub struct EditorApp {
    pub(super) profile: Profile,
    pub(super) speaker: Speaker,
    pub(super) recent: Stored<Recent>,
    pub(super) recovery: Recovery,
    pub(super) watcher: Watcher,
    pub(super) wake: Wake,

    pub(super) tabs: Tabs,
    pub(super) tool_settings: ToolSettings,
    /// What was last copied. Unlike the clipboard's text, it has the selection's shape.
    pub(super) copied: Option<Stamp>,
    pub(super) play_test: Option<PlayScreen>,
    /// Files wait here while a dialog is open.
    pub(super) to_open: VecDeque<PathBuf>,
    pub(super) closing: Option<Closing>,

    pub(super) canvas: Canvas,
    pub(super) page: Page,
    pub(super) playtest_page: PlaytestPage,
    pub(super) waves_page: WavesPage,
    pub(super) shows_meter: bool,
    pub(super) dialog: Option<Dialog>,
    /// Those whose system dialog may still be answered.
    pub(super) given_up: Vec<Picking>,
    pub(super) notices: Notices,
    /// What the last command had to say, for the status line.
    pub(super) news: Option<Message>,
    pub(super) window_title: String,
}

impl EditorApp {
    /// With no `files`, it opens on the level that `seed` generates.
    pub fn new(
        ctx: &Context,
        profile: Profile,
        speaker: Speaker,
        files: &[PathBuf],
        seed: u64,
    ) -> Self {
        theme::install(ctx, 14.0);
        theme::follow(ctx, profile.settings());
        egui_extras::install_image_loaders(ctx);
        InputFilter::install(ctx);
        ScreenReader::install(ctx, "Tanchiki editor");
        Gamepads::install(ctx, Layout::Unused);
        // Quit is a command like the others, which asks before it closes.
        ctx.options_mut(|options| options.quit_shortcuts.clear());
        let repainter = ctx.clone();
        let wake: Wake = Arc::new(move || repainter.request_repaint());
        let recovery_root = profile.folders.data.join("recovery");
        let mut leftovers = Leftovers::claim(&recovery_root);
        let (recent, trouble) = Stored::open(profile.folders.data.join("recent.ron"));

        let mut notices = Notices::default();
        notices.push_troubles(trouble);
        for trouble in leftovers.troubles.drain(..) {
            notices.push(message!("cannot-recover"), trouble);
        }
        let dialog = if leftovers.snapshots.is_empty() {
            leftovers.discard();
            None
        } else {
            Some(Dialog::Leftovers(leftovers))
        };
        Self {
            profile,
            speaker,
            recent,
            recovery: Recovery::start(&recovery_root, Wake::clone(&wake)),
            watcher: Watcher::new(Wake::clone(&wake)),
            wake,
            tabs: Tabs::new(stand_in(ctx, seed)),
            tool_settings: ToolSettings::new(seed),
            copied: None,
            play_test: None,
            to_open: files.iter().cloned().collect(),
            closing: None,
            canvas: Canvas::default(),
            page: Page::Randomise,
            playtest_page: PlaytestPage::default(),
            waves_page: WavesPage::default(),
            shows_meter: true,
            dialog,
            given_up: Vec::new(),
            notices,
            news: None,
            window_title: String::new(),
        }
    }

    /// The active tab's level and selection.
    pub fn session(&self) -> &EditSession {
        &self.tabs.active().session
    }

    /// The active tab's.
    pub fn playtest_state(&self) -> &PlaytestState {
        &self.tabs.active().playtest_state
    }

    /// The active tab's, while its hit map is shown.
    pub fn hit_map(&self) -> Option<&HitMap> {
        self.tabs.active().hit_map_job.hit_map()
    }

    /// Where the active tab's map lies on the screen.
    pub fn board(&self, ctx: &Context) -> Board {
        self.canvas.board(ctx, self.tabs.active())
    }

    pub fn play_test(&self) -> Option<&PlayScreen> {
        self.play_test.as_ref()
    }

    pub fn trail(&self) -> Option<&tanchiki::play::Trail> {
        self.tabs.active().trail()
    }

    /// Whether nothing waits for an answer.
    pub(super) fn is_free(&self) -> bool {
        self.dialog.is_none() && self.notices.is_empty()
    }

    /// Tells the designer of an error, and gives up closing. Gives the value if there was none.
    pub(super) fn report<T>(&mut self, title: Message, result: Result<T, Message>) -> Option<T> {
        let failed = |cause| {
            self.notices.push(title, cause);
            self.closing = None;
        };
        result.map_err(failed).ok()
    }
}

/// The tab that the editor opens when it has no other.
pub(super) fn stand_in(ctx: &Context, seed: u64) -> Tab {
    let bare = |_| {
        Level::new(
            String::new(),
            GameKind::default().with_map(Map::filled(USUAL_SIZE, Tile::Ground)),
        )
    };
    Tab::new(
        Document::new(
            NewForm::new(GameKind::default(), true).level(ctx, seed).unwrap_or_else(bare),
        ),
        None,
    )
}
