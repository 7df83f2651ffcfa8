//! Opening recorded games, and showing them on the level that they belong to.

use std::sync::Arc;

use tanchiki::recorded::GamesImport;
use tanchiki_exchange::Source;
use tanchiki_shared::{
    internal::{level::Level, playtest::Trial},
    message,
};

use super::EditorApp;
use crate::documents::{
    Tab,
    level::Page,
    recorded::{Added, GroupKind},
};

impl EditorApp {
    /// Returns whether `source` has recorded games.
    pub(super) fn open_games(&mut self, source: &Source) -> bool {
        let Some(bytes) = source.games_file() else { return false };
        self.files.games.push_back(GamesImport::start(
            &self.workspace.outbox.wake,
            source.path(),
            bytes,
        ));
        true
    }

    /// Files are taken in the order in which they were opened.
    pub(super) fn follow_imports(&mut self) {
        // The tab's own levels must be known before any games can be matched to them.
        while !self.tab().is_working()
            && let Some(import) = self.files.games.front_mut()
        {
            let Some(result) = import.take_result() else {
                let (ended, all) = import.progress().unwrap_or_default();
                return self.workspace.outbox.news =
                    Some(message!("checking-games", ended = ended, all = all));
            };
            self.files.games.pop_front();
            self.workspace.outbox.news = None;
            if let Some(games) = self.report(message!("cannot-open"), result) {
                let added = self.workspace.archive.add(games);
                self.show_added(&added);
            }
        }
    }

    /// On the tab that is shown if they are its games, else on another, and else on the level that came with them.
    fn show_added(&mut self, added: &Added) {
        let has_them = |tab: &Tab| match tab {
            Tab::Campaign(tab) => tab.levels().flatten().any(|level| added.concerns(level)),
            _ => tab.level().is_some_and(|it| {
                it.games.has_any_of(&added.levels) || added.concerns(it.current())
            }),
        };
        let found = has_them(self.tab())
            .then(|| self.tabs.shown_index())
            .or_else(|| self.tabs.iter().position(has_them));
        match found {
            Some(index) => self.tabs.show(index),
            None => added
                .levels
                .iter()
                .take(1)
                .for_each(|level| self.add_untitled(Ok(Level::clone(level)))),
        }
        self.show_games_on(&added.levels);
        let Added { new, known, unverified, .. } = *added;
        let others = added.levels.len() - 1;
        let parts = [
            (known > 0).then(|| message!("games-known", games = known)),
            (unverified > 0).then(|| message!("games-unverified", games = unverified)),
            (others > 0 && self.tab().level().is_some())
                .then(|| message!("games-on-other-levels", levels = others)),
        ];
        let all =
            parts.into_iter().flatten().fold(message!("games-added", games = new), |text, next| {
                message!("two-sentences", first = text, second = next)
            });
        self.workspace.outbox.news = Some(all);
    }

    pub(super) fn open_version(&mut self, version: Arc<Level>) {
        self.add_untitled(Ok(Level::clone(&version)));
        self.show_games_on(&[version]);
    }

    fn show_games_on(&mut self, versions: &[Arc<Level>]) {
        let Some(level) = self.tabs.shown_mut().level_mut() else { return };
        level.follow_archive(&self.workspace.archive);
        level.games.choose_among(versions);
        self.workspace.level.page = Page::Playtest;
        let can_be_compared = level.games.chosen().is_some_and(|(version, group)| {
            version.is_none() && group.kind == GroupKind::PEOPLE && group.can_be_compared()
        });
        let bots = &mut level.playtest_state;
        if can_be_compared && bots.current_reports().is_none() && bots.run_progress().is_none() {
            bots.start_run(Trial::USUAL.games, &self.workspace.outbox.wake);
        }
    }
}
