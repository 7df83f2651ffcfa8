use std::fmt;

use serde::{
    Deserializer,
    de::{DeserializeSeed, IgnoredAny, MapAccess, Visitor},
};

use super::source::FieldName;

/// The format that this program writes, and the newest that it reads.
pub(super) const CURRENT: u64 = 1;

/// Finds the version without looking at what follows it, which a newer format may have changed.
pub(super) fn peek(text: &str, options: &ron::Options) -> Option<u64> {
    let mut version = None;
    // Stopping early is an error to `ron`, and any real one is reported by the full reading.
    options.from_str_seed(text, Peek(&mut version)).ok();
    version
}

struct Peek<'a>(&'a mut Option<u64>);

impl<'de> DeserializeSeed<'de> for Peek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("Level", &["version"], self)
    }
}

impl<'de> Visitor<'de> for Peek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(FieldName(name)) = fields.next_key()? {
            if name == "version" {
                *self.0 = Some(fields.next_value()?);
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
