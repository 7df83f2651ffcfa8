//! The saved career on the Ring, and the save before it.

use std::path::{Path, PathBuf};

use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize};
use tanchiki_shared::{
    Message,
    games::ring::{Career, World},
    level::{MOST_BYTES, syntax_error},
    message,
    text::decode,
};

use super::{
    files::{in_file, read_bytes, set_aside, write_bytes},
    folders::Folders,
};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub career: Career,
    /// The level under way, if one is.
    pub level: Option<World>,
}

/// A save has thousands of numbers that must agree, so a checksum stands in for checking each.
#[derive(Deserialize)]
struct File<'a> {
    version: u32,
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
}

impl CareerFile {
    pub fn of(folders: &Folders) -> Self {
        Self {
            last: folders.data.join("career.ron"),
            earlier: folders.data.join("career-earlier.ron"),
        }
    }

    /// Sets aside whichever is damaged.
    pub fn open(&self) -> Found {
        let mut found = Found::default();
        for path in [&self.last, &self.earlier].into_iter().filter(|path| path.exists()) {
            let read = |bytes: Vec<u8>| {
                parse(&bytes).map_err(|cause| in_file(path, set_aside(path, cause)))
            };
            match read_bytes(path, MOST_BYTES).and_then(read) {
                Ok(save) => {
                    return Found { save: Some(save), is_earlier: *path == self.earlier, ..found };
                }
                Err(trouble) => found.troubles.push(trouble),
            }
        }
        found
    }

    pub fn write(&self, save: &Save) -> Result<(), Message> {
        let content =
            ron::ser::to_string_pretty(save, PrettyConfig::new().new_line("\n").depth_limit(3))
                .map_err(|error| {
                    in_file(&self.last, message!("io-other", detail = error.to_string()))
                })?;
        let text =
            format!("(version: {VERSION}, checksum: {}, content: {content})\n", checksum(&content));
        self.last.parent().map(Folders::create).transpose()?;
        match whole_bytes(&self.last) {
            Some(last) if last == text.as_bytes() => return Ok(()),
            Some(last) => write_bytes(&self.earlier, &last)?,
            None => {}
        }
        write_bytes(&self.last, text.as_bytes())
    }
}

/// Those of a save that is not damaged.
fn whole_bytes(path: &Path) -> Option<Vec<u8>> {
    read_bytes(path, MOST_BYTES).ok().filter(|bytes| parse(bytes).is_ok())
}

fn parse(bytes: &[u8]) -> Result<Save, Message> {
    let text = decode(bytes)?;
    let file: File<'_> = ron::from_str(&text).map_err(syntax_error)?;
    if file.version > VERSION {
        return Err(message!("stored-by-newer-program"));
    }
    if checksum(file.content.get_ron()) != file.checksum {
        return Err(message!("save-damaged"));
    }
    file.content.into_rust().map_err(syntax_error)
}

/// Other line ends and indents make no difference.
fn checksum(content: &str) -> u32 {
    crc32fast::hash(content.split_whitespace().collect::<String>().as_bytes())
}
