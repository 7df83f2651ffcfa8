//! What can be done to any level.

use std::sync::Arc;

use egui::{Context, Key};
use tanchiki::{play::Host, recorded::title_of};
use tanchiki_platform::random_seed;
use tanchiki_shared::{
    Position, Ticks,
    internal::{
        games::{GameKind, battlefield::Players},
        level::Level,
        playtest::{Cause, Skill},
    },
    message,
};
use tanchiki_ui::look::Camera;

use super::{GeneratorRequest, Heat, LevelSettings, OpenLevel, Page, Scope, tune::Pick};
use crate::{
    command::{CTRL, CTRL_SHIFT, Commands, DIGITS, PLAIN, SHIFT, Share, ShellCommand, Slot},
    documents::{FilePurpose, Outbox, Request, Workspace},
};

const ZOOM_STEP: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelCommand {
    Undo,
    Redo,
    /// Undoes or redoes until this many steps are applied.
    GoTo(usize),
    ChangeGame(GameKind),
    /// Makes the designer's own best time the par.
    BestAsPar,
    ExportPng,
    Play,
    Preview(PreviewCommand),
    View(ViewCommand),
    Bots(BotCommand),
    Tune(TuneCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TuneCommand {
    Start,
    Stop,
    Take(Pick),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PreviewCommand {
    /// Shows what Randomise makes with its settings as they are.
    Show,
    Reroll,
    Apply,
    Discard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ViewCommand {
    Show(Page),
    ZoomIn,
    ZoomOut,
    Fit,
    Grid,
    Trail,
    Meter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BotCommand {
    Run,
    /// Shows what the meter has found, and sets it going if it was stopped.
    Measure,
    Cancel,
    Heat(Heat),
    /// That bot's game with this seed.
    Watch(Skill, u64),
    WatchLastRun,
    ShowCause(Cause),
    ShowFinding(usize),
    WatchFinding(usize),
    /// The game at this place in the chosen group of recorded ones.
    WatchRecorded(usize),
    WatchRecordedProof,
    /// Opens the level that the chosen group was played on.
    OpenVersion,
}

impl OpenLevel {
    /// `has_draft` says that the editor has something of its own for Undo to drop.
    pub(crate) fn offer(&self, commands: &mut Commands, settings: &LevelSettings, has_draft: bool) {
        use LevelCommand::{Bots, ChangeGame, ExportPng, Play, Preview, Redo, Undo};
        let (history, has_draft) = (&self.document.history, has_draft || self.preview.is_open());
        commands.add_history(
            (Undo, has_draft || history.can_undo()),
            (Redo, !has_draft && history.can_redo()),
        );
        commands
            .add(Slot::Save, ShellCommand::SaveAs, message!("save-as-command"))
            .key(CTRL_SHIFT, Key::S);
        commands.add(Slot::Copy, ShellCommand::Share(Share::Code), message!("copy-code"));
        commands.add(Slot::Copy, ShellCommand::Share(Share::Link), message!("copy-link"));
        commands
            .add(Slot::ExportLevel, ExportPng, message!("export-png-command"))
            .key(CTRL_SHIFT, Key::E);
        commands
            .add(Slot::Remake, Preview(PreviewCommand::Reroll), message!("re-roll"))
            .key(CTRL, Key::R);
        for game in GameKind::ALL {
            commands.add(Slot::Games, ChangeGame(game), game.label()).on_if(game == self.game());
        }
        commands.add(Slot::Play, Play, message!("play")).key(PLAIN, Key::F5);
        commands
            .add(Slot::Watch, Bots(BotCommand::WatchLastRun), message!("watch-last-run"))
            .key(PLAIN, Key::F7)
            .available_if(self.last_run.is_some())
            .or_say(message!("no-last-run"));
        commands.add(Slot::Bots, Bots(BotCommand::Run), message!("run-bots")).key(PLAIN, Key::F6);
        commands
            .add(Slot::Bots, Bots(BotCommand::Cancel), message!("stop-bots"))
            .key(SHIFT, Key::F6)
            .available_if(self.playtest_state.is_busy() || self.advisor.is_busy());
        commands
            .add(Slot::Bots, LevelCommand::Tune(TuneCommand::Start), message!("tune-command"))
            .key(PLAIN, Key::F8);
        for heat in Heat::all_of(self.game()) {
            commands
                .add(Slot::Heat, Bots(BotCommand::Heat(heat)), heat.label())
                .on_if(settings.playtest_page.heat == heat);
        }
        self.offer_views(commands, settings);
    }

    fn offer_views(&self, commands: &mut Commands, settings: &LevelSettings) {
        use LevelCommand::View;
        use ViewCommand::{Fit, Grid, Meter, Show, Trail, ZoomIn, ZoomOut};
        for (page, key) in Page::all_of(self.game()).zip(DIGITS) {
            commands.add(Slot::Pages, View(Show(page)), page.label()).key(CTRL, key);
        }
        commands
            .add(Slot::Zoom, View(ZoomIn), message!("zoom-in"))
            .key(CTRL, Key::Plus)
            .key(CTRL_SHIFT, Key::Plus)
            .key(CTRL, Key::Equals)
            .repeating();
        commands
            .add(Slot::Zoom, View(ZoomOut), message!("zoom-out"))
            .key(CTRL, Key::Minus)
            .repeating();
        commands.add(Slot::Zoom, View(Fit), message!("fit")).key(CTRL, Key::Num0);
        commands
            .add(Slot::Grid, View(Grid), message!("show-grid"))
            .key(CTRL, Key::G)
            .on_if(settings.canvas.shows_grid);
        commands
            .add(Slot::Overlays, View(Trail), message!("show-trail"))
            .key(CTRL, Key::T)
            .on_if(settings.canvas.shows_trail);
        commands
            .add(Slot::Overlays, View(Meter), message!("show-meter"))
            .on_if(settings.shows_meter);
    }

    /// `scope` is what Randomise is to work on.
    pub(crate) fn run(
        &mut self,
        ctx: &Context,
        command: LevelCommand,
        scope: Scope,
        workspace: &mut Workspace,
    ) {
        let (history, outbox) = (&mut self.document.history, &mut workspace.outbox);
        match command {
            LevelCommand::Undo if self.preview.discard() => {}
            LevelCommand::Undo => history.undo(),
            LevelCommand::Redo => history.redo(),
            LevelCommand::GoTo(position) => {
                self.preview.discard();
                history.go_to(position);
            }
            LevelCommand::ChangeGame(game) => self.change_game(game, outbox),
            LevelCommand::BestAsPar => {
                let log = workspace.games.on(history.current());
                let wins = log.iter().flat_map(|log| Players::ALL.map(|players| log.best(players)));
                match wins.flatten().map(|run| run.result.length.seconds().ceil()).reduce(f64::min)
                {
                    Some(seconds) => {
                        let par = Ticks::from_seconds(seconds.min(*Level::PARS.end()));
                        history.revise(message!("par"), |level| level.par = Some(par));
                    }
                    None => outbox.news = Some(message!("no-best-yet")),
                }
            }
            LevelCommand::ExportPng => outbox.requests.push(Request::Pick(FilePurpose::ExportPng)),
            LevelCommand::Play => {
                outbox.requests.push(Request::Play(Ok(self.shown_level()), Host::Editor));
            }
            LevelCommand::Preview(command) => self.randomise(command, scope, &mut workspace.level),
            LevelCommand::View(command) => self.change_view(ctx, command, &mut workspace.level),
            LevelCommand::Bots(command) => self.command_bots(ctx, command, workspace),
            LevelCommand::Tune(TuneCommand::Start) => {
                self.preview.discard();
                workspace.level.page = Page::Tune;
                self.advisor.start(
                    workspace.level.tune_page.tuner(scope),
                    history.current(),
                    &outbox.wake,
                );
            }
            LevelCommand::Tune(TuneCommand::Stop) => self.advisor.stop(),
            LevelCommand::Tune(TuneCommand::Take(pick)) => self.advisor.take(pick, history),
        }
    }

    fn light_up(&mut self, ctx: &Context, place: Option<Position>, settings: &LevelSettings) {
        self.spotlight = place;
        place.inspect(|place| settings.canvas.reveal(ctx, self, place.cell()));
    }

    pub(crate) fn change_game(&mut self, game: GameKind, outbox: &mut Outbox) {
        if game == self.game() {
            return;
        }
        let changed = self.current().design.for_game(game);
        let Some((design, misfits)) = outbox.mention(changed) else { return };
        self.preview.discard();
        self.document.history.set_design(message!("step-game", game = game.label()), design);
        if let Some(list) =
            misfits.into_iter().reduce(|list, next| message!("and-next", list = list, next = next))
        {
            outbox.notices.push(
                message!("misfits-title", game = game.label()),
                message!("misfits-text", list = list),
            );
        }
    }

    pub(crate) fn randomise(
        &mut self,
        command: PreviewCommand,
        scope: Scope,
        settings: &mut LevelSettings,
    ) {
        if command == PreviewCommand::Reroll {
            (settings.page, settings.generator.seed) = (Page::Randomise, random_seed());
        }
        let (request, history) =
            (GeneratorRequest { settings: settings.generator, scope }, &mut self.document.history);
        match command {
            PreviewCommand::Show | PreviewCommand::Reroll => self.preview.ask(request, history),
            PreviewCommand::Apply => {
                if !self.preview.answers(&request) {
                    self.preview.ask(request, history);
                }
                self.preview.accept(history);
            }
            PreviewCommand::Discard => _ = self.preview.discard(),
        }
    }

    fn change_view(&mut self, ctx: &Context, command: ViewCommand, settings: &mut LevelSettings) {
        match command {
            ViewCommand::Show(page) => settings.page = page,
            ViewCommand::ZoomIn => settings.canvas.zoom(ctx, self, ZOOM_STEP),
            ViewCommand::ZoomOut => settings.canvas.zoom(ctx, self, 1.0 / ZOOM_STEP),
            ViewCommand::Fit => self.camera = Camera::default(),
            ViewCommand::Grid => settings.canvas.shows_grid ^= true,
            ViewCommand::Trail => settings.canvas.shows_trail ^= true,
            ViewCommand::Meter => settings.shows_meter ^= true,
        }
    }

    fn command_bots(&mut self, ctx: &Context, command: BotCommand, workspace: &mut Workspace) {
        // They must have the level as this frame's edits have left it.
        self.follow_jobs(workspace, true);
        let (state, Workspace { level: settings, outbox, .. }) =
            (&mut self.playtest_state, workspace);
        match command {
            BotCommand::Run => {
                settings.page = Page::Playtest;
                state.start_run(settings.playtest_page.games, &outbox.wake);
            }
            BotCommand::Measure => {
                settings.page = Page::Playtest;
                state.resume();
            }
            BotCommand::Cancel => {
                state.cancel();
                self.advisor.stop();
            }
            BotCommand::ShowCause(cause) => {
                let place = state
                    .result(settings.playtest_page.skill)
                    .and_then(|it| cause.place(it.design()));
                self.light_up(ctx, place, settings);
            }
            BotCommand::ShowFinding(nth) => {
                let place = state.findings().and_then(|all| all.get(nth)?.place);
                self.light_up(ctx, place, settings);
            }
            BotCommand::WatchFinding(nth) => state.start_replay_of_finding(nth, &outbox.wake),
            BotCommand::Heat(heat) => {
                (settings.page, settings.playtest_page.heat) = (Page::Playtest, heat);
            }
            BotCommand::Watch(skill, seed) => {
                let number = state.result(skill).map_or(1, |result| result.number_of(seed));
                let title = message!("bot-game", bot = skill.label(), number = number.to_string());
                state.start_replay(skill, seed, title, &outbox.wake);
            }
            BotCommand::WatchRecorded(nth) => {
                let chosen = self.games.chosen().map(|(_, group)| group);
                if let Some((group, game)) = chosen.and_then(|it| Some((it, it.games.get(nth)?))) {
                    let (level, title) =
                        (Arc::clone(&group.level), title_of(&game.run, &game.player));
                    state.start_replay_of(game.run.clone(), level, title, &outbox.wake);
                }
            }
            BotCommand::WatchRecordedProof => {
                if let Some(game) = self.games.proof() {
                    let (level, title) =
                        (self.shown_level().into(), title_of(&game.run, &game.player));
                    self.playtest_state.start_replay_of(
                        game.run.clone(),
                        level,
                        title,
                        &outbox.wake,
                    );
                }
            }
            BotCommand::OpenVersion => {
                let version = self.games.chosen().map(|(_, group)| Arc::clone(&group.level));
                outbox.requests.extend(version.map(Request::OpenVersion));
            }
            BotCommand::WatchLastRun => {
                let replay = self.last_run.as_ref().map(|run| Ok(run.replay.clone()));
                outbox
                    .requests
                    .extend(replay.map(|replay| Request::Watch(message!("last-run"), replay)));
            }
        }
    }
}
