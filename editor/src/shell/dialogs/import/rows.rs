//! A source's symbols, one to a row, with what each becomes.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use egui::{
    AsIdSalt, Checkbox, ColorImage, ComboBox, Image, Label, Response, RichText, ScrollArea,
    TextureHandle, TextureOptions, Ui, Vec2,
};
use tanchiki_art::Sprite;
use tanchiki_exchange::import::{Drawing, Import, Meaning, Usage, tile_pictures};
use tanchiki_platform::job::{Job, Wake};
use tanchiki_shared::internal::{games::TileGame, map::Tile};
use tanchiki_ui::{language::Translate, look::Atlas, tr};

const PICTURE: f32 = 24.0;

/// A usage goes by its place in the drawing.
pub(super) struct Rows {
    /// The marks, and then the commonest first.
    order: Vec<usize>,
    ticked: BTreeSet<usize>,
    /// The row from which Shift ticks a run.
    last_ticked: usize,
    reading: Job<BTreeMap<usize, ColorImage>>,
    pictures: BTreeMap<usize, TextureHandle>,
    pub(super) pointed: Option<usize>,
}

impl Rows {
    pub(super) fn new(drawing: &Drawing, wake: &Wake) -> Self {
        let (usages, copy) = (drawing.usages(), drawing.clone());
        let mut order: Vec<usize> = (0..usages.len()).collect();
        order.sort_by_key(|&place| Reverse((usages[place].is_mark(), usages[place].count)));
        let reading = Job::local(wake, move |_| tile_pictures(&copy));
        Self {
            order,
            ticked: BTreeSet::new(),
            last_ticked: 0,
            reading,
            pictures: BTreeMap::new(),
            pointed: None,
        }
    }

    /// Gives the usages that the designer has given a meaning, and that.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        usages: &[Usage],
        import: &Import,
        height: f32,
    ) -> Option<(Vec<usize>, Meaning)> {
        for (place, picture) in self.reading.take_result().into_iter().flatten().flatten() {
            self.pictures
                .insert(place, ui.load_texture("source-tile", picture, TextureOptions::LINEAR));
        }
        let top = ui.cursor().top();
        let mut chosen = ui.horizontal(|ui| self.for_the_ticked(ui, import.game)).inner;
        let height = height - (ui.cursor().top() - top);
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        self.pointed = None;
        area.show_rows(
            ui,
            ui.spacing().interact_size.y.max(PICTURE),
            self.order.len(),
            |ui, rows| {
                for nth in rows {
                    let place = self.order[nth];
                    let row = ui.horizontal(|ui| {
                        self.row(ui, nth, &usages[place], (import.game, import.meanings[place]))
                    });
                    chosen = row.inner.map(|meaning| (vec![place], meaning)).or(chosen.take());
                    self.pointed =
                        row.response.contains_pointer().then_some(place).or(self.pointed);
                }
            },
        );
        chosen
    }

    fn for_the_ticked(&mut self, ui: &mut Ui, game: TileGame) -> Option<(Vec<usize>, Meaning)> {
        let mut are_all = self.ticked.len() == self.order.len();
        if ui.checkbox(&mut are_all, tr!(ui, "import-tick-all")).changed() {
            self.ticked = self.order.iter().copied().filter(|_| are_all).collect();
        }
        let text = tr!(ui, "import-ticked", count = self.ticked.len());
        let (response, meaning) = ui
            .add_enabled_ui(!self.ticked.is_empty(), |ui| choose(ui, "ticked", &text, game))
            .inner;
        response.accessible_name(text);
        meaning.map(|meaning| (std::mem::take(&mut self.ticked).into_iter().collect(), meaning))
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        nth: usize,
        usage: &Usage,
        (game, meaning): (TileGame, Meaning),
    ) -> Option<Meaning> {
        let (place, symbol) = (self.order[nth], usage.symbol.to_string());
        let mut is_ticked = self.ticked.contains(&place);
        if ui
            .add(Checkbox::without_text(&mut is_ticked))
            .accessible_name(tr!(ui, "import-tick", symbol = &*symbol))
            .changed()
        {
            let from = if ui.input(|input| input.modifiers.shift) { self.last_ticked } else { nth };
            for &place in &self.order[from.min(nth)..=from.max(nth)] {
                _ = if is_ticked { self.ticked.insert(place) } else { self.ticked.remove(&place) };
            }
            self.last_ticked = nth;
        }
        if !self.pictures.is_empty() {
            let frame = ui.allocate_space(Vec2::splat(PICTURE)).1;
            self.pictures.get(&place).inspect(|&picture| Image::new(picture).paint_at(ui, frame));
        }
        let frame = ui.allocate_space(Vec2::splat(PICTURE)).1;
        meaning.inspect(|&tile| Atlas::image(ui, Sprite::Tile(tile), PICTURE).paint_at(ui, frame));
        let (combo, chosen) = choose(ui, place, &label_of(ui, meaning), game);
        let label = if usage.is_mark() {
            tr!(ui, "import-mark", symbol = symbol, count = usage.count)
        } else {
            tr!(ui, "import-symbol", symbol = symbol, count = usage.count)
        };
        combo.labelled_by(ui.label(label).id);
        ui.add(Label::new(RichText::new(usage.names.join(", ")).small().weak()).truncate());
        chosen
    }
}

fn choose(
    ui: &mut Ui,
    id: impl AsIdSalt,
    text: &str,
    game: TileGame,
) -> (Response, Option<Meaning>) {
    let combo = ComboBox::from_id_salt(id).width(150.0).height(460.0).selected_text(text);
    let shown = combo.show_ui(ui, |ui| {
        let meanings = game.tiles().iter().copied().map(Some).chain([None]);
        meanings
            .filter(|&meaning| ui.selectable_label(false, label_of(ui, meaning)).clicked())
            .fold(None, |_, it| Some(it))
    });
    (shown.response, shown.inner.flatten())
}

fn label_of(ui: &Ui, meaning: Option<Tile>) -> String {
    meaning.map_or_else(|| tr!(ui, "import-nothing"), |tile| ui.translate(&tile.label()))
}
