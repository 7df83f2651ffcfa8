//! What all the files that the programs keep have in common: RON with a version.

use std::{io, path::Path};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};
use tanchiki_platform::files::{cannot_write, in_file, read_bytes, set_aside};
use tanchiki_shared::{
    Message,
    internal::{
        level::{MOST_BYTES, syntax_error},
        text::decode,
    },
    message,
};

/// Why a file that the programs keep gives no value.
pub(super) enum Fault {
    Damaged(Message),
    /// It may be a sound one, so nothing is to move or replace it.
    OutOfReach(Message),
}

impl Fault {
    /// Sets the file aside if it is damaged, and gives what to tell the user.
    pub(super) fn settle(self, path: &Path) -> Message {
        match self {
            Self::Damaged(cause) => in_file(path, set_aside(path, cause)),
            Self::OutOfReach(trouble) => trouble,
        }
    }
}

/// A file whose version this program knows.
pub(super) struct Text(pub(super) String);

impl Text {
    pub(super) fn read(path: &Path, newest_version: u32) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        let bytes = read_bytes(path, MOST_BYTES).map_err(Fault::OutOfReach)?;
        let text = Self(decode(&bytes).map_err(Fault::Damaged)?.into());
        if text.parse::<Header>(&ron::Options::default())?.version > newest_version {
            return Err(Fault::OutOfReach(in_file(path, message!("stored-by-newer-program"))));
        }
        Ok(text)
    }

    pub(super) fn parse<'a, T: Deserialize<'a>>(
        &'a self,
        options: &ron::Options,
    ) -> Result<T, Fault> {
        options.from_str(&self.0).map_err(|error| self.fault(error))
    }

    pub(super) fn fault(&self, error: ron::error::SpannedError) -> Fault {
        Fault::Damaged(syntax_error(&self.0, error))
    }
}

/// `path` is only for the message.
pub(super) fn to_ron(
    value: &impl Serialize,
    options: &ron::Options,
    layout: PrettyConfig,
    path: &Path,
) -> Result<String, Message> {
    options
        .to_string_pretty(value, layout.new_line("\n"))
        .map_err(|error| cannot_write(path, &io::Error::other(error)))
}
