//! Every field that a number is typed into. It takes a decimal comma, acts on each key, and goes back
//! to the old number while it cannot read what is typed.

#![expect(clippy::disallowed_methods, reason = "these are what is used in their place")]
#![expect(clippy::float_cmp, reason = "a number is compared only with copies of itself")]

use std::{cell::RefCell, fmt::Display, ops::RangeInclusive, str::FromStr};

use egui::{
    DragValue, Key, Response, Slider, Ui, Widget,
    emath::{Numeric, format_with_decimals_in_range},
};
use tanchiki_shared::internal::text::{typed_number, typed_whole_number};

pub trait Number: Numeric + Display + FromStr + Send + Sync {}

impl<N: Numeric + Display + FromStr + Send + Sync> Number for N {}

/// `shape` gives it its range, its speed and its unit.
pub fn number_field<N: Number>(
    value: &mut N,
    shape: impl FnOnce(DragValue<'_>) -> DragValue<'_>,
) -> impl Widget {
    move |ui: &mut Ui| {
        edit(ui, value, |ui, value, field| {
            shape(DragValue::new(value))
                .custom_parser(|text| Some(field.read(text)))
                .custom_formatter(|number, decimals| field.show(number, decimals))
                .ui(ui)
        })
    }
}

pub fn slider<N: Number>(
    value: &mut N,
    range: RangeInclusive<N>,
    shape: impl FnOnce(Slider<'_>) -> Slider<'_>,
) -> impl Widget {
    move |ui: &mut Ui| {
        edit(ui, value, |ui, value, field| {
            shape(Slider::new(value, range))
                .custom_parser(|text| Some(field.read(text)))
                .custom_formatter(|number, decimals| field.show(number, decimals))
                .ui(ui)
        })
    }
}

/// What a field remembers while it has the keyboard.
#[derive(Clone)]
struct Typing<N> {
    /// The number that it had before.
    old: N,
    /// It stays as typed, however the number is rounded on its way to where it is kept.
    text: Option<String>,
    /// What that rounding made of it, once a frame has shown it.
    kept: Option<N>,
}

/// A field during one frame.
struct Field<N> {
    value: N,
    typing: RefCell<Typing<N>>,
    shown: RefCell<String>,
}

impl<N: Number> Field<N> {
    fn show(&self, number: f64, decimals: RangeInclusive<usize>) -> String {
        let own = || N::INTEGRAL.then(|| self.value.to_string());
        let text = self.typing.borrow().text.clone().or_else(own);
        let text = text.filter(|_| number == self.value.to_f64());
        let text = text.unwrap_or_else(|| format_with_decimals_in_range(number, decimals));
        self.shown.replace(text.clone());
        text
    }

    fn read(&self, text: &str) -> f64 {
        // Leaving a field reads it once more, which must not cut the number to the decimals shown.
        if text == *self.shown.borrow() {
            return self.value.to_f64();
        }
        let mut typing = self.typing.borrow_mut();
        (typing.text, typing.kept) = (Some(text.to_owned()), None);
        let number = if N::INTEGRAL { typed_whole_number(text) } else { typed_number(text) };
        number.unwrap_or(typing.old.to_f64())
    }
}

fn edit<N: Number>(
    ui: &mut Ui,
    value: &mut N,
    widget: impl FnOnce(&mut Ui, &mut N, &Field<N>) -> Response,
) -> Response {
    let id = ui.next_auto_id().with("typing");
    let typing = ui.data(|data| data.get_temp::<Typing<N>>(id));
    // A number that something else has changed makes the text stale.
    let typing = typing.filter(|typing| typing.kept.is_none_or(|kept| kept == *value));
    let typing = typing.unwrap_or(Typing { old: *value, text: None, kept: None });
    let field = Field {
        value: *value,
        typing: RefCell::new(Typing { kept: Some(*value), ..typing }),
        shown: RefCell::default(),
    };
    let mut edited = *value;
    let mut response = widget(ui, &mut edited, &field);
    let typing = field.typing.into_inner();
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
        edited = typing.old;
    }
    // egui works in `f64`, which has too few digits for a seed.
    let typed = typing.text.as_ref().map(|text| text.trim().parse().unwrap_or(typing.old));
    let exact = typed.into_iter().chain([*value]).find(|exact| exact.to_f64() == edited.to_f64());
    if std::mem::replace(value, exact.unwrap_or(edited)) != *value {
        response.mark_changed();
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typing));
    } else {
        ui.data_mut(|data| data.remove::<Typing<N>>(id));
        if typing.text.is_some() {
            ui.request_repaint();
        }
    }
    response
}
