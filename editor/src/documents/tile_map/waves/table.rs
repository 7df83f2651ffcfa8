//! A row for each group of each wave.

use std::ops::RangeInclusive;

use egui::{Button, ComboBox, DragValue, Label, RichText, ScrollArea, Ui, Vec2, vec2};
use tanchiki_shared::{
    Cell, Message, Ticks,
    internal::{
        games::towers::{Group, MonsterKind, Wave},
        map::{Map, Tile},
        units::Percent,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{number_field, theme::palette},
    tr,
};

use crate::icons;

const ROW_HEIGHT: f32 = 24.0;
const GAP: f32 = 3.0;
const NUMBER: f32 = 32.0;
const KIND: f32 = 92.0;
const COUNT: f32 = 44.0;
const SPACING: f32 = 54.0;
const HEALTH: f32 = 58.0;
const ENTRY: f32 = 78.0;
/// A map can have thousands.
const MOST_LISTED_ENTRIES: usize = 200;

pub(super) struct WaveTable<'a> {
    pub(super) waves: &'a mut [Wave],
    pub(super) map: &'a Map,
    pub(super) chosen: &'a mut usize,
}

impl WaveTable<'_> {
    /// `reveals` scrolls to the chosen wave.
    pub(super) fn show(mut self, ui: &mut Ui, height: f32, reveals: bool) {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.button_padding) = (Vec2::splat(GAP), vec2(5.0, 2.0));
        spacing.interact_size = Vec2::splat(ROW_HEIGHT);
        heading(ui);
        // A wave with no groups has a row all the same.
        let rows: Vec<(usize, usize)> = (self.waves.iter().enumerate())
            .flat_map(|(wave, groups)| (0..groups.0.len().max(1)).map(move |group| (wave, group)))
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
        let groups = &mut self.waves[wave].0;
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
        kind(ui, &mut group.kind).accessible_name(name(ui, message!("column-kind")));
        numbers(ui, group, name);
        entry(ui, &mut group.entry, self.map).accessible_name(name(ui, message!("column-entry")));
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

fn heading(ui: &mut Ui) {
    let columns = [
        (NUMBER, message!("column-wave"), None),
        (KIND, message!("column-kind"), None),
        (COUNT, message!("column-count"), None),
        (SPACING, message!("column-spacing"), Some(message!("column-spacing-hint"))),
        (HEALTH, message!("column-health"), Some(message!("column-health-hint"))),
        (ENTRY, message!("column-entry"), Some(message!("column-entry-hint"))),
    ];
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

fn kind(ui: &mut Ui, kind: &mut MonsterKind) -> egui::Response {
    let list =
        ComboBox::from_id_salt("kind").width(KIND).selected_text(ui.translate(&kind.label()));
    let options = |ui: &mut Ui| {
        for option in MonsterKind::ALL {
            ui.selectable_value(kind, option, ui.translate(&option.label()));
        }
    };
    list.show_ui(ui, options).response
}

fn numbers(ui: &mut Ui, group: &mut Group, name: impl Fn(&Ui, Message) -> String) {
    let seconds = format!(" {}", tr!(ui, "seconds-symbol"));
    let (mut spacing, mut health) = (group.spacing.seconds(), group.health.factor());
    let field = number_field(&mut group.count, |field| field.range(Group::COUNTS).speed(0.2));
    ui.add_sized([COUNT, ROW_HEIGHT], field).accessible_name(name(ui, message!("column-count")));
    let field =
        number_field(&mut spacing, |field| fraction(field, Group::SPACINGS).suffix(seconds));
    let field = ui.add_sized([SPACING, ROW_HEIGHT], field);
    if field.accessible_name(name(ui, message!("column-spacing"))).changed() {
        group.spacing = Ticks::from_seconds(spacing);
    }
    let field = number_field(&mut health, |field| fraction(field, Group::HEALTHS).prefix("×"));
    let field = ui.add_sized([HEALTH, ROW_HEIGHT], field);
    if field.accessible_name(name(ui, message!("column-health"))).changed() {
        group.health = Percent::from_factor(health);
    }
}

fn entry(ui: &mut Ui, entry: &mut Option<Cell>, map: &Map) -> egui::Response {
    let label = |ui: &Ui, entry: Option<Cell>| {
        entry.map_or_else(|| tr!(ui, "every-entry"), |cell| cell.to_string())
    };
    let is_gone = entry.is_some_and(|cell| map.get(cell) != Some(Tile::Entry));
    let text = RichText::new(label(ui, *entry)).color(if is_gone {
        palette(ui).bad
    } else {
        palette(ui).text
    });
    let options = |ui: &mut Ui| {
        for option in
            [None].into_iter().chain(map.find(Tile::Entry).take(MOST_LISTED_ENTRIES).map(Some))
        {
            ui.selectable_value(entry, option, label(ui, option));
        }
    };
    ComboBox::from_id_salt("entry")
        .width(ENTRY)
        .truncate()
        .selected_text(text)
        .show_ui(ui, options)
        .response
}

fn fraction(field: DragValue<'_>, range: RangeInclusive<f64>) -> DragValue<'_> {
    field.range(range).speed(0.02).min_decimals(0).max_decimals(2)
}
