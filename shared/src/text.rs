//! Text for people, kept as a Fluent message until the reader's language is known.

use std::{
    borrow::Cow,
    fmt::{self, Write},
    sync::OnceLock,
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Russian,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// The language for a locale such as `ru-RU`.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        let known = Self::ALL.into_iter().find(|known| known.code() == code);
        known.unwrap_or_default()
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Russian => "Русский",
        }
    }

    /// As in ISO 639-1.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }
}

/// One crate's messages in every language. Each crate keeps its own as `CATALOG`.
pub struct Catalog {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

impl Catalog {
    pub const fn new(english: &'static str, russian: &'static str) -> Self {
        Self { sources: [english, russian], bundles: [const { OnceLock::new() }; 2] }
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
            // The direction marks would show as boxes in egui and litter a terminal.
            bundle.set_use_isolating(false);
            let source = self.sources[language as usize].to_owned();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

/// Something to tell a person, and this crate's error type. It displays in English.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Worded", into = "Worded")]
pub struct Message {
    id: String,
    wording: Wording,
    kind: ErrorKind,
}

#[derive(Clone)]
enum Wording {
    Pending(&'static Catalog, Vec<(&'static str, Argument)>),
    Done(Box<Texts>),
}

type Texts = [String; Language::ALL.len()];

/// A message on its way to or from a web worker. Its catalog cannot go along, so it is in every language.
#[derive(Serialize, Deserialize)]
struct Worded(String, Texts, ErrorKind);

impl From<Message> for Worded {
    fn from(message: Message) -> Self {
        let texts = Language::ALL.map(|language| message.in_language(language));
        Self(message.id, texts, message.kind)
    }
}

impl From<Worded> for Message {
    fn from(Worded(id, texts, kind): Worded) -> Self {
        Self { id, wording: Wording::Done(texts.into()), kind }
    }
}

/// Why something was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not a level or a script.
    Malformed,
    /// The file is of a format that only a later release reads.
    NewerVersion,
    /// The file is longer than any level may be.
    TooLarge,
    /// The level has a [`Problem`](crate::Problem) that is an error.
    Unplayable,
    /// An argument is out of its range, or is not for a level of this game.
    InvalidArgument,
    /// The message is not one of this crate's errors.
    Other,
}

impl Message {
    /// What sort of error it is. Match on this rather than on the text, which may change.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Gives it a kind, unless it has a closer one already.
    pub(crate) fn or_kind(self, kind: ErrorKind) -> Self {
        if self.kind == ErrorKind::Other { Self { kind, ..self } } else { self }
    }
}

/// Builds a [`Message`] from the calling crate's catalog: `message!("saved", file = name)`.
#[doc(hidden)]
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "the caller's catalog is meant")]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new(
            &crate::CATALOG,
            $id.into(),
            vec![$((stringify!($name), $value.into())),*],
        )
    };
}

#[doc(hidden)]
impl Message {
    pub fn new(
        catalog: &'static Catalog,
        id: String,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        Self { id, wording: Wording::Pending(catalog, arguments), kind: ErrorKind::Other }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn in_language(&self, language: Language) -> String {
        let (bundle, arguments) = match &self.wording {
            Wording::Pending(catalog, arguments) => (catalog.bundle(language), arguments),
            Wording::Done(texts) => return texts[language as usize].clone(),
        };
        let Some(pattern) = bundle.get_message(&self.id).and_then(|found| found.value()) else {
            return self.id.clone();
        };
        let arguments: FluentArgs<'_> = (arguments.iter())
            .map(|(name, argument)| (*name, argument.in_language(language)))
            .collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.in_language(Language::English)))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.id)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
            && match (&self.wording, &other.wording) {
                (Wording::Pending(_, ours), Wording::Pending(_, theirs)) => ours == theirs,
                _ => self.to_string() == other.to_string(),
            }
    }
}

impl std::error::Error for Message {}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Number(f64),
    Message(Message),
}

impl Argument {
    fn in_language(&self, language: Language) -> FluentValue<'_> {
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Number(number) => (*number).into(),
            Self::Message(message) => message.in_language(language).into(),
        }
    }
}

