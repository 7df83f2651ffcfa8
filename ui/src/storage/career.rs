//! The saved career on the Ring, and the save before it.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize};
use tanchiki_platform::{
    files::{exists, set_aside},
    folders::Folders,
};
use tanchiki_shared::{
    Message,
    internal::games::ring::{Career, World, saved},
    message,
};

use super::versioned::{self, Fault, Text};

/// Version 1 differs only in lacking some fields, which take their defaults.
const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub career: Career,
    /// The level under way, if one is.
    #[serde(with = "saved")]
    pub level: Option<World>,
}

/// A save has thousands of numbers that must agree, so a checksum stands in for checking each.
#[derive(Deserialize)]
struct File<'a> {
    checksum: u32,
    #[serde(borrow)]
    content: &'a RawValue,
}

/// What there is to go on from.
#[derive(Default)]
pub struct Found {
    pub save: Option<Save>,
    /// The last save is lost, and `save` is the one before it.
    pub is_earlier: bool,
    pub troubles: Vec<Message>,
}

pub struct CareerFile {
    last: PathBuf,
    earlier: PathBuf,
    /// The checksum of the last save as it was read or written here.
    seen: Mutex<Option<u32>>,
}

impl CareerFile {
    pub fn of(folders: &Folders) -> Self {
        Self {
            last: folders.data.join("career.ron"),
            earlier: folders.data.join("career-earlier.ron"),
            seen: Mutex::default(),
        }
    }

    /// Sets aside whichever is damaged.
    pub fn open(&self) -> Found {
        let mut found = Found::default();
        for path in [&self.last, &self.earlier].into_iter().filter(|path| exists(path)) {
            match read(path) {
                Ok((save, text)) => {
                    *self.seen() = Some(crc32fast::hash(text.as_bytes()));
                    return Found { save: Some(save), is_earlier: *path == self.earlier, ..found };
                }
                Err(fault) => found.troubles.push(fault.settle(path)),
            }
        }
        found
    }

    /// Whether another window has saved since this one last opened or wrote the career.
    pub fn is_overtaken(&self) -> bool {
        read(&self.last)
            .is_ok_and(|(_, text)| *self.seen() != Some(crc32fast::hash(text.as_bytes())))
    }

    fn seen(&self) -> MutexGuard<'_, Option<u32>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self, save: &Save) -> Result<(), Message> {
        let layout = PrettyConfig::new().depth_limit(3);
        let content = versioned::to_ron(save, &ron::Options::default(), layout, &self.last)?;
        let text =
            format!("(version: {VERSION}, checksum: {}, content: {content})\n", checksum(&content));

        match exists(&self.last).then(|| read(&self.last)) {
            Some(Ok((last, _))) if last == *save => return Ok(()),
            Some(Ok((_, old))) => Folders::write(&self.earlier, old.as_bytes())?,
            Some(Err(Fault::OutOfReach(trouble))) => return Err(trouble),
            Some(Err(Fault::Damaged(cause))) => _ = set_aside(&self.last, cause),
            None => {}
        }
        Folders::write(&self.last, text.as_bytes())?;
        *self.seen() = Some(crc32fast::hash(text.as_bytes()));
        Ok(())
    }
}

fn read(path: &Path) -> Result<(Save, String), Fault> {
    let text = Text::read(path, VERSION)?;
    let file: File<'_> = text.parse(&ron::Options::default())?;
    if checksum(file.content.get_ron()) != file.checksum {
        return Err(Fault::Damaged(message!("save-damaged")));
    }
    let save = file.content.into_rust().map_err(|error| text.fault(error))?;
    Ok((save, text.0))
}

/// Other line ends and indents make no difference.
fn checksum(content: &str) -> u32 {
    crc32fast::hash(content.split_whitespace().collect::<String>().as_bytes())
}
