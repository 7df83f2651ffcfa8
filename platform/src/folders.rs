use std::path::{Path, PathBuf};

use tanchiki_shared::Message;

use crate::{
    files::{cannot_write, write_bytes},
    system::disk,
};

/// Where a user's things are kept. The game and the editor share them.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn of_user() -> Self {
        disk::own_folders()
    }

    pub fn under(root: &Path) -> Self {
        Self { config: root.join("config"), data: root.join("data") }
    }

    /// The folder that the game lists as "My levels".
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn create(folder: &Path) -> Result<(), Message> {
        disk::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))
    }

    /// Writes a file, and makes its folder if there is none yet.
    pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
        path.parent().map(Self::create).transpose()?;
        write_bytes(path, bytes)
    }
}

/// Where people keep files of their own.
#[derive(Default)]
pub struct UserFolders {
    /// In a browser, to write a file here is to download it.
    pub downloads: Option<PathBuf>,
    pub documents: Option<PathBuf>,
    pub desktop: Option<PathBuf>,
    pub home: Option<PathBuf>,
}

impl UserFolders {
    pub fn find() -> Self {
        disk::user_folders()
    }
}
