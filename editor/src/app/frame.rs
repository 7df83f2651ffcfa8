//! One frame: take the input, draw, and bring everything that follows the level up to date.

use egui::{Context, Event, Popup, Ui, ViewportCommand};
use tanchiki_platform::files::read_level;
use tanchiki_shared::message;
use tanchiki_ui::{look::theme, tr, window::is_refocused};

use super::state::{Dialog, EditorApp};
use crate::{
    command::{Command, Page},
    tab::CampaignTab,
};

impl eframe::App for EditorApp {
    /// This runs even while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.intercept_close(ctx);
    }

    /// Cmd+Q on macOS comes here without asking the window to close.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.flush_recovery();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if is_refocused(ui) {
            self.profile.catch_up();
        }
        theme::follow(ui, self.profile.settings());
        self.take_dropped_files(ui);
        let (was_free, was_playing) = (self.is_free(), self.play_test.is_some());
        if !was_playing {
            self.catch_up(ui);
        }
        let is_in_front = self.is_free() && !was_playing && !Popup::is_any_open(ui);
        if is_in_front {
            self.take_input(ui);
        } else {
            self.canvas.let_go(self.tabs.active_mut(), &mut self.tool_settings);
        }
        if was_free && !self.is_free() {
            // The key or click that opened a dialog must not also answer it.
            ui.input_mut(|input| input.events.clear());
        }
        self.suit_game();
        self.follow_bots(ui);
        self.follow_levels();
        let drawn = self.session().revision();
        self.lay_out(ui, is_in_front && self.is_free());
        if !was_free {
            self.show_dialogs(ui);
        }
        if !ui.text_edit_focused() && ui.dragged_id().is_none() {
            self.tabs.active_mut().session.document.close_step();
        }
        self.follow_levels();
        self.name_window(ui);
        let is_busy = self.is_free()
            && self.play_test.is_none()
            && (self.closing.is_some() || !self.to_open.is_empty());
        if is_busy
            || self.session().revision() != drawn
            || (self.is_free(), self.play_test.is_some()) != (was_free, was_playing)
        {
            ui.request_repaint();
        }
    }
}

impl EditorApp {
    /// A level that is dropped on a campaign joins it.
    fn take_dropped_files(&mut self, ctx: &Context) {
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            if self.tabs.campaign().is_some()
                && self.play_test.is_none()
                && read_level(file.path()).is_ok()
            {
                self.add_to_campaign(file.path());
            } else {
                self.to_open.push_back(file.path().to_owned());
            }
        }
    }

    /// Puts away whatever the active tab's game or the open page has no use for.
    fn suit_game(&mut self) {
        let game = self.tabs.active().game();
        self.tool_settings.suit(game);
        self.playtest_page.heat = self.playtest_page.heat.in_game(game);
        self.page = Page::all_of(game).find(|&page| page == self.page).unwrap_or(Page::Level);
    }

    /// Does what has been waiting for the designer to be free.
    fn catch_up(&mut self, ctx: &Context) {
        if is_refocused(ctx) {
            self.watcher.renew();
        }
        if self.watcher.follow(self.tabs.paths()) {
            self.check_files();
        }
        if self.is_free() {
            self.take_late_answer();
        }
        while self.is_free()
            && let Some(path) = self.to_open.pop_front()
        {
            self.open(&path);
        }
        if self.is_free() && self.tabs.campaign().is_none() && self.tabs.active().has_conflict() {
            self.dialog = Some(Dialog::Conflict);
        }
        if self.is_free() {
            self.go_on_closing(ctx);
        }
    }

    /// Looks for what other programs have done to the open files.
    pub(super) fn check_files(&mut self) {
        self.tabs.campaigns_mut().iter_mut().for_each(CampaignTab::check_file);
        self.tabs.campaign_mut().map(CampaignTab::refresh);
        for tab in self.tabs.iter_mut() {
            if tab.check_file() {
                self.news = Some(message!("reloaded", name = tab.title()));
            }
        }
    }

    /// Goes through the events in their order, so that a key acts between two clicks of one frame.
    fn take_input(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            if !self.is_free() || self.play_test.is_some() {
                break;
            }
            let is_typed_in = ctx.text_edit_focused();
            match (Command::of_event(&event, self.tabs.active().game(), is_typed_in), &event) {
                (Some(command), _) => self.run(ctx, command),
                (None, _)
                    if self.tabs.campaign().is_some() || !self.tabs.active().game().has_map() => {}
                (None, Event::Paste(text)) if !is_typed_in => self.paste(text),
                (None, _) => {
                    self.canvas.handle(
                        ctx,
                        &event,
                        self.tabs.active_mut(),
                        &mut self.tool_settings,
                    );
                }
            }
            if self.session().is_in_gesture() {
                self.news = None;
            }
        }
    }

    /// Waits for the recovery copies to be current. Returns whether they could be written.
    pub(super) fn flush_recovery(&mut self) -> bool {
        self.follow_levels();
        self.recovery.flush()
    }

    fn follow_levels(&mut self) {
        for tab in self.tabs.iter_mut() {
            self.news = tab.follow(&self.recovery, &self.wake).err().or(self.news.take());
        }
        for tab in self.tabs.campaigns_mut() {
            tab.follow(&self.recovery);
        }
        self.notices.push_troubles(self.profile.take_troubles());
        if let Some(cause) = self.recovery.take_trouble() {
            self.notices.push(message!("no-recovery"), message!("no-recovery-text", cause = cause));
        }
    }

    fn name_window(&mut self, ctx: &Context) {
        let (name, is_changed) = (self.tabs.shown_title(), self.tabs.is_shown_changed());
        let title =
            tr!(ctx, "window-title", name = name, mark = if is_changed { " •" } else { "" });
        let title = title.replace(char::is_control, " ");
        if title != self.window_title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }
}