macro_rules! arguments_from {
    ($($source:ty => |$value:ident| $argument:expr;)*) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

arguments_from! {
    String => |text| Self::Text(text);
    &str => |text| Self::Text(text.to_owned());
    Message => |message| Self::Message(message);
    f64 => |number| Self::Number(number);
    i32 => |number| Self::Number(number.into());
    u32 => |number| Self::Number(number.into());
    usize => |number| Self::Number(number as f64);
}

/// Decodes a text file: UTF-8, or UTF-16 if it starts with that mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Message> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        let before = text.split(['\0', char::REPLACEMENT_CHARACTER]).next().unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        return Err(message!("bad-encoding", line = line, encoding = encoding.name()));
    }
    Ok(text)
}

/// `text` with whatever would act on a terminal spelt out instead, in the way that JSON does.
pub fn printable(text: &str) -> String {
    let mut printable = String::new();
    for symbol in text.chars() {
        let turns_the_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if symbol.is_control() || turns_the_text {
            _ = write!(printable, "\\u{:04x}", u32::from(symbol));
        } else {
            printable.push(symbol);
        }
    }
    printable
}

/// A number as people type it: with a decimal point or comma, and spaces between the thousands.
pub fn typed_number(typed: &str) -> Option<f64> {
    let plain = typed.split_whitespace().collect::<String>().replace(',', ".").replace('−', "-");
    plain.trim_end_matches('%').parse().ok().filter(|number: &f64| number.is_finite())
}

/// The same, rounded. With no fraction to mark, a point or a comma before three digits parts thousands.
pub fn typed_whole_number(typed: &str) -> Option<f64> {
    let groups: Vec<&str> = typed.trim().split([',', '.']).collect();
    let is_thousands =
        |group: &&str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped =
        !typed.trim().starts_with(['0', ',', '.']) && groups[1..].iter().all(is_thousands);
    if is_grouped { typed_number(&groups.concat()) } else { typed_number(typed) }.map(f64::round)
}

/// A name as one line, whatever breaks it has.
pub fn one_line(name: &str) -> String {
    let words = name.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The start of what a user typed, short enough to quote in a message.
pub fn excerpt(typed: &str) -> String {
    const LONGEST: usize = 40;
    let line = typed.lines().next().unwrap_or_default();
    let mut excerpt: String = line.chars().take(LONGEST).collect();
    if excerpt.len() < typed.len() {
        excerpt.push('…');
    }
    excerpt
}

/// Says that `found` is none of the `known` words, and suggests the one it is a slip for.
pub fn unknown_word(found: &str, known: &[&str]) -> Message {
    let found = excerpt(found);
    let slips =
        |word: &str| strsim::damerau_levenshtein(&found.to_lowercase(), &word.to_lowercase());
    match known.iter().min_by_key(|word| slips(word)) {
        Some(&nearest) if slips(nearest) <= nearest.len().div_ceil(4) => {
            message!("unknown-word-near", found = found, nearest = nearest)
        }
        _ => message!("unknown-word", found = found, known = known.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_picks_its_language_and_others_get_english() {
        assert_eq!(Language::of_locale("ru-RU"), Language::Russian);
        assert_eq!(Language::of_locale("ru_RU.UTF-8"), Language::Russian);
        assert_eq!(Language::of_locale("rup"), Language::English);
    }

    #[test]
    fn russian_has_its_three_plural_forms() {
        let said = |count: u32| {
            message!("no-room-for-enemies", room = count, wanted = 99)
                .in_language(Language::Russian)
        };
        assert!(said(21).contains("21 случайный танк "));
        assert!(said(3).contains("3 случайных танка "));
        assert!(said(11).contains("11 случайных танков "));
    }

    #[test]
    fn a_number_is_read_as_people_type_it() {
        for (typed, number, whole) in [
            ("0,75", 0.75, 1.0),
            ("2.5", 2.5, 3.0),
            (" 12 %", 12.0, 12.0),
            ("1\u{a0}000", 1000.0, 1000.0),
            ("1,500", 1.5, 1500.0),
            ("0.125", 0.125, 0.0),
            ("−3,", -3.0, -3.0),
        ] {
            assert_eq!(
                (typed_number(typed), typed_whole_number(typed)),
                (Some(number), Some(whole)),
                "{typed}"
            );
        }
        for typed in ["", "1,2,3", "12x", "nan", "inf", "1e999"] {
            assert_eq!(typed_number(typed).or(typed_whole_number(typed)), None, "{typed}");
        }
    }
}
