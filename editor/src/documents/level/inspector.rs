//! The panel that edits one object or several, on a map or in an arena.

use std::ops::RangeInclusive;

use egui::{Button, ComboBox, Label, Margin, Panel, RichText, ScrollArea, Sides, Ui};
use tanchiki_shared::Message;
use tanchiki_ui::{
    language::Translate,
    look::{number_field, widgets::caption},
    tr,
};

use crate::{
    icons,
    widgets::{MARGIN, fixed_panel},
};

const ROW_HEIGHT: f32 = 27.0;
const VALUE_WIDTH: f32 = 190.0;

/// At the bottom of the pages, with room for so many `rows`.
pub(crate) fn inspector_panel<R>(
    ui: &mut Ui,
    title: &str,
    rows: usize,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let height = (44.0 + rows as f32 * ROW_HEIGHT).min(0.7 * ui.available_height());
    let panel = fixed_panel(ui, Panel::bottom("inspector"), height, Margin::symmetric(MARGIN, 8));
    let shown = panel.show(ui, |ui| {
        caption(ui, title);
        ui.spacing_mut().item_spacing.y = 3.0;
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) =
            (ROW_HEIGHT - 3.0, 2.0);
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
    });
    shown.inner
}

/// Each row is about one field. It is there if any of the items has that, and a change goes to all that have.
pub(crate) struct Inspector<'a, T> {
    pub(crate) ui: &'a mut Ui,
    pub(crate) items: &'a mut [T],
}

/// What a number may be, and what it is unless it is set.
pub(crate) struct Quantity {
    pub(crate) range: RangeInclusive<f64>,
    pub(crate) decimals: usize,
    pub(crate) unit: Option<Message>,
    pub(crate) usual: f64,
}

impl<T> Inspector<'_, T> {
    /// `widget` is given the value that all have, if they agree, and gives a new one.
    pub(crate) fn field<V: Clone + PartialEq>(
        &mut self,
        of: impl Fn(&mut T) -> Option<&mut V>,
        widget: impl FnOnce(&mut Ui, Option<V>) -> Option<V>,
    ) {
        self.derived(
            |item| of(item).cloned(),
            |item, new| of(item).into_iter().for_each(|it| it.clone_from(new)),
            widget,
        );
    }

    /// The same for what is not simply a field.
    pub(crate) fn derived<V: PartialEq>(
        &mut self,
        get: impl Fn(&mut T) -> Option<V>,
        set: impl Fn(&mut T, &V),
        widget: impl FnOnce(&mut Ui, Option<V>) -> Option<V>,
    ) {
        let mut values = self.items.iter_mut().filter_map(get);
        let Some(first) = values.next() else { return };
        let common = values.all(|value| value == first).then_some(first);
        if let Some(new) = widget(self.ui, common) {
            self.items.iter_mut().for_each(|item| set(item, &new));
        }
    }

    pub(crate) fn list<V: Clone + PartialEq>(
        &mut self,
        name: &Message,
        of: impl Fn(&mut T) -> Option<&mut V>,
        options: impl IntoIterator<Item = (V, Message)>,
    ) {
        self.field(of, |ui, current| list(ui, name, current.as_ref(), options));
    }

    /// A number that goes by the level's rules until it is set.
    pub(crate) fn number<V: Copy + PartialEq>(
        &mut self,
        name: &Message,
        of: impl Fn(&mut T) -> Option<&mut Option<V>>,
        (to_number, from_number): (impl Fn(V) -> f64, impl Fn(f64) -> V),
        Quantity { range, decimals, unit, usual }: Quantity,
    ) {
        self.field(of, |ui, current| {
            row(ui, name, |ui, name| {
                let reset = |ui: &mut Ui| {
                    icons::quiet_button(ui, icons::RESET, &tr!(ui, "reset-field", field = name))
                };
                let is_reset = ui.add_enabled_ui(current != Some(None), reset).inner.clicked();
                let mut number = current.flatten().map_or(usual, to_number);
                let unit = unit.map(|unit| format!(" {}", ui.translate(&unit))).unwrap_or_default();
                let prefix = if current.is_none() { "≠ " } else { "" };
                let speed = if decimals == 0 { 0.25 } else { 0.02 };
                let field = number_field(&mut number, |field| {
                    field
                        .range(range)
                        .speed(speed)
                        .min_decimals(0)
                        .max_decimals(decimals)
                        .prefix(prefix)
                        .suffix(unit)
                });
                let is_changed = ui.add_sized([110.0, 22.0], field).accessible_name(name).changed();
                let number = if decimals == 0 { number.round() } else { number };
                is_reset.then_some(None).or(is_changed.then(|| Some(from_number(number))))
            })
        });
    }
}

/// A name at the left, and `value` laid out from the right. That is given the name in words.
pub(crate) fn row<R>(ui: &mut Ui, name: &Message, value: impl FnOnce(&mut Ui, &str) -> R) -> R {
    let name = ui.translate(name);
    let label = |ui: &mut Ui| ui.add(Label::new(RichText::new(&name).size(14.0)).truncate());
    Sides::new().shrink_left().show(ui, label, |ui| value(ui, &name)).1
}

pub(crate) fn list<V: PartialEq>(
    ui: &mut Ui,
    name: &Message,
    current: Option<&V>,
    options: impl IntoIterator<Item = (V, Message)>,
) -> Option<V> {
    row(ui, name, |ui, name| {
        let options = Vec::from_iter(options);
        let shown = options.iter().find(|(option, _)| Some(option) == current);
        let shown = shown.map_or_else(|| tr!(ui, "various"), |(_, label)| ui.translate(label));
        let list = ComboBox::from_id_salt(name).width(VALUE_WIDTH).height(400.0).truncate();
        let open = list.selected_text(shown).show_ui(ui, |ui| {
            options.into_iter().fold(None, |chosen, (option, label)| {
                let is_clicked =
                    ui.selectable_label(Some(&option) == current, ui.translate(&label)).clicked();
                is_clicked.then_some(option).or(chosen)
            })
        });
        open.response.accessible_name(name);
        open.inner.flatten()
    })
}

/// A few small buttons in a row, of which one is on. Each comes with its name.
pub(crate) fn buttons<'a, V: PartialEq>(
    ui: &mut Ui,
    name: &Message,
    current: Option<&V>,
    options: impl DoubleEndedIterator<Item = (V, Button<'a>, Message)>,
) -> Option<V> {
    row(ui, name, |ui, name| {
        ui.spacing_mut().item_spacing.x = 2.0;
        options.rev().fold(None, |chosen, (option, button, label)| {
            let (button, label) = (button.selected(Some(&option) == current), ui.translate(&label));
            let response = icons::square_button(ui, button, 24.0, &format!("{name}: {label}"));
            response.on_hover_text(label).clicked().then_some(option).or(chosen)
        })
    })
}
