use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use tanchiki_platform::files::{beside, in_file, is_lasting, read_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        level::{Contents, Level, MOST_BYTES},
        runs::Runs,
        text::{decode, excerpt},
    },
    message,
};

use crate::{Format, Parcel, code, pack, page};

/// Where a level, a campaign or recorded games are read from, in any form that it is shared in.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// For something that has no file of its own, only what messages call it.
    path: PathBuf,
    held: Option<Arc<[u8]>>,
    /// If it is known beforehand.
    format: Option<Format>,
}

impl Source {
    pub fn file(path: PathBuf) -> Self {
        Self { path, held: None, format: None }
    }

    pub fn held(name: PathBuf, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { held: Some(bytes.into()), ..Self::file(name) }
    }

    pub fn code(text: &str) -> Self {
        let source = Self::held(excerpt(text.trim()).into(), text.as_bytes());
        Self { format: Some(Format::Code), ..source }
    }

    /// What stands where a program takes a file: a path, a code or a link.
    pub fn named(argument: &Path) -> Self {
        code::in_place_of(argument).map_or_else(|| Self::file(argument.to_owned()), Self::code)
    }

    /// A campaign's level is a plain file. Packs within packs would get round a pack's limits.
    pub(crate) fn in_campaign(self) -> Self {
        Self { format: Some(Format::Ron), ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn lasting_file(&self) -> Option<&Path> {
        Some(self.path()).filter(|path| self.held.is_none() && is_lasting(path))
    }

    /// It goes by what the bytes are, since files are renamed on their way.
    pub fn open(&self) -> Result<Parcel, Message> {
        let (path, bytes) = (self.path(), self.bytes()?);
        let format = self.format.or_else(|| Format::of_bytes(&bytes)).or_else(|| Format::of(path));
        let parcel = match format {
            Some(Format::Pack) => pack::read(&bytes, path),
            Some(Format::Page) => page::read(&bytes, path),
            Some(Format::Code) => {
                decode(&bytes).and_then(|text| code::decode(&text)).map(Parcel::Level)
            }
            _ => Contents::from_bytes(&bytes).map(|contents| match contents {
                Contents::Level(level) => Parcel::Level(level),
                Contents::Campaign(campaign) => {
                    let file = |level| Self::file(beside(path, level)).in_campaign();
                    let files = campaign.levels.iter().map(file).collect();
                    Parcel::Campaign(campaign, files)
                }
            }),
        };
        parcel.map_err(|cause| in_file(path, cause))
    }

    pub fn level(&self) -> Result<Level, Message> {
        match self.open()? {
            Parcel::Level(level) => Ok(level),
            Parcel::Campaign(..) => Err(in_file(self.path(), Contents::not_a_level())),
        }
    }

    /// Its file of recorded games, if that is what it has, be it as a code.
    pub fn games_file(&self) -> Option<Vec<u8>> {
        self.plain_bytes().ok().filter(|bytes| Runs::is_in(bytes))
    }

    pub fn games(&self) -> Result<Runs, Message> {
        Runs::from_bytes(&self.plain_bytes()?).map_err(|cause| in_file(self.path(), cause))
    }

    fn plain_bytes(&self) -> Result<Vec<u8>, Message> {
        let bytes = self.bytes()?;
        if self.format.or_else(|| Format::of_bytes(&bytes)) != Some(Format::Code) {
            return Ok(bytes.to_vec());
        }
        let file = decode(&bytes).and_then(|text| code::file_in(&text));
        file.map_err(|cause| in_file(self.path(), cause))
    }

    /// A level's file as it is, comments and all, with the level that it holds.
    pub(crate) fn level_file(&self) -> Result<(Arc<[u8]>, Level), Message> {
        let bytes = self.bytes()?;
        let level = Level::from_bytes(&bytes).map_err(|cause| in_file(self.path(), cause))?;
        Ok((bytes, level))
    }

    /// Only the start, if there is more than its reader takes.
    pub fn bytes(&self) -> Result<Arc<[u8]>, Message> {
        let most = if self.format.is_some() { MOST_BYTES } else { page::MOST_BYTES };
        match &self.held {
            Some(bytes) => Ok(Arc::clone(bytes)),
            None if self.path.to_string_lossy().contains("://") => {
                Err(in_file(&self.path, message!("link-without-code")))
            }
            None => read_bytes(&self.path, most).map(Arc::from),
        }
    }
}
