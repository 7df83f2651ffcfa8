//! One frame: take the input, draw, and bring everything that follows the level up to date.

use std::time::Duration;

use egui::{Context, Event, Margin, Panel, Popup, Ui, ViewportCommand};
use tanchiki_exchange::code;
use tanchiki_platform::files::read_level;
use tanchiki_shared::message;
use tanchiki_ui::{look::theme, tr, window::is_refocused};

use super::{EditorApp, files::Arrival, menu_bar, menu_bar::MenuChoice, tab_bar};
use crate::{
    command::{Command, Commands},
    document::DocumentId,
    documents::{Tab, campaign::CampaignCommand, level::OpenLevel},
    shell::dialogs::Dialog,
    widgets::fixed_panel,
};

/// How often the bots' progress is redrawn. More often would take their time.
const PROGRESS_PERIOD: Duration = Duration::from_millis(250);
/// Jobs wait these out, or they would take the cores from a window that is still appearing.
const OPENING_FRAMES: u64 = 3;

impl eframe::App for EditorApp {
    /// This runs even while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.intercept_close(ctx);
    }

    /// Cmd+Q on macOS comes here without asking the window to close.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.stop_play_test();
        self.flush_recovery();
        self.files.exports.wait();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if is_refocused(ui) {
            self.profile.catch_up();
        }
        theme::follow_shrinking(ui, self.profile.settings());
        self.take_dropped_files(ui);
        self.take_pasted_codes(ui);
        let (was_free, was_playing) = (self.is_free(), self.play_test.is_some());
        if !was_playing {
            self.catch_up(ui);
        }
        let is_in_front = self.is_free() && !was_playing && !Popup::is_any_open(ui);
        if is_in_front {
            self.take_input(ui);
        } else {
            self.tabs.shown_mut().let_go(&mut self.workspace);
        }
        if was_free && !self.is_free() {
            // The key or click that opened a dialog must not also answer it.
            ui.input_mut(|input| input.events.clear());
        }
        self.follow_jobs(ui);
        self.follow_edits();

        let drawn = self.drawn();
        self.lay_out(ui, is_in_front && self.is_free());
        if !was_free {
            self.show_dialogs(ui);
        }

        if !ui.text_edit_focused()
            && ui.dragged_id().is_none()
            && let Some(level) = self.tabs.shown_mut().level_mut()
        {
            level.document.history.close_step();
        }
        self.follow_edits();
        self.name_window(ui);
        let has_more_to_do = (self.closing.is_some() && !self.files.exports.is_busy())
            || !self.files.to_open.is_empty();
        let is_idle = self.is_free() && self.play_test.is_none();
        if (has_more_to_do && is_idle)
            || self.drawn() != drawn
            || (self.is_free(), self.play_test.is_some()) != (was_free, was_playing)
        {
            ui.request_repaint();
        }
    }
}

impl EditorApp {
    /// If this changes while a frame is drawn, another is needed.
    fn drawn(&self) -> (DocumentId, Option<u64>) {
        (self.tab().id(), self.tab().level().map(OpenLevel::revision))
    }

