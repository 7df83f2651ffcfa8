//! Closing a tab or the window, with a question for each level that would be lost.

use egui::{Context, ViewportCommand};
use tanchiki::play::random_seed;

use super::state::{Closing, Dialog, EditorApp, stand_in};
use crate::tab::Tab;

impl EditorApp {
    pub(super) fn intercept_close(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested())
            && self.tabs.iter().any(Tab::is_changed)
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.stop_play_test();
            (self.closing, self.dialog) = (Some(Closing::Window), None);
        }
    }

    pub(super) fn go_on_closing(&mut self, ctx: &Context) {
        let changed = match self.closing {
            None => return,
            Some(Closing::Tab) => self.tabs.active().is_changed().then(|| self.tabs.shown_index()),
            Some(Closing::Window) => self.tabs.iter().position(Tab::is_changed),
        };
        if let Some(index) = changed {
            self.tabs.activate(index);
            self.dialog = Some(Dialog::Unsaved);
        } else if self.closing.take() == Some(Closing::Tab) {
            self.close_tab(ctx);
        } else {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Closes the active tab, saved or not.
    pub(super) fn close_tab(&mut self, ctx: &Context) {
        self.closing.take_if(|closing| *closing == Closing::Tab);
        self.tabs.close_active(&self.recovery, || stand_in(ctx, random_seed()));
        ctx.request_repaint();
    }
}
