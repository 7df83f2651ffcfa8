use std::path::{Path, PathBuf};

use egui::{Context, Label, ScrollArea, Ui};
use tanchiki_shared::internal::games::GameKind;

use super::{
    answer::Answer,
    card::{self, Card},
};
use crate::{
    language::Translate,
    look::widgets::{button_row, choice, dialog, large_button},
    storage::{LevelSource, Shelf},
    tr,
};

/// The shipped levels and the user's own, with their pictures.
pub struct Browser {
    folder: PathBuf,
    shelf: Shelf,
    cards: Vec<Card>,
}

impl Browser {
    pub fn new(folder: &Path, shelf: Shelf) -> Self {
        let cards = shelf.sources(folder).into_iter().map(Card::new).collect();
        Self { folder: folder.to_owned(), shelf, cards }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<LevelSource> {
        let width = 4.0 * (card::SIZE.x + 8.0) + 12.0;
        let response = dialog(ctx, "browser", &tr!(ctx, "levels"), width, |ui| {
            let shipped =
                GameKind::ALL.map(|game| (Shelf::Shipped(game), ui.translate(&game.label())));
            let shelves = shipped.into_iter().chain([(Shelf::Own, tr!(ui, "my-levels"))]);
            if choice(ui, &tr!(ui, "pages"), &mut self.shelf, shelves) {
                *self = Self::new(&self.folder, self.shelf);
            }
            ui.add_space(4.0);
            let height = (ctx.content_rect().height() - 220.0).clamp(120.0, 2.3 * card::SIZE.y);
            let area = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink(false);
            let chosen = area.show(ui, |ui| self.cards(ui)).inner;
            let cancelled = button_row(ui, |ui| large_button(ui, tr!(ui, "cancel")).clicked());
            chosen
                .map_or(if cancelled { Answer::Cancelled } else { Answer::Pending }, Answer::Given)
        });
        if response.should_close() { Answer::Cancelled } else { response.inner }
    }

    fn cards(&self, ui: &mut Ui) -> Option<LevelSource> {
        if self.cards.is_empty() {
            ui.add_space(12.0);
            ui.label(tr!(ui, "no-own-levels"));
            ui.add(Label::new(self.folder.display().to_string()).selectable(true));
        }
        let chosen = card::grid(ui, self.cards.len(), |ui, nth| self.cards[nth].show(ui, None))?;
        Some(self.cards[chosen].source.clone())
    }
}
