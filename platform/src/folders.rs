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

    /// The folder of the editor's copies of unsaved work.
    pub fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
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

/// In a browser, the folder whose files are downloaded as they are written. A desktop has no such thing.
pub fn browser_downloads() -> Option<PathBuf> {
    disk::BROWSER_DOWNLOADS.map(PathBuf::from)
}

/// Where people keep files of their own.
#[derive(Default)]
pub struct UserFolders {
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
