use std::{
    fs,
    path::{Path, PathBuf},
};

use directories::{ProjectDirs, UserDirs};
use tanchiki_shared::Message;

use crate::files::cannot_write;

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

/// Where people keep files of their own.
pub struct UserFolders {
    pub downloads: Option<PathBuf>,
    pub documents: Option<PathBuf>,
    pub desktop: Option<PathBuf>,
    pub home: Option<PathBuf>,
}

impl UserFolders {
    pub fn find() -> Self {
        let user = UserDirs::new();
        let of_user =
            |folder: fn(&UserDirs) -> Option<&Path>| Some(folder(user.as_ref()?)?.to_owned());
        Self {
            downloads: of_user(UserDirs::download_dir),
            documents: of_user(UserDirs::document_dir),
            desktop: of_user(UserDirs::desktop_dir),
            home: of_user(|user| Some(user.home_dir())),
        }
    }
}
