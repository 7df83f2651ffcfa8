use egui::Context;
use tanchiki_shared::{
    level::{Campaign, LevelPath},
    text::one_line,
};
use tanchiki_ui::{
    dialogs::card::Card,
    storage::{Place, Profile},
};

/// A campaign's levels, and how far the player has got with them.
pub(super) struct Itinerary {
    pub(super) name: String,
    /// What stands for the campaign in the player's progress.
    pub(super) key: String,
    pub(super) stops: Vec<Stop>,
}

pub(super) struct Stop {
    pub(super) path: LevelPath,
    pub(super) card: Card,
    /// What stands for it among the records. Played alone, a level has other rounds and records.
    pub(super) record_place: String,
}

impl Itinerary {
    pub(super) fn new(place: &Place, campaign: Campaign) -> Self {
        let stop = |path| {
            let level = place.member(&path);
            Stop { path, record_place: format!("campaign:{}", level.key()), card: Card::new(level) }
        };
        Self {
            name: one_line(&campaign.name),
            key: place.key(),
            stops: campaign.levels.into_iter().map(stop).collect(),
        }
    }

    /// One broken level does not bar the way to the others.
    pub(super) fn playable_after(&self, ctx: &Context, nth: usize) -> Option<usize> {
        (nth + 1..self.stops.len()).find(|&later| self.stops[later].card.is_playable(ctx))
    }

    /// For each level, whether it has been won.
    pub(super) fn wins(&self, profile: &Profile) -> Vec<bool> {
        self.stops.iter().map(|stop| profile.has_won(&self.key, &stop.path)).collect()
    }
}
