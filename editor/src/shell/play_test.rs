//! Playing a level, or watching a game of it.

use std::ops::ControlFlow;

use egui::{Context, Ui};
use tanchiki::play::{Exit, Host, PlayScreen, Start};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Replay, tanchiki::Origin},
        level::Level,
    },
    message,
};
use tanchiki_ui::language::Translate;

use super::EditorApp;
use crate::documents::campaign::CampaignCommand;

impl EditorApp {
    pub(super) fn start_play_test(&mut self, level: Result<Level, Message>, host: Host) {
        self.flush_recovery();
        let started = level.and_then(|level| {
            self.sharing.tested = Some(level.design.clone());
            let start = Start { origin: Origin::Designed, seed: None };
            PlayScreen::start(&level, start, host, &self.profile)
        });
        self.play_test = self.report(message!("cannot-play"), started);
    }

    pub(super) fn show_play_test(&mut self, ui: &mut Ui) {
        let Some(screen) = &mut self.play_test else { return };
        let flow = screen.show(ui, &mut self.profile, &self.speaker);
        self.sharing.won.extend(self.sharing.tested.take_if(|_| screen.has_been_won()));
        match flow {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(Exit::NextLevel)) => self.run(ui, CampaignCommand::PlayNext),
            Ok(ControlFlow::Break(Exit::Back)) => self.stop_play_test(),
            Err(cause) => self.workspace.outbox.notices.push(message!("cannot-play"), cause),
        }
    }

    pub(super) fn stop_play_test(&mut self) {
        let run = self.play_test.take().and_then(|screen| screen.own_run());
        if let Some((run, level)) = run.zip(self.tabs.shown_mut().level_mut()) {
            level.last_run = Some(run);
            level.games.forget_trace();
        }
    }

    pub(super) fn watch(
        &mut self,
        ctx: &Context,
        title: &Message,
        replay: Result<Replay, Message>,
    ) {
        self.flush_recovery();
        self.sharing.tested = None;
        let (title, seed) =
            (ctx.translate(title), self.tab().level().and_then(|level| level.current().seed));
        let screen = replay.and_then(|replay| {
            PlayScreen::watch(
                replay,
                (
                    title,
                    self.tab().level().map(|it| it.current().theme).unwrap_or_default(),
                    Host::Editor,
                ),
                seed,
                self.profile.settings(),
            )
        });
        self.play_test = self.report(message!("cannot-play"), screen);
    }
}
