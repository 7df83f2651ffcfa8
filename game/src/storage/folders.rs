use std::{
    fs,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;
use tanchiki_shared::Message;

use super::files::cannot_write;

/// Where a user's things are kept. The game and the editor share them.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn of_user() -> Self {
        match ProjectDirs::from("", "", "Tanchiki") {
            Some(folders) => Self {
                config: folders.config_dir().to_owned(),
                data: folders.data_dir().to_owned(),
            },
            None => Self::under(Path::new(".tanchiki")),
        }
    }

    pub fn under(root: &Path) -> Self {
        Self { config: root.join("config"), data: root.join("data") }
    }

    /// The folder that the game lists as "My levels".
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn create(folder: &Path) -> Result<(), Message> {
        fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))
    }
}
