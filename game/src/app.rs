//! The game's window, and which screen fills it.

use std::{ops::ControlFlow, path::PathBuf};

use egui::{Context, Event, InputState, Key, Ui, ViewportCommand};
use tanchiki_exchange::{Source, code};
use tanchiki_platform::{IS_BROWSER, files::is_folder, job::Job, random_seed};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, GameKind, tanchiki::Origin},
        level::Level,
        map::USUAL_SIZE,
        text::excerpt,
    },
    message,
};
use tanchiki_ui::{
    dialogs::{Answer, Browser, FilePicker, Notices, SettingsForm},
    gamepad::{Gamepads, Layout},
    input::InputFilter,
    language::Translate,
    look::theme,
    reader::ScreenReader,
    sound::Speaker,
    storage::{LevelSource, Opened, Profile, Shelf},
    touch::Touch,
    tr, wake_of,
    window::{self, Handover},
};

use crate::{
    Generating,
    play::{Host, PlayScreen, Start},
    recorded::GamesImport,
    screens::{
        campaign::{CampaignScreen, Standing},
        games::{self, GamesScreen},
        menu::{self, Guide, MenuChoice, Mode},
        pick_playable,
        ring::RingMenu,
    },
};

/// What the game opens on.
pub enum Launch {
    Menu,
    /// A code or a link may stand for the path.
    File {
        path: PathBuf,
        seed: Option<u64>,
    },
    /// What has come with a page.
    Sent(Source),
    Generated {
        game: GameKind,
        seed: Option<u64>,
    },
}

enum Dialog {
    Settings(SettingsForm),
    Browser(Browser),
    Open(FilePicker),
    Import(GamesImport),
}

enum Screen {
    Menu(Guide),
    Level(PlayScreen),
    Campaign(Box<CampaignScreen>),
    Ring(Box<RingMenu>),
    Games(Box<GamesScreen>),
}

/// What waits for the player to give up a game.
enum Afterwards {
    Quit,
    Open(LevelSource),
}

pub struct GameApp {
    profile: Profile,
    speaker: Speaker,
    screen: Screen,
    dialog: Option<Dialog>,
    /// Its system dialog may still be answered.
    given_up: Option<FilePicker>,
    notices: Notices,
    afterwards: Option<Afterwards>,
    /// What was last opened from a page, a link or a code, with its name. No list has it, so the menu does.
    sent: Option<(String, LevelSource)>,
    generating: Job<Result<Generated, Message>>,
}

impl GameApp {
    pub fn new(ctx: &Context, profile: Profile, speaker: Speaker, launch: Launch) -> Self {
        let pace = profile.settings().pace;
        let screen = Screen::Menu(Guide::New);
        let mut app = Self {
            profile,
            speaker,
            screen,
            dialog: None,
            given_up: None,
            notices: Notices::default(),
            afterwards: None,
            sent: None,
            generating: Job::default(),
        };
        app.take_window(ctx);
        match launch {
            Launch::Menu => {}
            Launch::File { path, seed } => app.open(ctx, &path.into(), seed),
            Launch::Sent(source) => app.open(ctx, &LevelSource::Own(source), None),
            Launch::Generated { game: GameKind::Ring, seed: None } => app.open_ring_menu(),
            Launch::Generated { game, seed } => {
                let mode =
                    if game == GameKind::Tanchiki { Mode::AtPace(pace) } else { Mode::Plain };
                let (is_seed_fixed, seed) = (seed.is_some(), seed.unwrap_or_else(random_seed));
                let design = game.generate(USUAL_SIZE, seed);
                app.play_generated(
                    ctx,
                    design.map(|design| Generated { design, mode, seed, is_seed_fixed }),
                );
            }
        }
        app
    }

    /// Sets the window up as the game needs it. In a page, the editor may have had it meanwhile.
    pub fn take_window(&mut self, ctx: &Context) {
        theme::install(ctx, 16.0);
        theme::follow(ctx, self.profile.settings());
        InputFilter::install(ctx);
        Touch::install(ctx, false);
        ScreenReader::install(ctx, "Tanchiki");
        Gamepads::install(ctx, Layout::Menus);
    }

