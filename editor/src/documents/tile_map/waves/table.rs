//! A row for each group of each wave.

use egui::{Button, Label, RichText, ScrollArea, Ui, Vec2, vec2};
use tanchiki_shared::{Message, Ticks, internal::map::Map, message};
use tanchiki_ui::{language::Translate, look::theme::palette, tr};

use super::columns::{Column, Columns, Row};
use crate::icons;

pub(super) const ROW_HEIGHT: f32 = 24.0;
const GAP: f32 = 3.0;
const NUMBER: f32 = 32.0;

pub(super) struct WaveTable<'a, G> {
    pub(super) waves: &'a mut [Vec<G>],
    pub(super) map: &'a Map,
    pub(super) usual_spacing: Ticks,
    pub(super) chosen: &'a mut usize,
}

impl<G: Columns> WaveTable<'_, G> {
    /// `reveals` scrolls to the chosen wave.
    pub(super) fn show(mut self, ui: &mut Ui, height: f32, reveals: bool) {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.button_padding) = (Vec2::splat(GAP), vec2(5.0, 2.0));
        spacing.interact_size = Vec2::splat(ROW_HEIGHT);
        heading(ui, G::columns());
        // A wave with no groups has a row all the same.
        let rows: Vec<(usize, usize)> = (self.waves.iter().enumerate())
            .flat_map(|(wave, groups)| (0..groups.len().max(1)).map(move |group| (wave, group)))
            .collect();
        let area = ScrollArea::vertical()
            .max_height(height - ROW_HEIGHT)
            .min_scrolled_height(3.0 * ROW_HEIGHT);
        area.auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
            if let Some(row) = rows.iter().rposition(|&(wave, _)| reveals && wave == *self.chosen) {
                let below = (row as f32 - shown.start as f32) * (ROW_HEIGHT + GAP);
                let corner = ui.cursor().min + vec2(0.0, below);
                ui.scroll_to_rect(egui::Rect::from_min_size(corner, Vec2::splat(ROW_HEIGHT)), None);
            }
            for &(wave, group) in &rows[shown] {
                ui.push_id((wave, group), |ui| ui.horizontal(|ui| self.row(ui, wave, group)));
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, wave: usize, nth: usize) {
        if wave == *self.chosen {
            let band = ui.available_rect_before_wrap().expand(GAP / 2.0);
            ui.painter().rect_filled(band, 0, palette(ui).selected.gamma_multiply(0.6));
        }
        if nth == 0 {
            let number = Button::new((wave + 1).to_string()).selected(wave == *self.chosen);
            let name = tr!(ui, "wave-numbered", wave = wave + 1);
            if ui.add_sized([NUMBER, ROW_HEIGHT], number).accessible_name(name).clicked() {
                *self.chosen = wave;
            }
        } else {
            ui.add_space(NUMBER + GAP);
        }
        let groups = &mut self.waves[wave];
        let Some(group) = groups.get_mut(nth) else {
            if groups.is_empty() {
                ui.colored_label(palette(ui).bad, tr!(ui, "wave-is-empty"));
            }
            return;
        };
        let before = *group;
        let name = |ui: &Ui, field: Message| {
            tr!(ui, "group-field", field = field, wave = wave + 1, group = nth + 1)
        };
        let cells = G::columns().map(|(width, field, _)| (width, name(ui, field)));
        let (map, usual_spacing) = (self.map, self.usual_spacing);
        group.edit(&mut Row { ui, map, usual_spacing, cells: Vec::from(cells).into_iter() });
        let has_changed = *group != before;
        let is_removed =
            icons::quiet_button(ui, icons::CLOSE, &name(ui, message!("remove-group"))).clicked();
        if is_removed {
            groups.remove(nth);
        }
        if has_changed || is_removed {
            *self.chosen = wave;
        }
    }
}

fn heading(ui: &mut Ui, columns: [Column; 5]) {
    let columns = [(NUMBER, message!("column-wave"), None)].into_iter().chain(columns);
    ui.horizontal(|ui| {
        for (width, name, hint) in columns {
            let label = Label::new(RichText::new(ui.translate(&name)).size(11.5).weak()).truncate();
            let response = ui.add_sized([width, ROW_HEIGHT - 6.0], label);
            if let Some(hint) = hint {
                response.on_hover_text(ui.translate(&hint));
            }
        }
    });
}
