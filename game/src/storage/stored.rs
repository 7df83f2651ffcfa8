use std::{ops::Deref, path::PathBuf};

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tanchiki_shared::{
    Message,
    level::{MOST_BYTES, syntax_error},
    message,
    text::decode,
};

use super::{
    files::{in_file, read_bytes, set_aside, write_bytes},
    folders::Folders,
};

const VERSION: u32 = 1;

/// A value that the programs keep in a file of their own.
pub trait Storable: Clone + Default + PartialEq + Serialize + DeserializeOwned {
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
}

impl<T: Storable> Stored<T> {
    /// Gives the default value if there is no file, or, with a message, if it cannot be used.
    pub fn open(path: PathBuf) -> (Self, Option<Message>) {
        let mut stored = Self { path, value: T::default() };
        let trouble = stored.reload().err();
        (stored, trouble)
    }

    /// Changes the value and saves it. The change holds for this run even if saving fails.
    pub fn change(&mut self, change: impl FnOnce(&mut T)) -> Result<(), Message> {
        // Another window may have saved since.
        let reloaded = self.reload();
        let before = self.value.clone();
        change(&mut self.value);
        reloaded?;
        if self.value == before {
            return Ok(());
        }
        let text = options()
            .to_string_pretty(
                &File { version: VERSION, content: &self.value },
                PrettyConfig::new().new_line("\n"),
            )
            .map_err(|error| {
                in_file(&self.path, message!("io-other", detail = error.to_string()))
            })?;
        self.path.parent().map(Folders::create).transpose()?;
        write_bytes(&self.path, format!("{text}\n").as_bytes())
    }

    fn reload(&mut self) -> Result<(), Message> {
        if self.path.exists() {
            let bytes = read_bytes(&self.path, MOST_BYTES)?;
            self.value =
                parse(&bytes).map_err(|cause| in_file(&self.path, set_aside(&self.path, cause)))?;
        }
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

fn parse<T: Storable>(bytes: &[u8]) -> Result<T, Message> {
    let text = decode(bytes)?;
    let header: File<serde::de::IgnoredAny> = options().from_str(&text).map_err(syntax_error)?;
    if header.version > VERSION {
        return Err(message!("stored-by-newer-program"));
    }
    let file: File<T> = options().from_str(&text).map_err(syntax_error)?;
    file.content.check()?;
    Ok(file.content)
}
