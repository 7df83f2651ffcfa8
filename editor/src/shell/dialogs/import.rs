use egui::{
    Color32, ColorImage, ComboBox, Context, ScrollArea, TextureHandle, TextureOptions, Ui, Vec2,
};
use tanchiki_art::Sprite;
use tanchiki_exchange::tmx::{Choices, TiledMap};
use tanchiki_shared::{
    Message,
    internal::{games::TileGame, level::Level, map::Tile},
};
use tanchiki_ui::{
    dialogs::{Answer, form, or_cancel},
    language::Translate,
    look::{
        Atlas, Thumbnail,
        theme::{AMBER, palette},
    },
    tr,
};

const PICTURE: f32 = 260.0;

/// Asks what the tiles of a foreign tileset become, and says what is left out.
pub(crate) struct ImportForm {
    map: TiledMap,
    /// Global IDs and their cell counts, the commonest first.
    foreign: Vec<(u32, u32)>,
    choices: Choices,
    warnings: Vec<Message>,
    /// The result as it stands. Dropped when a choice changes.
    picture: Option<Thumbnail>,
    /// The ID under the pointer. The picture dims the cells of all others.
    hovered: Option<(u32, TextureHandle)>,
}

impl ImportForm {
    pub(crate) fn new(map: TiledMap) -> Self {
        let mut foreign: Vec<(u32, u32)> = map.foreign_ids().into_iter().collect();
        foreign.sort_by_key(|&(_, cells)| std::cmp::Reverse(cells));
        let choices = foreign.iter().map(|&(id, _)| (id, Tile::Concrete)).collect();
        Self {
            warnings: map.warnings(&choices),
            map,
            foreign,
            choices,
            picture: None,
            hovered: None,
        }
    }

    /// Whether there is anything to ask or to tell.
    pub(crate) fn is_needed(&self) -> bool {
        !(self.foreign.is_empty() && self.warnings.is_empty())
    }

    pub(crate) fn level(&self) -> Level {
        self.map.level(&self.choices)
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Answer<()> {
        form(ctx, &tr!(ctx, "import-title"), 640.0, &or_cancel(ctx, tr!(ctx, "import")), |ui| {
            if !self.foreign.is_empty() {
                ui.label(tr!(ui, "import-text"));
            }
            ui.horizontal_top(|ui| {
                self.preview(ui);
                ui.vertical(|ui| self.rows(ui));
            });
            ScrollArea::vertical().id_salt("warnings").max_height(70.0).show(ui, |ui| {
                for warning in &self.warnings {
                    ui.colored_label(
                        palette(ui).accent,
                        tr!(ui, "import-warning", warning = warning.clone()),
                    );
                }
            });
        })
    }

    fn preview(&mut self, ui: &mut Ui) {
        let draw = || Thumbnail::of(ui, &self.map.level(&self.choices).design, PICTURE);
        let image = self.picture.get_or_insert_with(draw).image();
        let shown = ui
            .add(image.fit_to_exact_size(Vec2::splat(PICTURE)).alt_text(tr!(ui, "import-preview")));
        if let Some((_, veil)) = &self.hovered {
            egui::Image::new(veil).paint_at(ui, shown.rect);
        }
    }

    fn veil(&self, ui: &Ui, id: u32) -> TextureHandle {
        let cells = self.map.cells_of(id);
        let pixels = cells.values().iter().map(|&is_it| {
            if is_it { AMBER.gamma_multiply(0.5) } else { Color32::from_black_alpha(170) }
        });
        let size = [cells.size().width as usize, cells.size().height as usize];
        ui.load_texture("veil", ColorImage::new(size, pixels.collect()), TextureOptions::NEAREST)
    }

    fn rows(&mut self, ui: &mut Ui) {
        let area = ScrollArea::vertical()
            .max_height(PICTURE)
            .min_scrolled_height(PICTURE)
            .auto_shrink(false);
        let (game, mut hovered) = (self.map.game(), None);
        area.show_rows(ui, ui.spacing().interact_size.y, self.foreign.len(), |ui, rows| {
            for &(id, cells) in &self.foreign[rows] {
                let tile = self.choices.entry(id).or_insert(Tile::Concrete);
                let row = ui.horizontal(|ui| choose(ui, game, id, cells, tile));
                self.picture.take_if(|_| row.inner);
                hovered = row.response.contains_pointer().then_some(id).or(hovered);
            }
        });
        if hovered != self.hovered.as_ref().map(|&(id, _)| id) {
            self.hovered = hovered.map(|id| (id, self.veil(ui, id)));
            ui.request_repaint();
        }
    }
}

/// Returns whether the tile changed.
fn choose(ui: &mut Ui, game: TileGame, id: u32, cells: u32, tile: &mut Tile) -> bool {
    let before = *tile;
    ui.add(Atlas::image(ui, Sprite::Tile(*tile), 22.0));
    let combo = ComboBox::from_id_salt(id)
        .width(150.0)
        .height(400.0)
        .selected_text(ui.translate(&tile.label()));
    let shown = combo.show_ui(ui, |ui| {
        for &option in game.tiles() {
            ui.selectable_value(tile, option, ui.translate(&option.label()));
        }
    });
    shown
        .response
        .labelled_by(ui.label(tr!(ui, "import-tile", id = id.to_string(), cells = cells)).id);
    *tile != before
}
