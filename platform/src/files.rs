//! Reading and writing files, with errors that name them.

use std::{
    io::{self, ErrorKind},
    iter,
    path::{Path, PathBuf},
};

use tanchiki_shared::{
    Message,
    internal::level::{Contents, Level, LevelPath, MOST_BYTES},
    message,
};

pub use crate::system::disk::{clear_drafts_beside, exists, is_file, is_folder, is_lasting};
use crate::{IS_BROWSER, system::disk};

/// Says which file `cause` is about.
pub fn in_file(path: &Path, cause: Message) -> Message {
    // The folders of a browser's storage mean nothing to its user.
    let is_stored = IS_BROWSER && path.has_root();
    let file = if is_stored { file_name(path) } else { path.display().to_string() };
    message!("in-file", file = file, cause = cause)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The one path that all ways of naming an existing file come to.
pub fn full_path(path: &Path) -> PathBuf {
    disk::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// The file of a campaign's level. A link to a campaign leads to that campaign's own folder.
pub fn beside(campaign: &Path, level: &LevelPath) -> PathBuf {
    let campaign = if disk::is_link(campaign) { full_path(campaign) } else { campaign.to_owned() };
    campaign.with_file_name(level.as_str())
}

/// Reads a file, or one byte more than `most` if it is longer, for the caller to refuse.
pub fn read_bytes(path: &Path, most: usize) -> Result<Vec<u8>, Message> {
    disk::read(path, most.saturating_add(1))
        .map_err(|error| in_file(path, message!("cannot-read", cause = explain(&error))))
}

/// Whether there is a file with these very bytes.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    is_file(path) && read_bytes(path, bytes.len()).is_ok_and(|there| there == bytes)
}

pub fn read_level(path: &Path) -> Result<Level, Message> {
    Level::from_bytes(&read_bytes(path, MOST_BYTES)?).map_err(|cause| in_file(path, cause))
}

pub fn read_contents(path: &Path) -> Result<Contents, Message> {
    Contents::from_bytes(&read_bytes(path, MOST_BYTES)?).map_err(|cause| in_file(path, cause))
}

pub fn write_level(path: &Path, level: &Level) -> Result<(), Message> {
    write_bytes(path, level.to_ron().map_err(|cause| in_file(path, cause))?.as_bytes())
}

/// As an ordinary write would, but atomically wherever that can be done.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    disk::replace(path, bytes).map_err(|error| cannot_write(path, &error))
}

/// Keeps a file's old `bytes` beside it, and says where.
pub fn keep_original(path: &Path, bytes: &[u8]) -> Result<PathBuf, Message> {
    let copy = place_for(bytes, |suffix| path.with_added_extension(format!("orig{suffix}")));
    write_bytes(&copy, bytes).map(|()| copy)
}

/// What tells files of one name apart: nothing, then `-2`, and so on.
pub fn suffixes() -> impl Iterator<Item = String> {
    iter::once(String::new()).chain((2..).map(|number| format!("-{number}")))
}

/// The first path that is free or holds these very bytes.
pub fn place_for(bytes: &[u8], with_suffix: impl Fn(&str) -> PathBuf) -> PathBuf {
    let will_do = |path: &PathBuf| !exists(path) || holds(path, bytes);
    suffixes().map(|suffix| with_suffix(&suffix)).find(will_do).unwrap_or_default()
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Message {
    // In a browser these are true of every file at once, and the names mean nothing to a player.
    if IS_BROWSER && matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::QuotaExceeded)
    {
        return message!("cannot-store", cause = explain(error));
    }
    in_file(path, message!("cannot-write", cause = explain(error)))
}

/// Renames a damaged file so that nothing overwrites it, and adds to `cause` what was done.
pub fn set_aside(path: &Path, cause: Message) -> Message {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !exists(name)).unwrap_or_default();
    match disk::rename(path, &aside) {
        Ok(()) => message!("set-aside", cause = cause, file = file_name(&aside)),
        Err(error) => message!("cannot-set-aside", cause = cause, obstacle = explain(&error)),
    }
}

pub fn remove(path: &Path) -> Result<(), Message> {
    disk::remove_file(path).map_err(|error| cannot_write(path, &error))
}

/// All that is in a folder, by name. One that cannot be read has nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = disk::entries(folder);
    paths.sort();
    paths
}

pub fn level_files(folder: &Path) -> Vec<PathBuf> {
    files_with(folder, &["ron"])
}

pub fn files_with(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let is_wanted = |path: &PathBuf| has_extension(path, extensions) && is_file(path);
    entries(folder).into_iter().filter(is_wanted).collect()
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// Those that are not hidden.
pub fn inner_folders(folder: &Path) -> Vec<PathBuf> {
    let is_shown = |path: &PathBuf| is_folder(path) && !file_name(path).starts_with('.');
    entries(folder).into_iter().filter(is_shown).collect()
}

fn explain(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("io-not-found"),
        ErrorKind::PermissionDenied if IS_BROWSER => message!("storage-refused"),
        ErrorKind::QuotaExceeded if IS_BROWSER => message!("storage-full"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("io-full"),
        ErrorKind::IsADirectory => message!("io-folder"),
        _ => message!("io-other", detail = error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tanchiki_shared::internal::games::tanchiki::Setup;

    use crate::files::*;

    fn level(name: &str) -> Level {
        Level::from_tanchiki(name, Setup::generate(20, 20, 1).unwrap())
    }

    #[test]
    fn a_level_is_saved_and_read_in_a_cyrillic_folder_leaving_no_other_file() {
        let folder = tempfile::Builder::new().prefix("Мои уровни").tempdir().unwrap();
        let path = folder.path().join("бой 1.ron");
        write_level(&path, &level("old")).unwrap();
        write_level(&path, &level("new")).unwrap();
        assert_eq!(read_level(&path), Ok(level("new")));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_refused_save_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        write_level(&path, &level("old")).unwrap();
        assert!(write_level(&path, &level(&"n".repeat(999))).is_err());

        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(write_level(&path, &level("new")).unwrap_err().to_string().contains("read-only"));
        assert_eq!(read_level(&path), Ok(level("old")));
    }

    #[cfg(unix)]
    #[test]
    fn saving_through_a_link_replaces_its_target() {
        let folder = tempfile::tempdir().unwrap();
        let (path, link) = (folder.path().join("a.ron"), folder.path().join("link.ron"));
        write_level(&path, &level("old")).unwrap();
        std::os::unix::fs::symlink(&path, &link).unwrap();
        write_level(&link, &level("new")).unwrap();
        assert_eq!(read_level(&path), Ok(level("new")));
    }
}
