//! Setting the bots to work, and taking in what they have done.

use std::time::Duration;

use egui::Context;
use tanchiki_shared::message;

use super::state::EditorApp;
use crate::command::{BotCommand, Page};

/// How often the bots' progress is redrawn. More often would take their time.
const PROGRESS_PERIOD: Duration = Duration::from_millis(250);
/// The bots wait these out, or they would take the cores from a window that is still appearing.
const OPENING_FRAMES: u64 = 3;

impl EditorApp {
    pub(super) fn command_bots(&mut self, ctx: &Context, command: BotCommand) {
        let tab = self.tabs.active_mut();
        match command {
            BotCommand::Run => {
                self.page = Page::Playtest;
                tab.playtest_state.follow(&tab.session, self.shows_meter, &self.wake);
                tab.playtest_state.start_run(self.playtest_page.games, &self.wake);
            }
            BotCommand::Measure => {
                self.page = Page::Playtest;
                tab.playtest_state.resume();
            }
            BotCommand::Cancel => tab.playtest_state.cancel(),
            BotCommand::Heat(heat) => (self.page, self.playtest_page.heat) = (Page::Playtest, heat),
            BotCommand::Aim(kind) => {
                let is_shown = (self.page, self.waves_page.aim) == (Page::Waves, Some(kind));
                (self.page, self.waves_page.aim) = (Page::Waves, (!is_shown).then_some(kind));
            }
            BotCommand::Watch(skill, seed) => {
                let number =
                    tab.playtest_state.result(skill).map_or(1, |result| result.number_of(seed));
                let title = message!("bot-game", bot = skill.label(), number = number.to_string());
                tab.playtest_state.start_replay(skill, seed, title, &self.wake);
            }
            BotCommand::WatchLastRun => {
                if let Some(replay) = tab.last_run.as_ref().map(|run| run.replay.clone()) {
                    self.watch(ctx, &message!("last-run"), Ok(replay));
                }
            }
        }
    }

    /// Takes in what the bots have done since the last frame, and sets them new work.
    pub(super) fn follow_bots(&mut self, ctx: &Context) {
        if ctx.cumulative_frame_nr() < OPENING_FRAMES {
            ctx.request_repaint();
            return;
        }
        let active = self.tabs.shown_index();
        for (index, tab) in self.tabs.iter_mut().enumerate() {
            tab.search.follow(&mut tab.session, &self.wake);
            tab.playtest_state.follow(
                &tab.session,
                self.shows_meter && index == active,
                &self.wake,
            );
            let aim = self.waves_page.aim.filter(|_| index == active && self.page == Page::Waves);
            self.news =
                tab.hit_map_job.follow(&tab.session, aim, &self.wake).err().or(self.news.take());
        }
        if let Some(campaign) = self.tabs.campaign_mut() {
            self.news = campaign.follow_bots(&self.wake).err().or(self.news.take());
            return;
        }
        let can_watch =
            self.is_free() && self.play_test.is_none() && !self.session().is_in_gesture();
        if can_watch
            && let Some((title, replay)) = self.tabs.active_mut().playtest_state.take_replay()
        {
            self.watch(ctx, &title, replay);
        }
        if self.are_bots_busy() {
            ctx.request_repaint_after(PROGRESS_PERIOD);
        }
    }

    /// Whether any are at work on the active tab.
    pub fn are_bots_busy(&self) -> bool {
        if let Some(campaign) = self.tabs.campaign() {
            return campaign.is_being_graded();
        }
        let tab = self.tabs.active();
        tab.playtest_state.is_busy() || tab.search.games().is_some() || tab.hit_map_job.is_busy()
    }
}
