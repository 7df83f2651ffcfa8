//! The system's files and folders.

pub(crate) use std::fs::{canonicalize, create_dir_all, remove_file, rename};
use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use directories::{ProjectDirs, UserDirs};

pub use super::replace::clear_drafts_beside;
pub(crate) use super::replace::replace;
use crate::folders::{Folders, UserFolders};

pub(crate) const BROWSER_DOWNLOADS: Option<&str> = None;

pub(crate) fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(crate) fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// Whether a file will still be there when the program next starts.
pub fn is_lasting(_: &Path) -> bool {
    true
}

pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub(crate) fn own_folders() -> Folders {
    match ProjectDirs::from("", "", "Tanchiki") {
        Some(folders) => {
            Folders { config: folders.config_dir().to_owned(), data: folders.data_dir().to_owned() }
        }
        None => Folders::under(Path::new(".tanchiki")),
    }
}

pub(crate) fn user_folders() -> UserFolders {
    let user = UserDirs::new();
    let of_user = |folder: fn(&UserDirs) -> Option<&Path>| Some(folder(user.as_ref()?)?.to_owned());
    UserFolders {
        downloads: of_user(UserDirs::download_dir),
        documents: of_user(UserDirs::document_dir),
        desktop: of_user(UserDirs::desktop_dir),
        home: of_user(|user| Some(user.home_dir())),
    }
}
