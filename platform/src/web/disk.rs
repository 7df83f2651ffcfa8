//! The files of a page. Those under [`UPLOADS`] are in memory, those under [`DOWNLOADS`] leave the page as they
//! are written, and all others are in the browser's storage. A folder is there if any file is in it.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Component, Path, PathBuf},
};

use super::{storage, transfer};
use crate::{
    files::file_name,
    folders::{Folders, UserFolders},
};

pub(super) const UPLOADS: &str = "/uploads";
pub(super) const DOWNLOADS: &str = "/downloads";
pub(crate) const BROWSER_DOWNLOADS: Option<&str> = Some(DOWNLOADS);

thread_local! {
    static UPLOADED: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
    /// Those that have been made since the page was opened, and may still be empty.
    static FOLDERS: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

fn normal(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::from("/"), |mut normal, part| {
        match part {
            Component::ParentDir => _ = normal.pop(),
            Component::Normal(name) => normal.push(name),
            _ => {}
        }
        normal
    })
}

pub(crate) fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    exists(path).then(|| normal(path)).ok_or_else(|| ErrorKind::NotFound.into())
}

pub(crate) fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let path = normal(path);
    let start = |bytes: &Vec<u8>| bytes[..most.min(bytes.len())].to_vec();
    let uploaded = UPLOADED.with_borrow(|files| files.get(&path).map(start));
    uploaded.map_or_else(|| storage::read(&path, most), Ok)
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match normal(path) {
        path if path.starts_with(DOWNLOADS) => transfer::download(&file_name(&path), bytes),
        path if path.starts_with(UPLOADS) => {
            UPLOADED.with_borrow_mut(|files| files.insert(path, bytes.to_owned()));
            Ok(())
        }
        path => storage::write(&path, bytes),
    }
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from, usize::MAX)?)?;
    remove_file(from)
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    storage::remove(&normal(path))
}

#[expect(clippy::unnecessary_wraps, reason = "it can fail on a desktop")]
pub(crate) fn create_dir_all(folder: &Path) -> io::Result<()> {
    FOLDERS.with_borrow_mut(|folders| folders.insert(normal(folder)));
    Ok(())
}

/// Storage replaces a value whole, so it needs no drafts.
pub fn clear_drafts_beside(_: &Path) {}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_file(path: &Path) -> bool {
    let path = normal(path);
    UPLOADED.with_borrow(|files| files.contains_key(&path)) || storage::has(&path)
}

pub fn is_folder(path: &Path) -> bool {
    FOLDERS.with_borrow(|folders| folders.contains(&normal(path))) || !entries(path).is_empty()
}

pub(crate) fn is_link(_: &Path) -> bool {
    false
}

/// Whether a file will still be there when the page is next opened.
pub fn is_lasting(path: &Path) -> bool {
    !path.starts_with(UPLOADS)
}

pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    let (folder, mut paths) = (normal(folder), storage::paths());
    UPLOADED.with_borrow(|files| paths.extend(files.keys().cloned()));
    let inner = |path: PathBuf| Some(folder.join(path.strip_prefix(&folder).ok()?.iter().next()?));
    Vec::from_iter(paths.into_iter().filter_map(inner).collect::<BTreeSet<_>>())
}

pub(crate) fn own_folders() -> Folders {
    Folders::under(Path::new("/"))
}

pub(crate) fn user_folders() -> UserFolders {
    UserFolders::default()
}
