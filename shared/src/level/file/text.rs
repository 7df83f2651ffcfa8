//! What is done to a file's whole text, before reading and after writing.

use crate::{
    message,
    text::{ErrorKind, Message},
};

/// The largest level or campaign.
pub const MOST_BYTES: usize = 4 << 20;

pub fn check_length(bytes: &[u8]) -> Result<(), Message> {
    if bytes.len() > MOST_BYTES { Err(too_large(MOST_BYTES)) } else { Ok(()) }
}

pub(super) fn too_large(most_bytes: usize) -> Message {
    message!("file-too-large", mebibytes = most_bytes >> 20).or_kind(ErrorKind::TooLarge)
}

/// Line ends inside a name or a description must not depend on where the file was saved.
pub(super) fn clean(text: &str) -> Result<String, Message> {
    check_length(text.as_bytes())?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text.trim().is_empty() { Err(message!("empty-file")) } else { Ok(text) }
}

/// The text of a `kind` of file with these `fields`, if `read` makes the `original` of it.
pub(super) fn checked<T: PartialEq>(
    kind: &str,
    fields: ron::Result<String>,
    original: &T,
    read: fn(&str) -> Result<T, Message>,
) -> Result<String, Message> {
    let fields =
        fields.map_err(|error| message!("cannot-write-level", cause = error.to_string()))?;
    let text = format!("{kind}{fields}\n");
    match read(&text) {
        Ok(read_back) if read_back == *original => Ok(text),
        Ok(_) => Err(message!("cannot-write-level", cause = message!("reads-back-changed"))),
        Err(cause) => Err(message!("cannot-write-level", cause = cause)),
    }
}
