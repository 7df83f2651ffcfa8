//! One field of a group, an object or a level, and what is said when it is wrong.

use std::ops::RangeInclusive;

use ron::value::RawValue;
use serde::{Serialize, Serializer};

use super::source::{self, Whole};
use crate::{
    games::objects::Object,
    grid::Cell,
    message,
    rules::refusal,
    text::{Message, excerpt, unknown_word},
    units::Ticks,
};

/// What is wrong, and the value that it is wrong with.
pub(super) type Fault<'a> = (&'a RawValue, Message);

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) name: &'a str,
    pub(super) value: &'a RawValue,
}

impl Field<'_> {
    pub(super) fn typed(&self) -> &str {
        self.value.trim().get_ron()
    }

    pub(super) fn refusal(self, wanted: Message) -> Message {
        message!("bad-value", field = self.name, wanted = wanted, found = excerpt(self.typed()))
    }

    /// Of a field that may be `None`, or wrapped in `Some`.
    pub(super) fn optional<T>(
        self,
        read: impl FnOnce(Self) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let value = source::parse::<Option<&RawValue>>(self.value).unwrap_or(Some(self.value));
        value.map(|value| read(Self { value, ..self })).transpose()
    }

    pub(super) fn number(self, range: RangeInclusive<f64>) -> Result<f64, Message> {
        self.checked_number(&range, false)
    }

    pub(super) fn whole(self, range: RangeInclusive<f64>) -> Result<u32, Message> {
        self.checked_number(&range, true).map(|number| number as u32)
    }

    pub(super) fn seconds(self, range: RangeInclusive<f64>) -> Result<Ticks, Message> {
        self.number(range).map(Ticks::from_seconds)
    }

    fn checked_number(self, range: &RangeInclusive<f64>, is_whole: bool) -> Result<f64, Message> {
        source::parse(self.value)
            .filter(|number: &f64| range.contains(number) && (!is_whole || number.fract() == 0.0))
            .ok_or_else(|| refusal(self.name, range, is_whole, self.typed()))
    }

    /// The one of `all` that has this `name`.
    pub(super) fn word<T: Copy, const N: usize>(
        self,
        all: [T; N],
        name: fn(T) -> &'static str,
    ) -> Result<T, Message> {
        let (word, rest) = source::split_name(self.value);
        if self.typed().starts_with('"') {
            return Err(message!("expected-name"));
        }
        let known = all.into_iter().find(|&known| name(known) == word && !rest.starts_with('('));
        known.ok_or_else(|| unknown_word(self.typed(), &all.map(name)))
    }

    pub(super) fn cell(self) -> Result<Cell, Message> {
        let cell =
            source::parse(self.value).map(|(Whole(column), Whole(row))| Cell::new(column, row));
        let last = Cell::new(Object::FURTHEST, Object::FURTHEST);
        cell.filter(|cell| cell.is_within(Cell::default() - last, last))
            .ok_or_else(|| self.refusal(message!("wanted-cell")))
    }

    pub(super) fn unknown(self, known: &[&str]) -> Message {
        message!("unknown-field", cause = unknown_word(self.name, known))
    }
}

/// Written with no quotes.
pub(super) struct Word(pub(super) &'static str);

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Word", 0, self.0)
    }
}

/// Written with no fraction if it has none.
pub(super) struct Number(pub(super) f64);

impl From<Ticks> for Number {
    fn from(time: Ticks) -> Self {
        Self(time.rounded_seconds())
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

pub(super) fn pair(cell: Cell) -> (i32, i32) {
    (cell.column, cell.row)
}
