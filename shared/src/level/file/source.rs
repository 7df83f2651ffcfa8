//! Values that still know their place in the file, so that a message can point at it.

use std::fmt;

use ron::{extensions::Extensions, value::RawValue};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error as _, MapAccess, Visitor},
};

use crate::{
    message,
    text::{Message, excerpt},
};

pub(super) fn options() -> ron::Options {
    // Several times a level's own depth. Each level of nesting costs `ron` another pass over a value.
    const DEEPEST: usize = 24;
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(DEEPEST)
}

/// The whole text of a file.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub(super) &'a str);

impl Source<'_> {
    /// Places `cause` at `value`, which must be a part of this text, or `further` characters into it.
    pub(super) fn blame(self, value: &RawValue, further: usize, cause: Message) -> Message {
        let offset = value.trim().get_ron().as_ptr().addr().saturating_sub(self.0.as_ptr().addr());
        self.blame_offset(offset, further, cause)
    }

    pub(super) fn blame_offset(self, offset: usize, further: usize, cause: Message) -> Message {
        let before = self.0.get(..offset).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        let column =
            before.chars().rev().take_while(|&symbol| symbol != '\n').count() + 1 + further;
        message!("at-place", line = line, column = column, cause = cause)
    }

    /// Reads the value of `field`, or says that it is not what was `wanted`.
    pub(super) fn value<T: DeserializeOwned>(
        self,
        field: &str,
        value: &RawValue,
        wanted: impl FnOnce() -> Message,
    ) -> Result<T, Message> {
        self.checked_value(field, value, wanted, |_| true)
    }

    /// The same for a text of at `most` so many characters.
    pub(super) fn text(
        self,
        field: &str,
        value: &RawValue,
        most: usize,
    ) -> Result<String, Message> {
        let text: String = self.value(field, value, || message!("wanted-text"))?;
        if text.chars().count() > most {
            return Err(self.blame(
                value,
                0,
                message!("text-too-long", field = field, most = most),
            ));
        }
        Ok(text)
    }

    /// The same for a value that must also be `is_allowed`.
    pub(super) fn checked_value<T: DeserializeOwned>(
        self,
        field: &str,
        value: &RawValue,
        wanted: impl FnOnce() -> Message,
        is_allowed: impl FnOnce(&T) -> bool,
    ) -> Result<T, Message> {
        parse(value).filter(is_allowed).ok_or_else(|| {
            let found = excerpt(value.trim().get_ron());
            self.blame(
                value,
                0,
                message!("bad-value", field = field, wanted = wanted(), found = found),
            )
        })
    }
}

pub(super) fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    options().from_str(value.get_ron()).ok()
}

/// The name that a value begins with, as in `Patrol([…])`, and what follows it.
pub(super) fn split_name(value: &RawValue) -> (&str, &str) {
    let typed = value.trim().get_ron();
    let end = typed.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    let (name, rest) = typed.split_at(end.unwrap_or(typed.len()));
    (name, rest.trim_start())
}

/// What stands in the brackets after a name.
pub(super) fn parse_brackets<'a, T: Deserialize<'a>>(brackets: &'a str) -> Option<T> {
    options().from_str(brackets).ok()
}

/// A whole number, which may be written as a spreadsheet or a script would: `1.0`.
#[derive(Clone, Copy)]
pub(super) struct Whole<T>(pub(super) T);

impl<'de, T: TryFrom<i128>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// Past this, a fraction's digits are no longer exact.
        const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        let value = <&RawValue>::deserialize(deserializer)?;
        let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < LARGEST_EXACT;
        let number = parse::<u64>(value).map(i128::from);
        let number = number.or_else(|| parse(value).filter(is_whole).map(|whole| whole as i128));
        let whole = number.and_then(|number| T::try_from(number).ok());
        whole.map(Self).ok_or_else(|| D::Error::custom("not a whole number"))
    }
}

pub(super) struct FieldName(pub(super) String);

impl<'de> Deserialize<'de> for FieldName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Name;
        impl Visitor<'_> for Name {
            type Value = FieldName;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a field name")
            }

            fn visit_str<E>(self, name: &str) -> Result<FieldName, E> {
                Ok(FieldName(name.to_owned()))
            }
        }
        deserializer.deserialize_identifier(Name)
    }
}

/// The fields of a struct as they were typed, whatever their names.
#[derive(Default)]
pub(super) struct Fields<'a>(pub(super) Vec<(String, &'a RawValue)>);

impl<'a> Fields<'a> {
    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(given, _)| given == name)
    }

    /// Stops at a field that is refused or repeated, and gives its value with the cause.
    pub(super) fn read_each(
        &self,
        mut read: impl FnMut(&str, &'a RawValue) -> Result<(), Message>,
    ) -> Result<(), (&'a RawValue, Message)> {
        for (index, (name, value)) in self.0.iter().enumerate() {
            if self.0[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err((value, message!("repeated-field", field = name.as_str())));
            }
            read(name, value).map_err(|cause| (*value, cause))?;
        }
        Ok(())
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Fields<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], Fields::default())
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((FieldName(name), value)) = fields.next_entry()? {
            self.0.push((name, value));
        }
        Ok(self)
    }
}
