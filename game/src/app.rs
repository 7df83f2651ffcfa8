//! The game's window: the menu, or a level being played.

use std::{ops::ControlFlow, path::PathBuf};

use egui::{Context, Key, Ui, ViewportCommand};
use tanchiki_shared::{
    Level, Message,
    games::{
        Design, GameKind,
        tanchiki::{Origin, Pace},
    },
    map::USUAL_SIZE,
    message,
};

use crate::{
    dialogs::{
        Answer, Browser, FilePicker, FileRequest, LevelPlace, Notices, Purpose, SettingsForm, Shelf,
    },
    gamepad::{Gamepads, Layout},
    look::theme,
    menu::{self, Guide, MenuChoice},
    play::{Host, PlayScreen, Start, pace_label, random_seed},
    ring::Hall,
    sound::Speaker,
    storage::Profile,
    tr, window,
};

/// What the game opens on.
pub enum Launch {
    Menu,
    File { path: PathBuf, seed: Option<u64> },
    Generated { game: GameKind, seed: Option<u64> },
}

enum Dialog {
    Settings(SettingsForm),
    Browser(Browser),
    Open(FilePicker),
}

pub struct GameApp {
    profile: Profile,
    speaker: Speaker,
    playing: Option<PlayScreen>,
    /// Open while the player is on the Ring.
    hall: Option<Hall>,
    guide: Guide,
    dialog: Option<Dialog>,
    notices: Notices,
}

impl GameApp {
    pub fn new(ctx: &Context, profile: Profile, speaker: Speaker, launch: Launch) -> Self {
        theme::install(ctx, 16.0);
        theme::follow(ctx, profile.settings());
        Gamepads::install(ctx, Layout::Menus);
        let pace = profile.settings().pace;
        let mut app = Self {
            profile,
            speaker,
            playing: None,
            hall: None,
            guide: Guide::default(),
            dialog: None,
            notices: Notices::default(),
        };
        match launch {
            Launch::Menu => {}
            Launch::File { path, seed } => app.play_stored(&LevelPlace::File(path), seed),
            Launch::Generated { game: GameKind::Ring, seed: None } => app.open_hall(),
            Launch::Generated { game, seed } => {
                app.play_generated(ctx, game, (game == GameKind::Tanchiki).then_some(pace), seed);
            }
        }
        app
    }

    pub fn playing(&self) -> Option<&PlayScreen> {
        self.playing.as_ref().or_else(|| self.hall.as_ref()?.playing())
    }

    fn open_hall(&mut self) {
        self.hall = Some(Hall::open(&mut self.profile));
    }

    fn play_generated(
        &mut self,
        ctx: &Context,
        game: GameKind,
        pace: Option<Pace>,
        seed: Option<u64>,
    ) {
        let level = generate(ctx, game, pace, seed.unwrap_or_else(random_seed));
        self.play(level, Start { origin: Origin::Generated, seed }, menu::generated_place(pace));
    }

    fn play_stored(&mut self, stored: &LevelPlace, seed: Option<u64>) {
        self.play(stored.read(), Start { origin: Origin::Designed, seed }, stored.record_place());
    }

    /// A level that does not start leaves the screen as it was.
    fn play(&mut self, level: Result<Level, Message>, start: Start, place: String) {
        let (host, settings) = (Host::Game { place }, self.profile.settings());
        match level.and_then(|level| PlayScreen::start(&level, start, host, settings)) {
            Ok(screen) => {
                self.save_career();
                (self.playing, self.hall, self.dialog) = (Some(screen), None, None);
            }
            Err(cause) => self.notices.push(message!("cannot-play"), cause),
        }
    }

    fn save_career(&mut self) {
        if let Some(hall) = &mut self.hall {
            hall.save();
        }
    }

    fn choose(&mut self, ctx: &Context, choice: MenuChoice) {
        let own_levels = self.profile.folders.levels();
        match choice {
            MenuChoice::Play(GameKind::Ring, _) => self.open_hall(),
            MenuChoice::Play(game, pace) => {
                self.profile
                    .change_settings(|settings| settings.pace = pace.unwrap_or(settings.pace));
                self.play_generated(ctx, game, pace, None);
            }
            MenuChoice::ShippedLevels(game) => {
                self.dialog =
                    Some(Dialog::Browser(Browser::new(&own_levels, Shelf::Shipped(game))));
            }
            MenuChoice::MyLevels => {
                self.dialog = Some(Dialog::Browser(Browser::new(&own_levels, Shelf::Own)));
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
            MenuChoice::Settings => self.dialog = Some(Dialog::Settings(SettingsForm::default())),
            MenuChoice::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let answer = match &mut self.dialog {
            None => return,
            Some(Dialog::Settings(form)) => form.show(ctx, &mut self.profile, &self.speaker),
            Some(Dialog::Browser(browser)) => browser.show(ctx),
            Some(Dialog::Open(picker)) => picker.show(ctx).map(LevelPlace::File),
        };
        match answer {
            Answer::Pending => {}
            Answer::Cancelled => self.dialog = None,
            Answer::Given(place) => {
                self.dialog = None;
                self.play_stored(&place, None);
            }
        }
    }
}

impl eframe::App for GameApp {
    /// This runs even while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) {
            self.save_career();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        theme::follow(ui, self.profile.settings());
        if window::struck(ui, Key::F11) {
            window::toggle_full_screen(ui);
        }
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.play_stored(&LevelPlace::File(path), None);
        }
        match self.playing.as_mut().map(|screen| screen.show(ui, &mut self.profile, &self.speaker))
        {
            Some(Ok(ControlFlow::Continue(()))) => {}
            Some(Ok(ControlFlow::Break(()))) => self.playing = None,
            Some(Err(cause)) => self.notices.push(message!("cannot-play"), cause),
            None if self.hall.is_some() => {
                self.hall
                    .take_if(|hall| hall.show(ui, &mut self.profile, &self.speaker).is_break());
                self.guide = Guide::SpeaksAt(0.0);
            }
            None => {
                self.guide.follow(ui, self.profile.settings(), &self.speaker.narrator);
                if let Some(choice) = menu::show(ui, &mut self.profile) {
                    self.guide = Guide::Done;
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

fn generate(
    ctx: &Context,
    game: GameKind,
    pace: Option<Pace>,
    seed: u64,
) -> Result<Level, Message> {
    let mut design = game.generate(USUAL_SIZE, &game.usual_mix(), seed)?;
    if let (Design::Tanchiki(setup), Some(pace)) = (&mut design, pace) {
        setup.tuning.pace = pace;
    }
    let kind = pace.map_or_else(|| game.label(), pace_label);
    Ok(Level::new(tr!(ctx, "generated-name", kind = kind, seed = seed.to_string()), design))
}
