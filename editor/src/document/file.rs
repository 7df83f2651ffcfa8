use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tanchiki_platform::files::{
    clear_drafts_beside, full_path, in_file, is_file, keep_original, read_bytes, write_bytes,
};
use tanchiki_shared::{
    Message,
    internal::{
        level::{MOST_BYTES, has_comments},
        text::decode,
    },
};

use super::Content;

/// A file, and enough to tell later whether it has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileMark {
    pub path: PathBuf,
    pub crc32: u32,
}

/// The file that a document was opened from or saved to.
pub(super) struct File {
    pub(super) path: PathBuf,
    /// What reading it gave, if it has been looked at.
    seen: Option<Result<Vec<u8>, Message>>,
    /// The checksum of the contents that the designer's changes are to.
    pub(super) base: u32,
}

impl File {
    pub(super) fn at(path: &Path) -> Self {
        let path = full_path(path);
        clear_drafts_beside(&path);
        Self { path, seen: None, base: 0 }
    }

    pub(super) fn open<T: Content>(path: &Path) -> Result<(Self, T), Message> {
        let bytes = read_bytes(path, MOST_BYTES)?;
        let content = T::read(&bytes).map_err(|cause| in_file(path, cause))?;
        Ok((
            Self { base: crc32fast::hash(&bytes), seen: Some(Ok(bytes)), ..Self::at(path) },
            content,
        ))
    }

    /// A file that holds something of another kind, or comments, is first copied, and the copy's path is given.
    pub(super) fn save<T: Content>(
        path: &Path,
        content: &T,
    ) -> Result<(Self, Option<PathBuf>), Message> {
        let bytes = content.write().map_err(|cause| in_file(path, cause))?.into_bytes();
        let is_plain =
            |old: &[u8]| T::read(old).is_ok() && decode(old).is_ok_and(|text| !has_comments(&text));
        let original = overwrite(path, &bytes, is_plain)?;
        Ok((
            Self { path: full_path(path), base: crc32fast::hash(&bytes), seen: Some(Ok(bytes)) },
            original,
        ))
    }

    /// Notes that the designer knows what it holds now.
    pub(super) fn accept(&mut self) {
        if let Some(Ok(bytes)) = &self.seen {
            self.base = crc32fast::hash(bytes);
        }
    }

    pub(super) fn mark(&self) -> FileMark {
        FileMark { path: self.path.clone(), crc32: self.base }
    }

    /// What the file holds, if that has changed since it was last looked at.
    pub(super) fn news<T: Content>(&mut self) -> Option<Result<T, Message>> {
        let now = read_bytes(&self.path, MOST_BYTES);
        if self.seen.as_ref() == Some(&now) {
            return None;
        }
        let bytes = self.seen.insert(now).as_ref().map_err(Message::clone);
        Some(bytes.and_then(|bytes| T::read(bytes).map_err(|cause| in_file(&self.path, cause))))
    }
}

/// Writes over a file. What it held is first copied beside it, unless it `may_go`, and the copy's path is given.
pub(crate) fn overwrite(
    path: &Path,
    bytes: &[u8],
    may_go: impl Fn(&[u8]) -> bool,
) -> Result<Option<PathBuf>, Message> {
    let old = is_file(path).then(|| read_bytes(path, usize::MAX).ok()).flatten();
    let original = old
        .filter(|old| !old.is_empty() && !may_go(old))
        .map(|old| keep_original(path, &old))
        .transpose()?;
    write_bytes(path, bytes).map(|()| original)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tanchiki_shared::internal::{games::tanchiki::Setup, level::Level};

    use super::*;

    #[test]
    fn comments_that_a_save_would_lose_are_kept_beside_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        let level = Level::from_tanchiki("http://a /* b */", Setup::generate(20, 20, 1).unwrap());
        let save = || File::save(&path, &level).unwrap().1;
        assert_eq!((save(), save()), (None, None));

        let plain = level.to_ron().unwrap();
        for (text, copy) in [
            (format!("// mine\n{plain}"), "a.ron.orig"),
            (format!("{plain}/* mine */"), "a.ron.orig-2"),
            ("Level(ver".to_owned(), "a.ron.orig-3"),
        ] {
            fs::write(&path, &text).unwrap();
            assert_eq!(save(), Some(folder.path().join(copy)));
            assert_eq!(fs::read_to_string(folder.path().join(copy)).unwrap(), text);
        }
    }
}
