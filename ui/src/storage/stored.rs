use std::{
    mem,
    ops::Deref,
    path::{Path, PathBuf},
};

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tanchiki_platform::{
    files::{clear_drafts_beside, exists, keep_original, read_bytes},
    folders::Folders,
};
use tanchiki_shared::{
    Message,
    internal::{
        level::{MOST_BYTES, has_comments},
        text::decode,
    },
};

use super::versioned::{self, Fault, Text};

/// A value that the programs keep in a file of their own.
pub trait Storable: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Of its file's format.
    const VERSION: u32 = 1;

    /// Takes over whatever has changed from `old` to `new`, and keeps the rest of its own.
    fn take_changes(&mut self, old: &Self, new: &Self);

    /// Brings what a file of that `version` held up to date.
    fn migrate(&mut self, _version: u32) {}

    /// Refuses what parses but makes no sense.
    fn check(&self) -> Result<(), Message> {
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u32,
    content: T,
}

/// A value and its file: versioned, replaced atomically, and set aside if it is damaged.
pub struct Stored<T> {
    path: PathBuf,
    value: T,
    /// What the file held when it was last read or written.
    seen: T,
    /// The last save failed, so the value is newer than the file.
    is_unsaved: bool,
}

impl<T: Storable> Stored<T> {
    /// Gives the default value if there is no file, or, with a message, if it cannot be used.
    pub fn open(path: PathBuf) -> (Self, Option<Message>) {
        clear_drafts_beside(&path);
        let (value, trouble) = match read(&path) {
            Ok(value) => (value, None),
            Err(trouble) => (None, Some(trouble)),
        };
        let value: T = value.unwrap_or_default();
        (Self { path, seen: value.clone(), value, is_unsaved: false }, trouble)
    }

    /// Takes up what another window has saved. Gives the value in the file, if there is a file.
    pub fn catch_up(&mut self) -> Result<Option<T>, Message> {
        let found = read::<T>(&self.path)?;
        if let Some(found) = &found {
            let own = mem::replace(&mut self.value, found.clone());
            self.value.take_changes(&mem::replace(&mut self.seen, found.clone()), &own);
        }
        Ok(found)
    }

    /// Changes the value and saves it. The change holds for this run even if saving fails, and of
    /// failures in a row only the first is told.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) -> Result<(), Message> {
        let found = self.catch_up();
        change(&mut self.value);
        let saved = found.and_then(|found| {
            if found.unwrap_or_default() == self.value { Ok(()) } else { self.write() }
        });
        if mem::replace(&mut self.is_unsaved, saved.is_err()) { Ok(()) } else { saved }
    }

    fn write(&mut self) -> Result<(), Message> {
        let file = File { version: T::VERSION, content: &self.value };
        let text = versioned::to_ron(&file, &options(), PrettyConfig::new(), &self.path)?;
        let old = read_bytes(&self.path, MOST_BYTES).unwrap_or_default();
        if decode(&old).is_ok_and(|old| has_comments(&old)) {
            keep_original(&self.path, &old)?;
        }
        Folders::write(&self.path, format!("{text}\n").as_bytes())?;
        self.seen = self.value.clone();
        Ok(())
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

fn read<T: Storable>(path: &Path) -> Result<Option<T>, Message> {
    exists(path).then(|| parse(path).map_err(|fault| fault.settle(path))).transpose()
}

fn parse<T: Storable>(path: &Path) -> Result<T, Fault> {
    let mut file: File<T> = Text::read(path, T::VERSION)?.parse(&options())?;
    file.content.migrate(file.version);
    file.content.check().map_err(Fault::Damaged)?;
    Ok(file.content)
}
