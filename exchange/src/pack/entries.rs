//! The RON files of a zip, without the clutter that zip programs add.

use std::{
    io::{Cursor, Read},
    path::Path,
    sync::Arc,
};

use tanchiki_platform::files::{has_extension, in_file};
use tanchiki_shared::{
    Message,
    internal::level::{LevelPath, MOST_BYTES, check_length},
    message,
};
use unicode_normalization::UnicodeNormalization;
use zip::{ZipArchive, result::ZipError};

const MOST_PACKED_BYTES: usize = 32 << 20;
pub(super) const MOST_UNPACKED_BYTES: usize = 64 << 20;
const MOST_ENTRIES: usize = 5000;

pub(super) struct Entry {
    /// The first is the standard reading. Russian Windows writes its own code page, and does not say so.
    names: [LevelPath; 2],
    pub(super) bytes: Arc<[u8]>,
    /// The names as Windows and macOS compare them.
    folded: [String; 2],
}

impl Entry {
    pub(super) fn path(&self) -> &Path {
        Path::new(self.names[0].as_str())
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.path().file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
    }

    /// The entry at `level` from this one's folder.
    pub(super) fn neighbour<'a>(&self, level: &LevelPath, all: &'a [Self]) -> Option<&'a Self> {
        let wanted = self.names.each_ref().map(|own| {
            let folder = own.as_str().trim_end_matches(|symbol| symbol != '/');
            format!("{folder}{}", level.as_str())
        });
        let folded = wanted.each_ref().map(|name| fold(name));
        let exact = all.iter().find(|entry| entry.names[0].as_str() == wanted[0]);
        exact.or_else(|| all.iter().find(|entry| folded.iter().any(|it| entry.folded.contains(it))))
    }
}

/// macOS stores "й" as two characters.
fn fold(name: &str) -> String {
    name.nfd().flat_map(char::to_lowercase).collect()
}

pub(super) fn too_large() -> Message {
    message!(
        "pack-too-large",
        packed = MOST_PACKED_BYTES >> 20,
        unpacked = MOST_UNPACKED_BYTES >> 20
    )
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Entry>, Message> {
    if bytes.len() > MOST_PACKED_BYTES {
        return Err(too_large());
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| explain(&error))?;
    if zip.len() > MOST_ENTRIES {
        return Err(message!("pack-too-many-files", most = MOST_ENTRIES));
    }
    let (mut entries, mut unpacked) = (Vec::new(), 0);
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(|error| explain(&error))?;
        let raw_name = file.name_raw().to_owned();
        drop(file);
        let Some(names) = names_of(&raw_name)? else { continue };
        let mut bytes = Vec::new();
        // The size that a zip declares is not to be believed.
        (zip.by_index(index))
            .and_then(|file| Ok(file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?))
            .map_err(|error| explain(&error))
            .and_then(|_| check_length(&bytes))
            .map_err(|cause| in_file(Path::new(names[0].as_str()), cause))?;
        unpacked += bytes.len();
        if unpacked > MOST_UNPACKED_BYTES {
            return Err(too_large());
        }
        let folded = names.each_ref().map(|name| fold(name.as_str()));
        entries.push(Entry { names, bytes: bytes.into(), folded });
    }
    Ok(entries)
}

/// None for what is no level or campaign, such as the `._a.ron` that macOS adds for each `a.ron`.
fn names_of(raw: &[u8]) -> Result<Option<[LevelPath; 2]>, Message> {
    let standard = String::from_utf8_lossy(raw);
    let is_clutter = |part: &str| part == "__MACOSX" || part.starts_with("._");
    let is_ron = has_extension(Path::new(&*standard), &["ron"]);
    if !is_ron || standard.split(['/', '\\']).any(is_clutter) {
        return Ok(None);
    }
    let russian = encoding_rs::IBM866.decode_without_bom_handling(raw).0;
    let standard = LevelPath::new(&standard)?;
    Ok(Some([standard.clone(), LevelPath::new(&russian).unwrap_or(standard)]))
}

fn explain(error: &ZipError) -> Message {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => message!("pack-has-password"),
        ZipError::CompressionMethodNotSupported(_) => message!("pack-method"),
        _ => message!("pack-damaged", detail = error.to_string()),
    }
}
