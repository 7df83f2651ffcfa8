//! The files of a zip, without the clutter that zip programs add.

use std::{
    io::{Cursor, Read},
    path::Path,
};

use tanchiki_platform::files::in_file;
use tanchiki_shared::{
    Message,
    internal::level::{LevelPath, MOST_BYTES, check_length},
    message,
};
use unicode_normalization::UnicodeNormalization;
use zip::{CompressionMethod, ZipArchive, result::ZipError};

const MOST_PACKED_BYTES: usize = 32 << 20;
pub(super) const MOST_UNPACKED_BYTES: usize = 64 << 20;
const MOST_ENTRIES: usize = 5000;

pub(super) struct Entry {
    index: usize,
    /// The first is the standard reading. Russian Windows writes its own code page, and does not say so.
    names: [LevelPath; 2],
    /// The names as Windows and macOS compare them.
    folded: [String; 2],
}

impl Entry {
    /// None for clutter, such as the `._a.ron` that macOS adds for each `a.ron`, and for what no campaign can name.
    fn new(index: usize, raw_name: &[u8]) -> Result<Option<Self>, Message> {
        let standard = String::from_utf8_lossy(raw_name);
        let has_part = |is_it: fn(&str) -> bool| standard.split(['/', '\\']).any(is_it);
        let standard = match LevelPath::new(&standard) {
            Err(cause) if has_part(|part| part == "..") => return Err(cause),
            Ok(path) if !has_part(|part| part == "__MACOSX" || part.starts_with("._")) => path,
            _ => return Ok(None),
        };
        let russian = LevelPath::new(&encoding_rs::IBM866.decode_without_bom_handling(raw_name).0);
        let names = [standard.clone(), russian.unwrap_or(standard)];
        Ok(Some(Self { index, folded: names.each_ref().map(|name| fold(name.as_str())), names }))
    }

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

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The size that a zip declares is not to be believed, so this counts what has come out.
    unpacked: usize,
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<(Self, Vec<Entry>), Message> {
        if bytes.len() > MOST_PACKED_BYTES {
            return Err(too_large());
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
        if zip.len() > MOST_ENTRIES {
            return Err(message!("pack-too-many-files", most = MOST_ENTRIES));
        }
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(|error| damaged(&error))?;
            entries.extend(Entry::new(index, file.name_raw())?);
        }
        Ok((Self { zip, unpacked: 0 }, entries))
    }

    /// For when what has been read so far is thrown away.
    pub(super) fn count_anew(&mut self) {
        self.unpacked = 0;
    }

    pub(super) fn read(&mut self, entry: &Entry) -> Result<Vec<u8>, Message> {
        let bytes = self.inflate(entry.index).map_err(|cause| in_file(entry.path(), cause))?;
        self.unpacked += bytes.len();
        if self.unpacked > MOST_UNPACKED_BYTES { Err(too_large()) } else { Ok(bytes) }
    }

    fn inflate(&mut self, index: usize) -> Result<Vec<u8>, Message> {
        let raw = self.zip.by_index_raw(index).map_err(|error| damaged(&error))?;
        if raw.encrypted() {
            return Err(message!("pack-has-password"));
        }
        if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&raw.compression()) {
            return Err(message!("pack-method"));
        }
        drop(raw);
        let mut bytes = Vec::new();
        (self.zip.by_index(index))
            .and_then(|file| Ok(file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?))
            .map_err(|error| damaged(&error))?;
        check_length(&bytes).map(|()| bytes)
    }
}

fn damaged(error: &ZipError) -> Message {
    message!("pack-damaged", detail = error.to_string())
}
