//! Closing a tab or the window, with a question for each level or campaign that would be lost.

use egui::{Context, ViewportCommand};
use tanchiki_platform::random_seed;

use super::state::{Closing, Dialog, EditorApp, stand_in};

impl EditorApp {
    pub(super) fn intercept_close(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        self.check_files();
        if self.tabs.first_changed().is_some() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.stop_play_test();
            self.closing = Some(Closing::Window);
            let dialog = self.dialog.take();
            self.put_away(dialog);
        }
    }

    pub(super) fn go_on_closing(&mut self, ctx: &Context) {
        let Some(closing) = self.closing else { return };
        // A file that has just been deleted makes its tab the only copy.
        self.check_files();
        let changed = match closing {
            Closing::Tab => self.tabs.is_shown_changed().then(|| self.tabs.shown_index()),
            Closing::Window => self.tabs.first_changed(),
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

    /// Closes the tab that is shown, saved or not.
    pub(super) fn close_tab(&mut self, ctx: &Context) {
        self.closing.take_if(|closing| *closing == Closing::Tab);
        self.tabs.close_shown(&self.recovery, || stand_in(ctx, random_seed()));
        ctx.request_repaint();
    }
}
