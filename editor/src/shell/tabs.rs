use std::path::Path;

use tanchiki_platform::files::full_path;
use tanchiki_shared::internal::games::GameKind;

use crate::{
    document::{DocumentId, Recovery},
    documents::{Tab, level::OpenLevel},
};

/// The open tabs. There is always one.
pub(super) struct Tabs {
    open: Vec<Tab>,
    shown: usize,
    /// The tab that the editor opened by itself. While it is untouched, the next one takes its place.
    stand_in: DocumentId,
}

impl Tabs {
    pub(super) fn new(stand_in: Tab) -> Self {
        Self { stand_in: stand_in.id(), open: vec![stand_in], shown: 0 }
    }

    pub(super) fn shown(&self) -> &Tab {
        &self.open[self.shown]
    }

    pub(super) fn shown_mut(&mut self) -> &mut Tab {
        &mut self.open[self.shown]
    }

    pub(super) fn shown_index(&self) -> usize {
        self.shown
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &Tab> {
        self.open.iter()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.open.iter_mut()
    }

    pub(super) fn index_of(&self, path: &Path) -> Option<usize> {
        let path = full_path(path);
        self.iter().position(|tab| tab.path() == Some(&path))
    }

    pub(super) fn level_at(&self, path: &Path) -> Option<&OpenLevel> {
        self.open[self.index_of(path)?].level()
    }

    /// Every file that a tab has or shows.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.iter().filter_map(Tab::path).chain(self.shown().shown_paths())
    }

    /// The game that a new level or an import is likely to be for.
    pub(super) fn likely_game(&self) -> GameKind {
        let level = self.shown().level().or_else(|| self.open.iter().rev().find_map(Tab::level));
        level.map(OpenLevel::game).unwrap_or_default()
    }

    /// Counts round, so that the tab after the last is the first.
    pub(super) fn show(&mut self, index: usize) {
        self.shown = index % self.open.len();
        // Its levels' files are watched only while it is shown.
        if let Tab::Campaign(tab) = self.shown_mut() {
            tab.check_files();
        }
    }

    pub(super) fn add(&mut self, tab: Tab) {
        let is_untouched = |level: &OpenLevel| {
            level.document.path().is_none()
                && !level.is_changed()
                && level.document.history.labels().len() == 0
        };
        self.open
            .retain(|tab| !(tab.id() == self.stand_in && tab.level().is_some_and(is_untouched)));
        self.shown = self.open.len();
        self.open.push(tab);
    }

    pub(super) fn close_shown(&mut self, recovery: &Recovery, stand_in: impl FnOnce() -> Tab) {
        self.open.remove(self.shown).id().drop_recovery_copy(recovery);
        if self.open.is_empty() {
            *self = Self::new(stand_in());
        }
        self.show(self.shown.min(self.open.len() - 1));
    }

    /// Call it after anything that may have changed a level.
    pub(super) fn refit(&mut self) {
        self.open = std::mem::take(&mut self.open).into_iter().map(Tab::refitted).collect();
    }
}
