use std::path::Path;

use super::level_tab::Tab;
use crate::document::Recovery;

/// The open tabs. There is always at least one.
pub(crate) struct Tabs {
    open: Vec<Tab>,
    active: usize,
    last_id: u64,
    /// The tab that the editor opened by itself. While it is untouched, the next one takes its place.
    stand_in: Option<u64>,
}

impl Tabs {
    pub(crate) fn new(stand_in: Tab) -> Self {
        Self { stand_in: Some(stand_in.id), last_id: stand_in.id, open: vec![stand_in], active: 0 }
    }

    pub(crate) fn active(&self) -> &Tab {
        &self.open[self.active]
    }

    pub(crate) fn active_mut(&mut self) -> &mut Tab {
        &mut self.open[self.active]
    }

    pub(crate) fn active_index(&self) -> usize {
        self.active
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &Tab> {
        self.open.iter()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.open.iter_mut()
    }

    pub(crate) fn index_of(&self, path: &Path) -> Option<usize> {
        self.open.iter().position(|tab| tab.path() == Some(path))
    }

    /// Counts round, so that the tab after the last is the first.
    pub(crate) fn activate(&mut self, index: usize) {
        self.active = index % self.open.len();
    }

    pub(crate) fn add(&mut self, tab: Tab) {
        let is_untouched = |tab: &Tab| {
            tab.path().is_none() && !tab.is_changed() && tab.easel.document.labels().len() == 0
        };
        self.open.retain(|tab| !(self.stand_in == Some(tab.id) && is_untouched(tab)));
        self.last_id += 1;
        self.open.push(tab);
        self.active = self.open.len() - 1;
        self.active_mut().id = self.last_id;
    }

    pub(crate) fn close_active(&mut self, recovery: &Recovery, stand_in: impl FnOnce() -> Tab) {
        recovery.keep(self.open.remove(self.active).id, None);
        if self.open.is_empty() {
            self.add(stand_in());
            self.stand_in = Some(self.last_id);
        }
        self.active = self.active.min(self.open.len() - 1);
    }
}
