use std::path::{Path, PathBuf};

use egui::{Context, Label, ScrollArea, Ui};
use tanchiki_platform::{
    IS_BROWSER,
    files::{entries, file_name, remove},
};
use tanchiki_shared::{Message, internal::games::GameKind};

use super::{
    answer::Answer,
    card::{self, Card},
};
use crate::{
    language::Translate,
    look::{
        theme::palette,
        widgets::{button_row, choice, dialog, dialog_list_height, large_button},
    },
    storage::{LevelSource, Shelf},
    tr,
};

/// The shipped levels and the user's own, with their pictures.
pub struct Browser {
    folder: PathBuf,
    shelf: Shelf,
    cards: Vec<Card>,
    removal: Removal,
}

/// A browser has no file manager, so this is how its storage is freed.
#[derive(Clone, PartialEq)]
enum Removal {
    Off,
    Choosing,
    Asking(PathBuf),
    Failed(Message),
}

impl Browser {
    pub fn new(folder: &Path, shelf: Shelf) -> Self {
        let cards = shelf.sources(folder).into_iter().map(Card::new).collect();
        Self { folder: folder.to_owned(), shelf, cards, removal: Removal::Off }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<LevelSource> {
        let width = 4.0 * (card::size(ctx).x + 8.0) + 12.0;
        let response = dialog(ctx, "browser", &tr!(ctx, "levels"), width, |ui| {
            let shipped =
                GameKind::ALL.map(|game| (Shelf::Shipped(game), ui.translate(&game.label())));
            let shelves = shipped.into_iter().chain([(Shelf::Own, tr!(ui, "my-levels"))]);
            if choice(ui, &tr!(ui, "pages"), &mut self.shelf, shelves) {
                *self = Self::new(&self.folder, self.shelf);
            }
            ui.add_space(4.0);
            let height = dialog_list_height(ctx, 220.0, 2.3 * card::size(ctx).y);
            let area = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink(false);
            let chosen = area.show(ui, |ui| self.cards(ui)).inner;
            let chosen = chosen.and_then(|source| self.take_choice(source));
            self.show_removal(ui);
            let cancelled = button_row(ui, |ui| {
                let cancelled = large_button(ui, tr!(ui, "cancel")).clicked();
                self.removal_button(ui);
                cancelled
            });
            chosen
                .map_or(if cancelled { Answer::Cancelled } else { Answer::Pending }, Answer::Given)
        });
        if response.should_close() { Answer::Cancelled } else { response.inner }
    }

    /// Gives `source` back if it is to be opened.
    fn take_choice(&mut self, source: LevelSource) -> Option<LevelSource> {
        match (&self.removal, source.file()) {
            (Removal::Choosing | Removal::Asking(_), Some(file)) => {
                self.removal = Removal::Asking(file.to_owned());
                None
            }
            _ => Some(source),
        }
    }

    fn show_removal(&self, ui: &mut Ui) {
        let text = match &self.removal {
            Removal::Off => return,
            Removal::Choosing => tr!(ui, "choose-to-remove"),
            Removal::Asking(file) => {
                tr!(ui, "remove-question", file = file_name(self.item_of(file)))
            }
            Removal::Failed(cause) => ui.translate(cause),
        };
        ui.colored_label(palette(ui).accent, text);
    }

    fn removal_button(&mut self, ui: &mut Ui) {
        if let Removal::Asking(file) = &self.removal {
            if large_button(ui, tr!(ui, "remove")).clicked() {
                let removed = remove_with_contents(self.item_of(file));
                let removal = removed.map_or_else(Removal::Failed, |()| Removal::Off);
                *self = Self { removal, ..Self::new(&self.folder, self.shelf) };
            }
        } else if IS_BROWSER
            && self.shelf == Shelf::Own
            && !self.cards.is_empty()
            && large_button(ui, tr!(ui, "remove-levels")).clicked()
        {
            self.removal = Removal::Choosing;
        }
    }

    /// A campaign with a folder of its own goes with that folder.
    fn item_of<'a>(&self, file: &'a Path) -> &'a Path {
        file.parent().filter(|folder| *folder != self.folder).unwrap_or(file)
    }

    fn cards(&self, ui: &mut Ui) -> Option<LevelSource> {
        if self.cards.is_empty() && IS_BROWSER {
            ui.label(tr!(ui, "no-stored-levels"));
        } else if self.cards.is_empty() {
            ui.add_space(12.0);
            ui.label(tr!(ui, "no-own-levels"));
            ui.add(Label::new(self.folder.display().to_string()).selectable(true));
        }
        let chosen = card::grid(ui, self.cards.len(), |ui, nth| self.cards[nth].show(ui, None))?;
        Some(self.cards[chosen].source.clone())
    }
}

/// In a browser a folder is gone with its last file.
fn remove_with_contents(path: &Path) -> Result<(), Message> {
    entries(path).iter().try_for_each(|inner| remove_with_contents(inner))?;
    remove(path)
}
