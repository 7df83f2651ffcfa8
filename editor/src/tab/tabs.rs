use std::path::Path;

use tanchiki_shared::Message;

use super::{campaign_tab::CampaignTab, level_tab::Tab};
use crate::document::Recovery;

/// The open tabs. There is always a level, and the campaigns are counted after the levels.
pub(crate) struct Tabs {
    open: Vec<Tab>,
    active: usize,
    campaigns: Vec<CampaignTab>,
    /// The campaign that is shown in place of the active level.
    shown: Option<usize>,
    last_id: u64,
    /// The tab that the editor opened by itself. While it is untouched, the next one takes its place.
    stand_in: Option<u64>,
}

impl Tabs {
    pub(crate) fn new(stand_in: Tab) -> Self {
        Self {
            stand_in: Some(stand_in.id),
            last_id: stand_in.id,
            open: vec![stand_in],
            active: 0,
            campaigns: Vec::new(),
            shown: None,
        }
    }

    /// The level that was last shown. A campaign may be in front of it.
    pub(crate) fn active(&self) -> &Tab {
        &self.open[self.active]
    }

    pub(crate) fn active_mut(&mut self) -> &mut Tab {
        &mut self.open[self.active]
    }

    pub(crate) fn shown_index(&self) -> usize {
        self.shown.map_or(self.active, |nth| self.open.len() + nth)
    }

    pub(crate) fn count(&self) -> usize {
        self.open.len() + self.campaigns.len()
    }

    pub(crate) fn campaigns(&self) -> &[CampaignTab] {
        &self.campaigns
    }

    pub(crate) fn campaign(&self) -> Option<&CampaignTab> {
        self.campaigns.get(self.shown?)
    }

    pub(crate) fn campaign_mut(&mut self) -> Option<&mut CampaignTab> {
        self.campaigns.get_mut(self.shown?)
    }

    pub(crate) fn campaigns_mut(&mut self) -> &mut [CampaignTab] {
        &mut self.campaigns
    }

    pub(crate) fn add_campaign(&mut self, mut tab: CampaignTab) {
        self.last_id += 1;
        (tab.id, self.shown) = (self.last_id, Some(self.campaigns.len()));
        self.campaigns.push(tab);
    }

    pub(crate) fn shown_id(&self) -> u64 {
        self.campaign().map_or(self.active().id, |tab| tab.id)
    }

    pub(crate) fn index_of_id(&self, id: u64) -> Option<usize> {
        let campaigns = self.campaigns.iter().map(|tab| tab.id);
        self.open.iter().map(|tab| tab.id).chain(campaigns).position(|own| own == id)
    }

    pub(crate) fn shown_title(&self) -> Message {
        self.campaign().map_or_else(|| self.active().title(), CampaignTab::title)
    }

    pub(crate) fn is_shown_changed(&self) -> bool {
        self.campaign().map_or_else(|| self.active().is_changed(), CampaignTab::is_changed)
    }

    /// The first tab that would lose something by being closed.
    pub(crate) fn first_changed(&self) -> Option<usize> {
        let campaigns = self.campaigns.iter().map(CampaignTab::is_changed);
        self.open.iter().map(Tab::is_changed).chain(campaigns).position(|is_changed| is_changed)
    }

    /// Every file that a tab has or shows.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        let campaigns = self.campaigns.iter().map(|tab| tab.file.path());
        let members = self.campaign().into_iter().flat_map(CampaignTab::paths);
        self.open.iter().filter_map(Tab::path).chain(campaigns).chain(members)
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &Tab> {
        self.open.iter()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.open.iter_mut()
    }

    pub(crate) fn index_of(&self, path: &Path) -> Option<usize> {
        let campaigns = self.campaigns.iter().map(|tab| Some(tab.file.path()));
        self.open.iter().map(Tab::path).chain(campaigns).position(|own| own == Some(path))
    }

    /// Counts round, so that the tab after the last is the first.
    pub(crate) fn activate(&mut self, index: usize) {
        let index = index % self.count();
        self.shown = index.checked_sub(self.open.len());
        match self.campaign_mut() {
            Some(campaign) => campaign.refresh(),
            None => self.active = index,
        }
    }

    pub(crate) fn add(&mut self, tab: Tab) {
        let is_untouched = |tab: &Tab| {
            tab.path().is_none() && !tab.is_changed() && tab.session.document.labels().len() == 0
        };
        self.open.retain(|tab| !(self.stand_in == Some(tab.id) && is_untouched(tab)));
        self.last_id += 1;
        self.open.push(tab);
        (self.active, self.shown) = (self.open.len() - 1, None);
        self.active_mut().id = self.last_id;
    }

    pub(crate) fn close_shown(&mut self, recovery: &Recovery, stand_in: impl FnOnce() -> Tab) {
        let index = self.shown_index();
        if let Some(nth) = self.shown.take() {
            recovery.keep(self.campaigns.remove(nth).id, None);
            return self.activate(index.min(self.count() - 1));
        }
        recovery.keep(self.open.remove(self.active).id, None);
        if self.open.is_empty() {
            self.add(stand_in());
            self.stand_in = Some(self.last_id);
        }
        self.active = self.active.min(self.open.len() - 1);
    }
}