    /// Whether the player should be asked before the page is closed.
    pub fn would_lose_much(&self) -> bool {
        self.playing().is_some_and(PlayScreen::would_lose_much_by_leaving)
    }

    pub fn playing(&self) -> Option<&PlayScreen> {
        match &self.screen {
            Screen::Menu(_) => None,
            Screen::Level(screen) => Some(screen),
            Screen::Campaign(campaign_screen) => campaign_screen.playing(),
            Screen::Ring(ring_menu) => ring_menu.playing(),
            Screen::Games(games_screen) => games_screen.playing(),
        }
    }

    fn ask_before_leaving(&mut self) -> bool {
        let playing = match &mut self.screen {
            Screen::Menu(_) | Screen::Games(_) => None,
            Screen::Level(screen) => Some(screen),
            Screen::Campaign(campaign_screen) => campaign_screen.playing_mut(),
            Screen::Ring(ring_menu) => ring_menu.playing_mut(),
        };
        playing.is_some_and(PlayScreen::ask_before_leaving)
    }

    /// A file that cannot be read is no reason to give up a game.
    fn open_instead(&mut self, ctx: &Context, source: LevelSource) {
        let can_be_opened = source.read(ctx.language()).is_ok() || source.games_file().is_some();
        if can_be_opened && self.ask_before_leaving() {
            self.afterwards = Some(Afterwards::Open(source));
        } else {
            self.open(ctx, &source, None);
        }
    }

    fn follow_answer(&mut self, ctx: &Context) {
        if self.playing().is_some_and(PlayScreen::is_asking) {
            return;
        }
        match self.afterwards.take().filter(|_| self.playing().is_none()) {
            Some(Afterwards::Quit) => ctx.send_viewport_cmd(ViewportCommand::Close),
            Some(Afterwards::Open(source)) => self.open(ctx, &source, None),
            None => {}
        }
    }

    fn open_ring_menu(&mut self) {
        self.screen = Screen::Ring(RingMenu::open(&mut self.profile).into());
    }

    fn play_generated(&mut self, ctx: &Context, generated: Result<Generated, Message>) {
        self.go_to(generated.and_then(|Generated { design, mode, seed, is_seed_fixed }| {
            let kind = mode.label(design.kind());
            // A seed means something only to someone who has asked for it.
            let name = if is_seed_fixed {
                tr!(ctx, "generated-name", kind = kind, seed = seed.to_string())
            } else {
                ctx.translate(&kind)
            };
            let start = Start { origin: Origin::Generated, seed: is_seed_fixed.then_some(seed) };
            self.start(&Level::new(name, mode.applied_to(design)), start, Host::at(mode.place()))
        }));
    }

    /// Whether a level that the player has asked for is still being made, or a campaign or games read.
    pub fn is_working(&self) -> bool {
        let is_reading_games = matches!(self.dialog, Some(Dialog::Import(_)));
        is_reading_games
            || self.playing().is_some_and(PlayScreen::is_working)
            || match &self.screen {
                Screen::Games(games_screen) => games_screen.is_working(),
                Screen::Menu(_) | Screen::Level(_) => self.generating.is_busy(),
                Screen::Campaign(campaign_screen) => campaign_screen.is_being_read(),
                Screen::Ring(ring_menu) => ring_menu.is_being_read(),
            }
    }

