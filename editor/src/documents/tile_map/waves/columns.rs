//! What each game's groups have in the table of waves.

use std::ops::RangeInclusive;

use egui::{ComboBox, DragValue, Response, RichText, Ui};
use tanchiki_shared::{
    Cell, Message, Ticks,
    internal::{
        games::{
            flag::{self, AttackerKind},
            objects::PickupKind,
            towers::{self, Group, MonsterKind},
        },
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

use super::table::ROW_HEIGHT;

const COUNT: f32 = 44.0;
const SPACING: f32 = 54.0;
/// A map can have thousands.
const MOST_LISTED_ENTRIES: usize = 200;

/// A column's width and heading, and what it means.
pub(super) type Column = (f32, Message, Option<Message>);

/// The row of one group.
pub(super) struct Row<'a> {
    pub(super) ui: &'a mut Ui,
    pub(super) map: &'a Map,
    /// The time between two of a group that does not set its own.
    pub(super) usual_spacing: Ticks,
    /// Those that are still to be filled, each with its width and its name for a screen reader.
    pub(super) cells: std::vec::IntoIter<(f32, String)>,
}

pub(super) trait Columns: Copy + PartialEq {
    /// What a new wave begins with.
    fn usual() -> Self;

    fn columns() -> [Column; 5];

    fn edit(&mut self, row: &mut Row<'_>);
}

impl Columns for towers::Group {
    fn usual() -> Self {
        Self::new(MonsterKind::Walker, 8)
    }

    fn columns() -> [Column; 5] {
        with_common(
            92.0,
            (58.0, message!("column-health"), Some(message!("column-health-hint"))),
            78.0,
        )
    }

    fn edit(&mut self, row: &mut Row<'_>) {
        row.list(&mut self.kind, MonsterKind::ALL.into_iter(), MonsterKind::label);
        row.count(&mut self.count);
        self.spacing = row.spacing(self.spacing).unwrap_or(self.spacing);
        let mut health = self.health.factor();
        if row
            .number(number_field(&mut health, |it| fraction(it, Self::HEALTHS).prefix("×")))
            .changed()
        {
            self.health = Percent::from_factor(health);
        }
        row.entry(&mut self.entry);
    }
}

impl Columns for flag::Group {
    fn usual() -> Self {
        Self::new(AttackerKind::Plain, 4)
    }

    fn columns() -> [Column; 5] {
        with_common(
            92.0,
            (72.0, message!("column-carries"), Some(message!("column-carries-hint"))),
            64.0,
        )
    }

    fn edit(&mut self, row: &mut Row<'_>) {
        row.list(&mut self.kind, AttackerKind::ALL.into_iter(), AttackerKind::label);
        row.count(&mut self.count);
        self.spacing = row.spacing(self.spacing.unwrap_or(row.usual_spacing)).or(self.spacing);
        let pickups = [None].into_iter().chain(PickupKind::ALL.map(Some));
        row.list(&mut self.carries, pickups, |kind| {
            kind.map_or_else(|| message!("carries-nothing"), PickupKind::label)
        });
        row.entry(&mut self.entry);
    }
}

fn with_common(kind_width: f32, own: Column, entry_width: f32) -> [Column; 5] {
    [
        (kind_width, message!("column-kind"), None),
        (COUNT, message!("column-count"), None),
        (SPACING, message!("column-spacing"), Some(message!("column-spacing-hint"))),
        own,
        (entry_width, message!("column-entry"), Some(message!("column-entry-hint"))),
    ]
}

impl Row<'_> {
    fn number(&mut self, field: impl egui::Widget) -> Response {
        let (width, name) = self.cells.next().unwrap_or_default();
        self.ui.add_sized([width, ROW_HEIGHT], field).accessible_name(name)
    }

    fn count(&mut self, count: &mut u32) {
        self.number(number_field(count, |field| field.range(Group::COUNTS).speed(0.2)));
    }

    /// Gives it if it has changed.
    fn spacing(&mut self, spacing: Ticks) -> Option<Ticks> {
        let (mut seconds, unit) =
            (spacing.seconds(), format!(" {}", tr!(self.ui, "seconds-symbol")));
        let field = self
            .number(number_field(&mut seconds, |it| fraction(it, Group::SPACINGS).suffix(unit)));
        field.changed().then(|| Ticks::from_seconds(seconds))
    }

    fn list<T: Copy + PartialEq>(
        &mut self,
        current: &mut T,
        options: impl Iterator<Item = T>,
        label: fn(T) -> Message,
    ) {
        let shown = RichText::new(self.ui.translate(&label(*current)));
        self.list_showing(shown, current, options, label);
    }

    fn list_showing<T: Copy + PartialEq>(
        &mut self,
        shown: RichText,
        current: &mut T,
        options: impl Iterator<Item = T>,
        label: fn(T) -> Message,
    ) {
        let (width, name) = self.cells.next().unwrap_or_default();
        let options = |ui: &mut Ui| {
            options.for_each(|option| {
                _ = ui.selectable_value(current, option, ui.translate(&label(option)));
            });
        };
        let list = ComboBox::from_id_salt(&name).width(width).truncate().selected_text(shown);
        let cell = egui::vec2(width, ROW_HEIGHT);
        self.ui.allocate_ui(cell, |ui| list.show_ui(ui, options).response.accessible_name(name));
    }

    fn entry(&mut self, entry: &mut Option<Cell>) {
        let label = |entry: Option<Cell>| {
            entry.map_or_else(
                || message!("every-entry"),
                |cell| message!("verbatim", text = cell.to_string()),
            )
        };
        let is_gone = entry.is_some_and(|cell| self.map.get(cell) != Some(Tile::Entry));
        let colour = if is_gone { palette(self.ui).bad } else { palette(self.ui).text };
        let shown = RichText::new(self.ui.translate(&label(*entry))).color(colour);
        let entries = self.map.find(Tile::Entry).take(MOST_LISTED_ENTRIES).map(Some);
        self.list_showing(shown, entry, [None].into_iter().chain(entries), label);
    }
}

fn fraction(field: DragValue<'_>, range: RangeInclusive<f64>) -> DragValue<'_> {
    field.range(range).speed(0.02).min_decimals(0).max_decimals(2)
}
