use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use tanchiki_platform::files::{beside, in_file, is_lasting, read_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        level::{Contents, Level},
        text::{decode, excerpt},
    },
    message,
};

use crate::{Format, Parcel, code, pack, page};

/// Where a level or a campaign is read from, in any form that it is shared in.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    File(PathBuf),
    /// Something that has no file of its own. Messages call it `name`.
    Held {
        name: PathBuf,
        bytes: Arc<[u8]>,
    },
}

impl Source {
    /// What stands where a program takes a file: a path, a code or a link.
    pub fn named(argument: &Path) -> Self {
        code::in_place_of(argument).map_or_else(|| Self::File(argument.to_owned()), Self::code)
    }

    pub fn code(text: &str) -> Self {
        Self::Held { name: excerpt(text.trim()).into(), bytes: text.as_bytes().into() }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::Held { name: path, .. } => path,
        }
    }

    pub fn lasting_file(&self) -> Option<&Path> {
        match self {
            Self::File(path) if is_lasting(path) => Some(path),
            Self::File(_) | Self::Held { .. } => None,
        }
    }

    /// It goes by what the bytes are, since files are renamed on their way.
    pub fn open(&self) -> Result<Parcel, Message> {
        let (path, bytes) = (self.path(), self.bytes()?);
        let parcel = match Format::of_bytes(&bytes).or_else(|| Format::of(path)) {
            Some(Format::Pack) => pack::read(&bytes, path),
            Some(Format::Page) => page::read(&bytes, path),
            Some(Format::Code) => {
                decode(&bytes).and_then(|text| code::decode(&text)).map(Parcel::Level)
            }
            _ => Contents::from_bytes(&bytes).map(|contents| match contents {
                Contents::Level(level) => Parcel::Level(level),
                Contents::Campaign(campaign) => {
                    let files = campaign.levels.iter().map(|level| Self::File(beside(path, level)));
                    let files = files.collect();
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

    /// A level's file as it is, comments and all, with the level that it holds.
    pub(crate) fn level_file(&self) -> Result<(Arc<[u8]>, Level), Message> {
        let bytes = self.bytes()?;
        let level = Level::from_bytes(&bytes).map_err(|cause| in_file(self.path(), cause))?;
        Ok((bytes, level))
    }

    /// Only the start, if there is more than any reader takes.
    pub fn bytes(&self) -> Result<Arc<[u8]>, Message> {
        match self {
            Self::Held { bytes, .. } => Ok(Arc::clone(bytes)),
            Self::File(path) if path.to_string_lossy().contains("://") => {
                Err(in_file(path, message!("link-without-code")))
            }
            Self::File(path) => read_bytes(path, page::MOST_BYTES).map(Arc::from),
        }
    }
}
