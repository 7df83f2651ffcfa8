use std::path::PathBuf;

use egui::{Context, KeyboardShortcut, ViewportCommand};
use tanchiki::play::PlayScreen;
use tanchiki_exchange::page::Page;
use tanchiki_platform::random_seed;
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, GameKind, TileGame},
        level::Level,
        map::{Map, Tile, USUAL_SIZE},
    },
    message,
};
use tanchiki_ui::{
    gamepad::{Gamepads, Layout},
    input::InputFilter,
    look::{Board, theme},
    reader::ScreenReader,
    sound::Speaker,
    storage::Profile,
    touch::Touch,
    tr,
};

use super::{
    files::{Arrival, Files},
    sharing::Sharing,
    tabs::Tabs,
};
use crate::{
    document::Document,
    documents::{Tab, Workspace},
    shell::dialogs::Dialog,
};

/// What is to be closed as soon as that loses nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Closing {
    Tab,
    Window,
}

pub struct EditorApp {
    pub(super) profile: Profile,
    pub(super) speaker: Speaker,
    pub(super) tabs: Tabs,
    pub(super) workspace: Workspace,
    pub(super) files: Files,
    /// While one is open, the tab that is shown stays the same.
    pub(super) dialog: Option<Dialog>,
    pub(super) play_test: Option<PlayScreen>,
    pub(super) closing: Option<Closing>,
    pub(super) window_title: String,
    pub(super) sharing: Sharing,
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
        theme::follow_shrinking(ctx, profile.settings());
        let mut workspace = Workspace::new(seed, tanchiki_ui::wake_of(ctx), &profile);
        let (files, leftovers) = Files::new(&profile.folders, files, &mut workspace.outbox);
        let mut app = Self {
            profile,
            speaker,
            tabs: Tabs::new(stand_in(ctx, seed)),
            workspace,
            files,
            dialog: leftovers.map(Dialog::Leftovers),
            play_test: None,
            closing: None,
            window_title: String::new(),
            sharing: Sharing::default(),
        };
        app.take_window(ctx);
        app
    }

    /// Sets the window up as the editor needs it. In a page, the game may have had it meanwhile.
    pub fn take_window(&mut self, ctx: &Context) {
        theme::install(ctx, 14.0);
        egui_extras::install_image_loaders(ctx);
        InputFilter::install(ctx);
        Touch::install(ctx, false);
        ScreenReader::install(ctx, "Tanchiki editor");
        Gamepads::install(ctx, Layout::Unused);
        // Quit is a command like the others, which asks before it closes.
        ctx.options_mut(|options| options.quit_shortcuts.clear());
        self.window_title.clear();
    }

    /// For a page, which exports itself. `site` is the address of the game's page, if this one is hosted.
    pub fn share_through(&mut self, player: fn() -> Result<Page, Message>, site: Option<String>) {
        (self.sharing.player, self.sharing.usual_site) = (player, site);
    }

    /// Opens its own file if it has one, and else a copy.
    pub fn edit(&mut self, level: Level, file: Option<PathBuf>) {
        self.stop_play_test();
        self.files
            .to_open
            .push_back(file.map_or_else(|| Arrival::Level(level.into()), Arrival::File));
    }

    /// Whether closing the window would lose something.
    pub fn has_unsaved_work(&self) -> bool {
        self.tabs.iter().any(Tab::is_changed) || self.files.exports.is_busy()
    }

    /// The keys of the commands that it has now.
    pub fn shortcuts(&self) -> Vec<KeyboardShortcut> {
        self.commands().shortcuts().collect()
    }

    /// The one that is shown.
    pub fn tab(&self) -> &Tab {
        self.tabs.shown()
    }

    /// Where the level that is shown lies on the screen.
    pub fn board(&self, ctx: &Context) -> Option<Board> {
        Some(self.workspace.level.canvas.board(ctx, self.tab().level()?))
    }

    pub fn play_test(&self) -> Option<&PlayScreen> {
        self.play_test.as_ref()
    }

    /// Whether any are at work on the tab that is shown.
    pub fn are_bots_busy(&self) -> bool {
        self.tab().are_bots_busy()
    }

    /// Whether something that the designer has asked for is still being made, read or written.
    pub fn is_working(&self) -> bool {
        self.tab().is_working()
            || self.files.exports.is_busy()
            || (!self.files.games.is_empty() && self.is_free() && self.play_test.is_none())
            || self.play_test.as_ref().is_some_and(PlayScreen::is_working)
            || self.dialog.as_ref().is_some_and(Dialog::is_working)
    }

    /// Whether nothing waits for an answer.
    pub(super) fn is_free(&self) -> bool {
        self.dialog.is_none() && self.workspace.outbox.notices.is_empty()
    }

    /// Tells the designer of an error, and gives up closing. Gives the value if there was none.
    pub(super) fn report<T>(&mut self, title: Message, result: Result<T, Message>) -> Option<T> {
        self.closing.take_if(|_| result.is_err());
        self.workspace.outbox.report(title, result)
    }

    pub(super) fn intercept_close(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        self.check_files();
        if self.has_unsaved_work() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.stop_play_test();
            self.closing = Some(Closing::Window);
            let dialog = self.dialog.take();
            self.put_away(dialog);
        }
    }

    /// Asks about the next tab that would lose something, or else closes.
    pub(super) fn go_on_closing(&mut self, ctx: &Context) {
        let Some(closing) = self.closing else { return };
        if closing == Closing::Window && self.files.exports.is_busy() {
            self.workspace.outbox.news = Some(message!("closing-after-export"));
            return;
        }
        // A file that has just been deleted makes its tab the only copy.
        self.check_files();
        let changed = match closing {
            Closing::Tab => self.tab().is_changed().then(|| self.tabs.shown_index()),
            Closing::Window => self.tabs.iter().position(Tab::is_changed),
        };
        if let Some(index) = changed {
            self.tabs.show(index);
            self.dialog = Some(Dialog::Unsaved);
        } else if self.closing.take() == Some(Closing::Tab) {
            self.close_tab(ctx);
        } else {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Closes the tab that is shown, saved or not.
    pub(super) fn close_tab(&mut self, ctx: &Context) {
        self.closing.take_if(|closing| *closing == Closing::Tab);
        self.tabs.close_shown(&self.files.recovery, || stand_in(ctx, random_seed()));
        ctx.request_repaint();
    }
}

/// The tab that the editor opens when it has no other.
fn stand_in(ctx: &Context, seed: u64) -> Tab {
    let bare =
        |_| Design::Tiles(TileGame::default().with_map(Map::filled(USUAL_SIZE, Tile::Ground)));
    let design = GameKind::default().generate(USUAL_SIZE, seed).unwrap_or_else(bare);
    Tab::of_level(Document::new(Level::new(tr!(ctx, "untitled"), design)))
}
