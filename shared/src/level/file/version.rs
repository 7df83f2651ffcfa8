//! How a file begins: its kind and its version.

use std::fmt;

use ron::value::RawValue;
use serde::{
    Deserializer,
    de::{DeserializeSeed, IgnoredAny, MapAccess, Visitor},
};

use super::{
    source::{FieldName, Fields, Source, Whole, options},
    tokens::{Token, tokens},
};
use crate::{
    message,
    text::{ErrorKind, Message},
};

/// The newest format of a level. It adds objects, goals, par, players, themes, more tiles and the waves of Flag Defence.
pub(super) const LEVEL: u64 = 2;
/// The newest format of a campaign. It adds the author, the description and the ending.
pub(super) const CAMPAIGN: u64 = 2;
/// The newest format of recorded games.
pub(super) const RUNS: u64 = 1;

/// RON lets a file leave out its kind. A campaign is then known by its list of levels.
pub(super) fn is_campaign(text: &str) -> bool {
    let mut opening = tokens(text).filter_map(|(offset, token)| match token {
        Token::Symbol(symbol) if !symbol.is_whitespace() => Some(&text[offset..]),
        _ => None,
    });
    match opening.next() {
        Some(nameless) if nameless.starts_with('(') => {
            options().from_str::<Fields<'_>>(text).is_ok_and(|fields| fields.has("levels"))
        }
        _ => has_kind(text, "Campaign"),
    }
}

pub(super) fn is_runs(text: &str) -> bool {
    has_kind(text, "Runs")
}

/// For any kind but a level.
fn has_kind(text: &str, kind: &str) -> bool {
    let read = options().from_str_seed(text, Peek { kind: "Level", version: &mut None });
    matches!(read.map_err(|error| error.code), Err(ron::Error::ExpectedDifferentStructName { found, .. }) if found == kind)
}

/// It does not look at what follows the version, which a newer format may have changed.
pub(super) fn refuse_newer(text: &str, kind: &'static str, newest: u64) -> Result<(), Message> {
    let mut version = None;
    // Stopping early is an error to `ron`, and any real one is reported by the full reading.
    options().from_str_seed(text, Peek { kind, version: &mut version }).ok();
    version.filter(|&found| found > newest).map_or(Ok(()), |found| {
        Err(message!("newer-version", found = found.to_string(), known = newest.to_string())
            .or_kind(ErrorKind::NewerVersion))
    })
}

pub(super) fn check(source: Source<'_>, version: &RawValue) -> Result<(), Message> {
    let wanted = || message!("wanted-version");
    source.checked_value("version", version, wanted, |&Whole::<u64>(number)| number > 0).map(drop)
}

struct Peek<'a> {
    kind: &'static str,
    version: &'a mut Option<u64>,
}

impl<'de> DeserializeSeed<'de> for Peek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct(self.kind, &["version"], self)
    }
}

impl<'de> Visitor<'de> for Peek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(FieldName(name)) = fields.next_key()? {
            if name == "version" {
                *self.version = Some(fields.next_value::<Whole<u64>>()?.0);
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
