use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tanchiki_platform::files::{
    clear_drafts_beside, full_path, in_file, is_file, keep_original, read_bytes, write_bytes,
};
use tanchiki_shared::{
    Level, Message,
    level::{Contents, MOST_BYTES, has_comments},
    text::decode,
};

/// A file, and enough to tell later whether it has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileMark {
    pub path: PathBuf,
    pub crc32: u32,
}

/// The file that a level was opened from or saved to.
pub struct LevelFile {
    path: PathBuf,
    /// What reading it gave when it was last looked at.
    seen: Result<Vec<u8>, Message>,
    /// The checksum of the contents that the designer's changes are to.
    pub base: u32,
}

impl LevelFile {
    pub fn open(path: &Path) -> Result<(Self, Level), Message> {
        clear_drafts_beside(&full_path(path));
        let file = Self::holding(path, read_bytes(path, MOST_BYTES));
        file.level().map(|level| (file, level))
    }

    /// Saves `level`. If the file held more than a level, a copy is kept, and its path is given.
    pub fn save(path: &Path, level: &Level) -> Result<(Self, Option<PathBuf>), Message> {
        let text = level.to_ron().map_err(|cause| in_file(path, cause))?;
        let original = replace(path, &text, |old| matches!(old, Contents::Level(_)))?;
        Ok((Self::holding(path, Ok(text.into_bytes())), original))
    }

    fn holding(path: &Path, seen: Result<Vec<u8>, Message>) -> Self {
        let mut file = Self { path: full_path(path), seen, base: 0 };
        file.accept();
        file
    }

    /// Notes that the designer knows what it holds now.
    pub fn accept(&mut self) {
        self.base = crc32fast::hash(self.seen.as_deref().unwrap_or_default());
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn mark(&self) -> FileMark {
        FileMark { path: self.path.clone(), crc32: self.base }
    }

    /// What the file holds, if that has changed since it was last looked at.
    pub fn news(&mut self) -> Option<Result<Level, Message>> {
        let before = std::mem::replace(&mut self.seen, read_bytes(&self.path, MOST_BYTES));
        (self.seen != before).then(|| self.level())
    }

    fn level(&self) -> Result<Level, Message> {
        let bytes = self.seen.as_ref().map_err(Message::clone)?;
        Level::from_bytes(bytes).map_err(|cause| in_file(&self.path, cause))
    }
}

/// A file's name, without its extension, for a level's name. Whatever that is, this is no path.
pub fn suggested_stem(name: &str) -> String {
    const LONGEST: usize = 60;
    let words =
        name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(LONGEST).collect();
    if stem.is_empty() { "level".to_owned() } else { stem }
}

/// Writes `text` over a file. One that is not of the same kind, or has comments, is first copied, and
/// the copy's path is given.
pub(super) fn replace(
    path: &Path,
    text: &str,
    is_same_kind: fn(&Contents) -> bool,
) -> Result<Option<PathBuf>, Message> {
    let old = is_file(path).then(|| read_bytes(path, usize::MAX).ok()).flatten();
    let is_plain = |old: &[u8]| match (Contents::from_bytes(old), decode(old)) {
        (Ok(contents), Ok(text)) => is_same_kind(&contents) && !has_comments(&text),
        _ => old.is_empty(),
    };
    let original =
        old.filter(|old| !is_plain(old)).map(|old| keep_original(path, &old)).transpose()?;
    write_bytes(path, text.as_bytes()).map(|()| original)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tanchiki_shared::tanchiki::Setup;

    use super::*;

    #[test]
    fn comments_that_a_save_would_lose_are_kept_beside_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        let level = Level::from_tanchiki("http://a /* b */", Setup::generate(20, 20, 1).unwrap());
        let save = || LevelFile::save(&path, &level).unwrap().1;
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

    #[test]
    fn a_suggested_name_is_never_a_path() {
        assert_eq!(suggested_stem("../Бой: 1/2"), "бой-1-2");
        assert_eq!(suggested_stem("..\\"), "level");
    }
}
