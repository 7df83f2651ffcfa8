//! The game's window: the menu, or a level being played.

use std::{ops::ControlFlow, path::PathBuf};

use egui::{Context, Key, Ui, ViewportCommand};
use tanchiki_shared::{
    Level, Message,
    games::{
        GameKind,
        tanchiki::{Origin, Pace, Recipe},
    },
    message,
};

use crate::{
    dialogs::{
        Answer, Browser, FilePicker, FileRequest, LevelPlace, Notices, Purpose, show_settings,
    },
    look::theme,
    menu::{self, MenuChoice},
    play::{Host, PlayScreen, Start, pace_label, random_seed},
    storage::{Profile, full_path},
    tr, window,
};

/// What the game opens on.
pub enum Launch {
    Menu,
    File { path: PathBuf, seed: Option<u64> },
    Generated { game: GameKind, seed: Option<u64> },
}

enum Dialog {
    Settings,
    Browser(Browser),
    Open(FilePicker),
}

pub struct GameApp {
    profile: Profile,
    playing: Option<PlayScreen>,
    dialog: Option<Dialog>,
    notices: Notices,
}

impl GameApp {
    pub fn new(ctx: &Context, profile: Profile, launch: Launch) -> Self {
        theme::install(ctx, 16.0);
        theme::follow(ctx, profile.settings());
        let pace = profile.settings().pace;
        let mut app = Self { profile, playing: None, dialog: None, notices: Notices::default() };
        match launch {
            Launch::Menu => {}
            Launch::File { path, seed } => app.play(start_stored(&LevelPlace::File(path), seed)),
            Launch::Generated { game: GameKind::Tanchiki, seed } => {
                app.play(start_generated(ctx, pace, seed));
            }
        }
        app
    }

    pub fn playing(&self) -> Option<&PlayScreen> {
        self.playing.as_ref()
    }

    /// A level that does not start leaves the screen as it was.
    fn play(&mut self, started: Result<PlayScreen, Message>) {
        match started {
            Ok(screen) => (self.playing, self.dialog) = (Some(screen), None),
            Err(cause) => self.notices.push(message!("cannot-play"), cause),
        }
    }

    fn choose(&mut self, ctx: &Context, choice: MenuChoice) {
        let own_levels = self.profile.folders.levels();
        match choice {
            MenuChoice::Play(pace) => {
                self.profile.change_settings(|settings| settings.pace = pace);
                self.play(start_generated(ctx, pace, None));
            }
            MenuChoice::ShippedLevels => {
                self.dialog = Some(Dialog::Browser(Browser::new(&own_levels, false)));
            }
            MenuChoice::MyLevels => {
                self.dialog = Some(Dialog::Browser(Browser::new(&own_levels, true)));
            }
            MenuChoice::Open => {
                let folder = if own_levels.is_dir() { own_levels } else { PathBuf::from(".") };
                let request = FileRequest {
                    title: message!("open-level"),
                    purpose: Purpose::Open,
                    folder,
                    extensions: &["ron"],
                };
                self.dialog =
                    Some(Dialog::Open(FilePicker::open(ctx, request, self.profile.settings())));
            }
            MenuChoice::Settings => self.dialog = Some(Dialog::Settings),
            MenuChoice::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let answer = match &mut self.dialog {
            None => return,
            Some(Dialog::Settings) if show_settings(ctx, &mut self.profile) => Answer::Pending,
            Some(Dialog::Settings) => Answer::Cancelled,
            Some(Dialog::Browser(browser)) => browser.show(ctx),
            Some(Dialog::Open(picker)) => picker.show(ctx).map(LevelPlace::File),
        };
        match answer {
            Answer::Pending => {}
            Answer::Cancelled => self.dialog = None,
            Answer::Given(place) => {
                self.dialog = None;
                self.play(start_stored(&place, None));
            }
        }
    }
}

impl eframe::App for GameApp {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        theme::follow(ui, self.profile.settings());
        if window::struck(ui, Key::F11) {
            window::toggle_full_screen(ui);
        }
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.play(start_stored(&LevelPlace::File(path), None));
        }
        match self.playing.as_mut().map(|screen| screen.show(ui, &mut self.profile)) {
            Some(Ok(ControlFlow::Continue(()))) => {}
            Some(Ok(ControlFlow::Break(()))) => self.playing = None,
            Some(Err(cause)) => self.play(Err(cause)),
            None => {
                if let Some(choice) = menu::show(ui, &self.profile) {
                    self.choose(ui, choice);
                    // The Enter that made the choice must not also answer the dialog that it opens.
                    return ui.request_repaint();
                }
            }
        }
        self.notices.push_troubles(self.profile.take_troubles());
        if self.notices.is_empty() {
            self.show_dialog(ui);
        }
        self.notices.show(ui);
    }
}

fn start_generated(ctx: &Context, pace: Pace, seed: Option<u64>) -> Result<PlayScreen, Message> {
    let level_seed = seed.unwrap_or_else(random_seed);
    let mut setup = Recipe::default().generate(level_seed)?;
    setup.tuning.pace = pace;
    let level = Level::from_tanchiki(
        tr!(ctx, "generated-name", pace = pace_label(pace), seed = level_seed.to_string()),
        setup,
    );
    PlayScreen::start(
        &level,
        Start { origin: Origin::Generated, seed },
        Host::Game { record: menu::generated_record(pace) },
    )
}

fn start_stored(place: &LevelPlace, seed: Option<u64>) -> Result<PlayScreen, Message> {
    let record = match place {
        LevelPlace::Shipped(shipped) => format!("shipped:{}", shipped.file),
        LevelPlace::File(path) => format!("file:{}", full_path(path).display()),
    };
    PlayScreen::start(
        &place.read()?,
        Start { origin: Origin::Designed, seed },
        Host::Game { record },
    )
}