    /// A level that is dropped on a campaign joins it.
    fn take_dropped_files(&mut self, ctx: &Context) {
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            let path = file.path().to_owned();
            if matches!(self.tab(), Tab::Campaign(_))
                && self.play_test.is_none()
                && read_level(&path).is_ok()
            {
                self.run(ctx, CampaignCommand::Add(path));
            } else {
                self.files.to_open.push_back(Arrival::File(path));
            }
        }
    }

    /// A code that is pasted into a field is only text.
    fn take_pasted_codes(&mut self, ctx: &Context) {
        if !ctx.text_edit_focused() {
            ctx.input_mut(|input| {
                input.events.retain(|event| match event {
                    Event::Paste(text) if code::is_in(text) => {
                        self.files.to_open.push_back(Arrival::Code(text.clone()));
                        false
                    }
                    _ => true,
                });
            });
        }
    }

    /// Does what has been waiting for the designer to be free.
    fn catch_up(&mut self, ctx: &Context) {
        if is_refocused(ctx) {
            self.files.watcher.renew();
        }
        if self.files.watcher.follow(self.tabs.paths()) {
            self.check_files();
        }
        while let Some(outcome) = self.files.exports.take_outcome() {
            self.workspace.outbox.news = self.report(message!("cannot-export"), outcome);
        }
        if self.is_free() {
            self.take_late_answer();
        }
        while self.is_free()
            && let Some(arrival) = self.files.to_open.pop_front()
        {
            self.open(arrival);
        }
        if self.is_free() && !self.tab().level().is_some_and(OpenLevel::is_being_painted) {
            self.follow_imports();
        }
        if self.is_free() && self.has_conflict() {
            self.dialog = Some(Dialog::Conflict);
        }
        if self.is_free() {
            self.go_on_closing(ctx);
        }
    }

    /// Goes through the events in their order, so that a key acts between two clicks of one frame.
    fn take_input(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            if !self.is_free() || self.play_test.is_some() {
                break;
            }
            self.refit();
            let is_key =
                matches!(event, Event::Key { pressed: true, .. } | Event::Copy | Event::Cut);
            let commands = if is_key { self.commands() } else { Commands::default() };
            match commands.for_event(&event, ctx.text_edit_focused()) {
                Some(offer) if offer.is_available => self.run(ctx, offer.command.clone()),
                Some(offer) => self.workspace.outbox.news.clone_from(&offer.refusal),
                None => self.tabs.shown_mut().handle(ctx, &event, &mut self.workspace),
            }
        }
    }

    /// Gives each level the editor for its kind, and puts away whatever the shown one has no use for.
    pub(super) fn refit(&mut self) {
        self.tabs.refit();
        if let Some(level) = self.tabs.shown().level() {
            self.workspace.suit(level.game());
        }
    }

    fn follow_jobs(&mut self, ctx: &Context) {
        if ctx.cumulative_frame_nr() < OPENING_FRAMES {
            return ctx.request_repaint();
        }
        let shown = self.tabs.shown_index();
        for (index, tab) in self.tabs.iter_mut().enumerate() {
            tab.follow_jobs(&mut self.workspace, index == shown);
        }
        if self.is_free()
            && self.play_test.is_none()
            && let Some(level) =
                self.tabs.shown_mut().level_mut().filter(|level| !level.is_being_painted())
            && let Some((title, replay)) = level.playtest_state.take_replay()
        {
            self.watch(ctx, &title, replay);
        }
        if (self.tab().level().is_some() && self.are_bots_busy()) || !self.files.games.is_empty() {
            ctx.request_repaint_after(PROGRESS_PERIOD);
        }
    }

    pub(super) fn follow_edits(&mut self) {
        self.refit();
        let outbox = &mut self.workspace.outbox;
        for tab in self.tabs.iter_mut() {
            tab.follow_edits(&self.files.recovery, outbox);
        }
        outbox.notices.push_troubles(self.profile.take_troubles());
        if let Some(cause) = self.files.recovery.take_trouble() {
            outbox
                .notices
                .push(message!("no-recovery"), message!("no-recovery-text", cause = cause));
        }
    }

    fn lay_out(&mut self, ui: &mut Ui, is_in_front: bool) {
        let commands = self.commands();
        let top = fixed_panel(ui, Panel::top("top"), 68.0, Margin::symmetric(8, 3));
        let mut chosen = top.show(ui, |ui| self.show_bars(ui, &commands)).inner;
        if self.play_test.is_some() {
            return self.show_play_test(ui);
        }
        chosen.extend(self.tabs.shown_mut().show(ui, &commands, &mut self.workspace, is_in_front));
        for command in chosen {
            self.run(ui, command);
            ui.request_repaint();
        }
    }

    fn show_bars(&mut self, ui: &mut Ui, commands: &Commands) -> Vec<Command> {
        if self.play_test.is_some() {
            ui.disable();
        }
        let chosen = menu_bar::show(ui, commands, &self.files.recent.files);
        let mut clicked = tab_bar::show(ui, &self.tabs, commands, self.workspace.level.shows_meter);
        match chosen {
            Some(MenuChoice::Command(command)) => clicked.push(command),
            Some(MenuChoice::Recent(path)) => self.files.to_open.push_back(Arrival::File(path)),
            None => {}
        }
        clicked
    }

    fn name_window(&mut self, ctx: &Context) {
        let (name, is_changed) = (self.tab().title(), self.tab().is_changed());
        let title =
            tr!(ctx, "window-title", name = name, mark = if is_changed { " •" } else { "" });
        let title = title.replace(char::is_control, " ");
        if title != self.window_title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }
}
