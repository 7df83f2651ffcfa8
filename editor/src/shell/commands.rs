//! The shell's own commands, and the way that every command takes.

use egui::{Context, Key, Modifiers};
use tanchiki_platform::{IS_BROWSER, files::read_level};
use tanchiki_shared::message;
use tanchiki_ui::{
    dialogs::{Browser, SettingsForm},
    storage::Shelf,
    window::{Handover, toggle_full_screen},
};

use super::{EditorApp, app::Closing, files::Arrival};
use crate::{
    command::{CTRL, CTRL_SHIFT, Command, Commands, PLAIN, SHIFT, Share, ShellCommand, Slot},
    documents::{
        FilePurpose, Request,
        level::{LevelCommand, TuneCommand},
        tile_map::ResizeForm,
    },
    shell::dialogs::{Dialog, NewForm, Palette},
};

impl ShellCommand {
    /// Those that there are whatever is shown.
    pub(crate) fn list() -> Commands {
        let mut commands = Commands::default();
        commands.add(Slot::Open, Self::New, message!("new-command")).key(CTRL, Key::N);
        commands.add(Slot::Open, Self::NewCampaign, message!("new-campaign-command"));
        commands.add(Slot::Open, Self::Open, message!("open-command")).key(CTRL, Key::O);
        commands.add(Slot::Open, Self::Browse, message!("browse-command")).key(CTRL_SHIFT, Key::O);
        commands.add(Slot::Save, Self::Save, message!("save")).key(CTRL, Key::S);
        commands.add(Slot::Import, Self::Import, message!("import-command")).key(CTRL, Key::I);
        commands.add(Slot::Send, Self::Share(Share::Page), message!("export-page-command"));
        commands.add(Slot::Send, Self::Share(Share::Pack), message!("export-pack-command"));
        commands.add(Slot::Recorded, Self::OpenGames, message!("open-games-command"));
        commands.add(Slot::Close, Self::Settings, message!("settings-command"));
        commands.add(Slot::Close, Self::CloseTab, message!("close-tab")).key(CTRL, Key::W);
        if IS_BROWSER {
            commands.add(Slot::Close, Self::Games, message!("go-to-games"));
        } else {
            commands.add(Slot::Close, Self::Quit, message!("quit")).key(CTRL, Key::Q);
        }
        commands
            .add(Slot::Window, Self::NextTab, message!("next-tab"))
            .key(Modifiers::CTRL, Key::Tab);
        commands
            .add(Slot::Window, Self::PreviousTab, message!("previous-tab"))
            .key(Modifiers::CTRL | SHIFT, Key::Tab);
        commands.add(Slot::Window, Self::FullScreen, message!("full-screen")).key(PLAIN, Key::F11);
        commands.add(Slot::Help, Self::Keys, message!("keys")).key(PLAIN, Key::F1);
        commands
            .add(Slot::Help, Self::Palette, message!("palette-command"))
            .key(CTRL_SHIFT, Key::P);
        commands
    }
}

impl EditorApp {
    pub(super) fn commands(&self) -> Commands {
        let mut commands = ShellCommand::list();
        let has_games = !self.workspace.archive.is_empty() || !self.files.games.is_empty();
        commands
            .add(Slot::Recorded, ShellCommand::CloseGames, message!("close-games"))
            .available_if(has_games);
        self.tab().offer(&mut commands, &self.workspace);
        commands
    }

    pub(super) fn run(&mut self, ctx: &Context, command: impl Into<Command>) {
        let command = command.into();
        self.workspace.outbox.news = None;
        let has_discarded = self.tabs.shown_mut().make_way_for(&command, &mut self.workspace);
        self.refit();
        match command {
            Command::Shell(command) => self.run_own(ctx, command),
            command => self.tabs.shown_mut().run(ctx, command, &mut self.workspace),
        }
        self.refit();
        for request in std::mem::take(&mut self.workspace.outbox.requests) {
            self.grant(ctx, request);
        }
        if has_discarded {
            let news = &mut self.workspace.outbox.news;
            let done = news.take().unwrap_or_else(|| message!("verbatim", text = ""));
            *news = Some(message!("preview-discarded", done = done));
        }
    }

    fn run_own(&mut self, ctx: &Context, command: ShellCommand) {
        let (shown, count, game) =
            (self.tabs.shown_index(), self.tabs.iter().len(), self.tabs.likely_game());
        match command {
            ShellCommand::New => self.dialog = Some(Dialog::New(NewForm::new(game))),
            ShellCommand::NewCampaign => self.pick(ctx, FilePurpose::NewCampaign),
            ShellCommand::Open => self.pick(ctx, FilePurpose::Open),
            ShellCommand::Browse => {
                self.dialog = Some(Dialog::Browser(Browser::new(
                    &self.profile.folders.levels(),
                    Shelf::Shipped(game),
                )));
            }
            ShellCommand::Save => self.save(ctx),
            ShellCommand::SaveAs => self.pick(ctx, FilePurpose::Save),
            ShellCommand::Import => self.pick(ctx, FilePurpose::Import),
            ShellCommand::Share(way) => self.offer_to_share(ctx, way),
            ShellCommand::OpenGames => self.pick(ctx, FilePurpose::OpenGames),
            ShellCommand::CloseGames => {
                self.files.games.clear();
                self.workspace.archive.clear();
            }
            ShellCommand::Games => Handover::OtherProgram.request(ctx),
            ShellCommand::Settings => self.dialog = Some(Dialog::Settings(SettingsForm::default())),
            ShellCommand::CloseTab => self.closing = Some(Closing::Tab),
            ShellCommand::Quit => self.closing = Some(Closing::Window),
            ShellCommand::NextTab => self.tabs.show(shown + 1),
            ShellCommand::PreviousTab => self.tabs.show(shown + count - 1),
            ShellCommand::ShowTab(index) => self.tabs.show(index),
            ShellCommand::FullScreen => toggle_full_screen(ctx),
            ShellCommand::Keys => self.dialog = Some(Dialog::Keys),
            ShellCommand::Palette => {
                let mut offers = self.commands().with_menu_titles();
                offers.retain(|(_, offer)| offer.is_available && offer.command != command.into());
                self.dialog = Some(Dialog::Palette(Palette::new(offers)));
            }
        }
    }

    fn grant(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Open(path) => self.files.to_open.push_back(Arrival::File(path)),
            Request::Tune(path, target) => {
                self.open(Arrival::File(path.clone()));
                if self.tabs.level_at(&path).is_some() {
                    self.workspace.level.tune_page.target = target;
                    self.run(ctx, LevelCommand::Tune(TuneCommand::Start));
                }
            }
            Request::OpenVersion(version) => self.open_version(version),
            Request::Pick(purpose) => self.pick(ctx, purpose),
            Request::Resize(size) => self.dialog = Some(Dialog::Resize(ResizeForm::new(size))),
            Request::Play(level, host) => self.start_play_test(level, host),
            Request::PlayFile(path, host) => {
                let open = self.tabs.level_at(&path);
                let level =
                    open.map_or_else(|| read_level(&path), |open| Ok(open.current().clone()));
                self.start_play_test(level, host);
            }
            Request::Watch(title, replay) => self.watch(ctx, &title, replay),
        }
    }
}
