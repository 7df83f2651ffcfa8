//! How a file begins: its kind and its version.

use std::{fmt, num::NonZeroU64};

use ron::value::RawValue;
use serde::{
    Deserializer,
    de::{DeserializeSeed, IgnoredAny, MapAccess, Visitor},
};

use super::source::{FieldName, Source, options};
use crate::{message, text::Message};

/// The format that this program writes, and the newest that it reads.
pub(super) const CURRENT: u64 = 1;

pub(super) fn is_campaign(text: &str) -> bool {
    let opening = options().from_str_seed(text, Peek { kind: "Level", version: &mut None });
    matches!(opening.map_err(|error| error.code), Err(ron::Error::ExpectedDifferentStructName { found, .. }) if found == "Campaign")
}

/// It does not look at what follows the version, which a newer format may have changed.
pub(super) fn refuse_newer(text: &str, kind: &'static str) -> Result<(), Message> {
    let mut version = None;
    // Stopping early is an error to `ron`, and any real one is reported by the full reading.
    options().from_str_seed(text, Peek { kind, version: &mut version }).ok();
    version.filter(|&found| found > CURRENT).map_or(Ok(()), |found| {
        Err(message!("newer-version", found = found.to_string(), known = CURRENT.to_string()))
    })
}

pub(super) fn check(source: Source<'_>, version: &RawValue) -> Result<(), Message> {
    source.value::<NonZeroU64>("version", version, || message!("wanted-version")).map(drop)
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
                *self.version = Some(fields.next_value()?);
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