    fn open(&mut self, ctx: &Context, source: &LevelSource, seed: Option<u64>) {
        if let Some(bytes) = source.games_file() {
            let import = GamesImport::start(&wake_of(ctx), source.path(), bytes);
            return self.dialog = Some(Dialog::Import(import));
        }
        let opened = source.read(ctx.language());
        if let (Ok(opened), LevelSource::Own(_), None) = (&opened, source, source.file()) {
            self.sent = Some((excerpt(opened.name()), source.clone()));
        }
        self.go_to(opened.and_then(|contents| {
            match contents {
                Opened::Level(level) => self.start(
                    &level,
                    Start { origin: Origin::Designed, seed },
                    Host::of_source(source),
                ),
                Opened::Campaign(campaign, members) => {
                    CampaignScreen::new(ctx, source, (campaign, members), seed, &self.profile)
                        .map(|campaign_screen| Screen::Campaign(campaign_screen.into()))
                }
            }
        }));
    }

    fn start(&self, level: &Level, start: Start, host: Host) -> Result<Screen, Message> {
        PlayScreen::start(level, start, host, &self.profile).map(Screen::Level)
    }

    /// What does not start leaves the screen as it was.
    fn go_to(&mut self, screen: Result<Screen, Message>) {
        match screen {
            Ok(screen) => {
                self.save_career();
                (self.screen, self.dialog) = (screen, None);
            }
            Err(cause) => self.notices.push(message!("cannot-play"), cause),
        }
    }

    fn save_career(&mut self) {
        if let Screen::Ring(ring_menu) = &mut self.screen {
            ring_menu.save();
        }
    }

