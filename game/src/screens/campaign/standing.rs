//! How far a player has got in an included campaign, for the menu.

use egui::{RichText, Ui};
use tanchiki_shared::internal::{games::GameKind, text::Language};
use tanchiki_ui::{
    look::{star_image, theme::palette},
    storage::{LevelSource, Opened, Profile},
    tr,
};

use super::levels::record_place;

#[derive(Default)]
pub(crate) struct Standing {
    levels: usize,
    pub(crate) won: usize,
    stars: usize,
}

impl Standing {
    pub(crate) fn of(game: GameKind, profile: &Profile) -> Self {
        let source = LevelSource::shipped_campaign(game);
        let Ok(Opened::Campaign(campaign, members)) = source.read(Language::English) else {
            return Self::default();
        };
        let (key, levels) = (source.key(), campaign.levels.iter().zip(&members));
        let stars: Vec<usize> = levels
            .map(|(path, level)| {
                profile.stars(&record_place(level), profile.has_won(&key, path)).len()
            })
            .collect();
        Self {
            levels: stars.len(),
            won: stars.iter().filter(|&&stars| stars > 0).count(),
            stars: stars.iter().sum(),
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.label(
                RichText::new(tr!(ui, "levels-won", won = self.won, all = self.levels))
                    .small()
                    .weak(),
            );
            star_count(ui, self.stars);
        });
    }
}

/// Nothing, if there are none.
pub(super) fn star_count(ui: &mut Ui, stars: usize) {
    if stars > 0 {
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
        ui.add(star_image(ui, true, 18.0).alt_text(tr!(ui, "stars")));
        ui.spacing_mut().item_spacing.x = gap;
        ui.colored_label(palette(ui).accent, stars.to_string());
    }
}
