//! Files in the browser's local storage. It answers at once, so two tabs can each read, change and write a file.

use std::{
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{
    Compression,
    read::{DeflateDecoder, DeflateEncoder},
};
use web_sys::Storage;

use super::dom::window;

/// Every page that is opened from the disk may share one storage, and so may all the games on a site.
const PREFIX: &str = "tanchiki:";

fn storage() -> io::Result<Storage> {
    window().local_storage().ok().flatten().ok_or_else(|| ErrorKind::PermissionDenied.into())
}

fn key(path: &Path) -> String {
    format!("{PREFIX}{}", path.display())
}

fn item(path: &Path) -> Option<String> {
    storage().ok()?.get_item(&key(path)).ok()?
}

pub(super) fn has(path: &Path) -> bool {
    item(path).is_some()
}

pub(super) fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let packed = BASE64_STANDARD.decode(item(path).ok_or(ErrorKind::NotFound)?);
    let (packed, mut bytes) = (packed.map_err(io::Error::other)?, Vec::new());
    DeflateDecoder::new(&packed[..]).take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Compressed, since there is room for only about five million characters. What does not fit changes nothing.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut packed = Vec::new();
    DeflateEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed)?;
    let stored = storage()?.set_item(&key(path), &BASE64_STANDARD.encode(packed));
    stored.map_err(|_| ErrorKind::QuotaExceeded.into())
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    storage()?.remove_item(&key(path)).map_err(|_| ErrorKind::PermissionDenied.into())
}

pub(super) fn paths() -> Vec<PathBuf> {
    let keys = storage().map(|storage| js_sys::Object::keys(&storage)).unwrap_or_default();
    keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect()
}
