use egui::Context;
use tanchiki_shared::internal::{
    level::{Campaign, Level, LevelPath},
    text::one_line,
};
use tanchiki_ui::{
    dialogs::card::Card,
    language::Translate,
    storage::{LevelSource, Profile},
};

/// A campaign's levels, and how far the player has got with them.
pub(super) struct CampaignLevels {
    pub(super) name: String,
    /// What stands for the campaign in the player's progress.
    pub(super) key: String,
    pub(super) entries: Vec<CampaignLevel>,
}

pub(super) struct CampaignLevel {
    pub(super) path: LevelPath,
    pub(super) card: Card,
    /// What stands for it among the records. Played alone, a level has other rounds and records.
    pub(super) record_place: String,
}

impl CampaignLevels {
    pub(super) fn new(place: &LevelSource, campaign: Campaign) -> Self {
        let entry = |path| {
            let level = place.member(&path);
            CampaignLevel {
                path,
                record_place: format!("campaign:{}", level.key()),
                card: Card::new(level),
            }
        };
        Self {
            name: one_line(&campaign.name),
            key: place.key(),
            entries: campaign.levels.into_iter().map(entry).collect(),
        }
    }

    /// One broken level does not bar the way to the others.
    pub(super) fn playable_after(&self, ctx: &Context, nth: usize) -> Option<usize> {
        let is_playable = |level: Level| level.design.survey().is_playable();
        (nth + 1..self.entries.len()).find(|&later| {
            self.entries[later].card.source.read_level(ctx.language()).is_ok_and(is_playable)
        })
    }

    /// For each level, whether it has been won.
    pub(super) fn wins(&self, profile: &Profile) -> Vec<bool> {
        self.entries.iter().map(|entry| profile.has_won(&self.key, &entry.path)).collect()
    }
}