    fn choose(&mut self, ctx: &Context, choice: MenuChoice) {
        let own_levels = self.profile.folders.levels();
        match choice {
            MenuChoice::Play(GameKind::Ring, _) => self.open_ring_menu(),
            MenuChoice::Play(game, mode) => {
                if let Mode::AtPace(pace) = mode {
                    self.profile.change_settings(|settings| settings.pace = pace);
                }
                let seed = random_seed();
                let task = Generating { game, size: USUAL_SIZE, seed };
                self.generating = Job::finished(&wake_of(ctx), task, move |design| {
                    Ok(Generated { design: design?, mode, seed, is_seed_fixed: false })
                });
            }
            MenuChoice::Campaign(game) => {
                self.open(ctx, &LevelSource::shipped_campaign(game), None);
                // A newcomer has come to play, and has nothing to choose yet.
                if let Screen::Campaign(campaign_screen) = &mut self.screen
                    && game != GameKind::Ring
                    && Standing::of(game, &self.profile).won == 0
                {
                    campaign_screen.play_first(ctx, &self.profile);
                }
            }
            MenuChoice::Sent => {
                if let Some((_, source)) = self.sent.clone() {
                    self.open(ctx, &source, None);
                }
            }
            MenuChoice::MyLevels => {
                self.dialog = Some(Dialog::Browser(Browser::new(&own_levels, Shelf::Own)));
            }
            MenuChoice::Open => {
                let folder = if is_folder(&own_levels) { own_levels } else { PathBuf::from(".") };
                self.dialog =
                    Some(Dialog::Open(pick_playable(ctx, folder, self.profile.settings())));
            }
            MenuChoice::Settings => self.dialog = Some(Dialog::Settings(SettingsForm::default())),
            MenuChoice::Editor => Handover::OtherProgram.request(ctx),
            MenuChoice::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// Gives what was chosen, if the screen is the menu.
    fn show_screen(&mut self, ui: &mut Ui) -> Option<MenuChoice> {
        if let Some(generated) =
            self.generating.take_result().filter(|_| matches!(self.screen, Screen::Menu(_)))
        {
            self.play_generated(ui, generated.flatten());
        }
        let (profile, speaker) = (&mut self.profile, &self.speaker);
        let flow = match &mut self.screen {
            Screen::Menu(guide) => {
                guide.follow(ui, &speaker.narrator);
                let sent = self.sent.as_ref().map(|(name, _)| name.as_str());
                return menu::show(ui, profile, sent).inspect(|_| *guide = Guide::Done);
            }
            Screen::Level(screen) => {
                let guide = Guide::after(matches!(screen, PlayScreen::Ring(_)));
                screen.show(ui, profile, speaker).map(|flow| flow.map_break(|_| guide))
            }
            Screen::Campaign(campaign_screen) => campaign_screen
                .show(ui, profile, speaker)
                .map(|flow| flow.map_break(|()| Guide::after(campaign_screen.is_spoken()))),
            Screen::Games(games_screen) => games_screen
                .show(ui, profile, speaker)
                .map(|flow| flow.map_break(|()| Guide::after(false))),
            Screen::Ring(ring_menu) => {
                Ok(ring_menu.show(ui, profile, speaker).map_break(|()| Guide::after(true)))
            }
        };
        match flow {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(guide)) => {
                self.screen = Screen::Menu(guide);
                ui.request_repaint();
            }
            Err(cause) => self.notices.push(message!("cannot-play"), cause),
        }
        None
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let answer = match &mut self.dialog {
            None => return,
            Some(Dialog::Settings(form)) => form.show(ctx, &mut self.profile, &self.speaker),
            Some(Dialog::Browser(browser)) => browser.show(ctx),
            Some(Dialog::Open(picker)) => picker.show(ctx).map(LevelSource::from),
            Some(Dialog::Import(import)) => match games::wait_for(ctx, import) {
                Answer::Pending => return,
                Answer::Cancelled => return self.dialog = None,
                Answer::Given(games) => {
                    self.dialog = None;
                    self.go_to(
                        games.map(|games| Screen::Games(GamesScreen::new(ctx, games).into())),
                    );
                    return ctx.request_repaint();
                }
            },
        };
        if answer == Answer::Pending {
            return;
        }
        if let Some(Dialog::Open(picker)) = self.dialog.take() {
            self.given_up = Some(picker);
        }
        if let Answer::Given(source) = answer {
            self.open_instead(ctx, source);
        }
    }
}

impl eframe::App for GameApp {
    /// This runs even while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.speaker.narrator.follow(ctx, self.profile.settings());
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        self.save_career();
        if self.ask_before_leaving() {
            self.afterwards = Some(Afterwards::Quit);
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    /// Cmd+Q on macOS comes here without asking the window to close.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save_career();
        // A game is kept as its screen goes.
        self.screen = Screen::Menu(Guide::Done);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if window::is_refocused(ui) {
            self.profile.catch_up();
        }
        theme::follow(ui, self.profile.settings());
        // A browser sees to that key itself.
        if window::struck(ui, Key::F11) && !IS_BROWSER {
            window::toggle_full_screen(ui);
        }
        if let Some(source) = ui.input(dropped_or_pasted) {
            self.open_instead(ui, source);
        }
        let is_answered = |picker: &mut FilePicker| picker.late_answer() == Answer::Given(());
        if self.dialog.is_none() {
            self.dialog = self.given_up.take_if(is_answered).map(Dialog::Open);
        }
        let was_free = self.dialog.is_none() && self.notices.is_empty();
        if let Some(choice) = self.show_screen(ui) {
            self.choose(ui, choice);
            ui.request_repaint();
        }
        self.follow_answer(ui);
        #[cfg(not(target_arch = "wasm32"))]
        if let Err(cause) = crate::editing::follow_request(ui, &self.profile.folders) {
            self.notices.push(message!("cannot-edit"), cause);
        }
        self.notices.push_troubles(self.profile.take_troubles());
        // The Enter that opened a dialog must not also answer it.
        if was_free && (self.dialog.is_some() || !self.notices.is_empty()) {
            return ui.request_repaint();
        }
        if self.notices.is_empty() {
            self.show_dialog(ui);
        }
        self.notices.show(ui);
    }
}

fn dropped_or_pasted(input: &InputState) -> Option<LevelSource> {
    let pasted = input.events.iter().find_map(|event| match event {
        Event::Paste(text) if code::is_in(text) => Some(LevelSource::Own(Source::code(text))),
        _ => None,
    });
    pasted.or_else(|| Some(input.raw.dropped_files.first()?.path().to_owned().into()))
}

struct Generated {
    design: Design,
    mode: Mode,
    seed: u64,
    is_seed_fixed: bool,
}
