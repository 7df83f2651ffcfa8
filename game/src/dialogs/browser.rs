use std::{
    cell::OnceCell,
    path::{Path, PathBuf},
};

use egui::{
    Context, Rect, Role, ScrollArea, Sense, StrokeKind, TextureHandle, TextureOptions, Ui,
    UiBuilder, Vec2, vec2,
};
use tanchiki_levels::{LEVELS, Shipped};
use tanchiki_shared::{Level, Message, games::GameKind};

use super::answer::Answer;
use crate::{
    language::Translate,
    look::{
        TileArt,
        theme::palette,
        widgets::{button_row, choice, describe, dialog, focus_by_default, large_button},
    },
    storage::{file_name, full_path, level_files, read_level},
    tr,
};

const PICTURE: f32 = 168.0;
const CARD: Vec2 = vec2(PICTURE + 16.0, PICTURE + 62.0);

/// Where a level is kept.
#[derive(Clone, Debug, PartialEq)]
pub enum LevelPlace {
    Shipped(&'static Shipped),
    File(PathBuf),
}

impl LevelPlace {
    pub fn read(&self) -> Result<Level, Message> {
        match self {
            Self::Shipped(shipped) => shipped.text.parse(),
            Self::File(path) => read_level(path),
        }
    }

    /// What stands for it among the player's records.
    pub(crate) fn record_place(&self) -> String {
        match self {
            Self::Shipped(shipped) => format!("shipped:{}", shipped.file),
            Self::File(path) => format!("file:{}", full_path(path).display()),
        }
    }

    fn file_name(&self) -> String {
        match self {
            Self::Shipped(shipped) => shipped.file.to_owned(),
            Self::File(path) => file_name(path),
        }
    }
}

struct Preview {
    name: String,
    description: String,
    size: String,
    picture: TextureHandle,
}

struct Card {
    place: LevelPlace,
    /// Made when the card first scrolls into view, since a folder may hold thousands.
    preview: OnceCell<Result<Preview, Message>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Shipped(GameKind),
    Own,
}

impl Shelf {
    /// `folder` has the user's own levels.
    pub(crate) fn places(self, folder: &Path) -> Vec<LevelPlace> {
        match self {
            Self::Own => level_files(folder).into_iter().map(LevelPlace::File).collect(),
            Self::Shipped(game) => (LEVELS.iter().map(LevelPlace::Shipped))
                .filter(|place| place.read().is_ok_and(|level| level.design.kind() == game))
                .collect(),
        }
    }
}

/// The shipped levels and the user's own, with their pictures.
pub struct Browser {
    folder: PathBuf,
    shelf: Shelf,
    cards: Vec<Card>,
}

impl Browser {
    pub fn new(folder: &Path, shelf: Shelf) -> Self {
        let cards =
            shelf.places(folder).into_iter().map(|place| Card { place, preview: OnceCell::new() });
        Self { folder: folder.to_owned(), shelf, cards: cards.collect() }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<LevelPlace> {
        let response =
            dialog(ctx, "browser", &tr!(ctx, "levels"), 4.0 * (CARD.x + 8.0) + 12.0, |ui| {
                let shipped =
                    GameKind::ALL.map(|game| (Shelf::Shipped(game), ui.translate(&game.label())));
                if choice(
                    ui,
                    &mut self.shelf,
                    shipped.into_iter().chain([(Shelf::Own, tr!(ui, "my-levels"))]),
                ) {
                    *self = Self::new(&self.folder, self.shelf);
                }
                ui.add_space(4.0);
                let height =
                    (ctx.content_rect().height() - 240.0).clamp(120.0, 2.0 * CARD.y + 10.0);
                let area = ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .auto_shrink(false);
                let chosen = area.show(ui, |ui| self.cards(ui)).inner;
                let cancelled = button_row(ui, |ui| large_button(ui, tr!(ui, "cancel")).clicked());
                chosen.map_or(
                    if cancelled { Answer::Cancelled } else { Answer::Pending },
                    Answer::Given,
                )
            });
        if response.should_close() { Answer::Cancelled } else { response.inner }
    }

    fn cards(&self, ui: &mut Ui) -> Option<LevelPlace> {
        if self.cards.is_empty() {
            ui.add_space(12.0);
            ui.label(tr!(ui, "no-own-levels"));
            ui.add(egui::Label::new(self.folder.display().to_string()).selectable(true));
        }
        let mut chosen = None;
        for row in self.cards.chunks(((ui.available_width() / (CARD.x + 7.0)) as usize).max(1)) {
            ui.horizontal(|ui| {
                for card in row {
                    if card.show(ui) {
                        chosen = Some(card.place.clone());
                    }
                }
            });
        }
        chosen
    }
}

impl Card {
    /// Returns whether it was chosen.
    fn show(&self, ui: &mut Ui) -> bool {
        let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
        focus_by_default(&response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(rect) {
            return false;
        }
        let preview =
            self.preview.get_or_init(|| self.place.read().map(|level| Preview::new(ui, level)));
        let (name, detail, tip) = match preview {
            Ok(preview) => (
                preview.name.clone(),
                format!("{} · {}", preview.size, self.place.file_name()),
                preview.description.clone(),
            ),
            Err(error) => {
                (self.place.file_name(), tr!(ui, "cannot-be-opened"), ui.translate(error))
            }
        };
        describe(&response, Role::Button, &name);
        let visuals = ui.style().interact(&response);
        ui.painter().rect(rect, 8, visuals.bg_fill, visuals.bg_stroke, StrokeKind::Inside);

        let frame = Rect::from_min_size(rect.min + Vec2::splat(8.0), Vec2::splat(PICTURE));
        ui.painter().rect_filled(frame, 4, palette(ui).backdrop);
        if let Ok(Preview { picture, .. }) = preview {
            let size = picture.resolution_vec2() * PICTURE / picture.resolution_vec2().max_elem();
            egui::Image::new(picture)
                .corner_radius(4)
                .paint_at(ui, Rect::from_center_size(frame.center(), size));
        }
        let mut text = ui.new_child(
            UiBuilder::new()
                .max_rect(rect.shrink(8.0).with_min_y(frame.bottom() + 6.0))
                .layout(egui::Layout::top_down(egui::Align::Min)),
        );
        text.spacing_mut().item_spacing.y = 2.0;
        text.add(egui::Label::new(name).truncate());
        text.add(egui::Label::new(egui::RichText::new(detail).small().weak()).truncate());
        if tip.is_empty() { response } else { response.on_hover_text(tip) }.clicked()
    }
}

impl Preview {
    fn new(ctx: &Context, level: Level) -> Self {
        let picture = TileArt::thumbnail(&level.design, PICTURE * ctx.pixels_per_point());
        Self {
            size: level.ring().map_or_else(
                || level.design.map().size().to_string(),
                |setup| tr!(ctx, "ring-level", level = setup.number),
            ),
            picture: ctx.load_texture("thumbnail", picture, TextureOptions::LINEAR),
            name: level.name,
            description: level.description,
        }
    }
}
