//! Writing a file all at once, with the outcome of an ordinary write.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use tempfile::NamedTempFile;

use crate::logged::Logged;

/// Begins the name of a file that is being written, and is to take another's place.
const DRAFT_PREFIX: &str = ".tanchiki-saving-";

/// Whatever happens, the file holds either all of `bytes` or what it held. The exception is one that
/// a new file cannot stand in for, which is written in place.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        // A device or a pipe, such as /dev/stdout, must not be swapped for a file.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => {
            let target = through_links(path);
            clear_drafts_beside(&target);
            with_retries(|| swap(&target, bytes))
        }
    }
}

/// Removes what programs that were killed in the middle of a save have left in a file's folder.
pub fn clear_drafts_beside(path: &Path) {
    for draft in drafts_in(folder_of(path)) {
        // A draft is locked before it is written to, so an empty one may be about to be.
        let is_left = |file: &File| {
            let is_old = |about: &fs::Metadata| {
                let age = about.modified().ok().and_then(|then| then.elapsed().ok());
                age.is_some_and(|age| age > Duration::from_mins(1))
            };
            file.metadata().is_ok_and(|about| about.len() > 0 || is_old(&about))
                && file.try_lock().is_ok()
        };
        if File::open(&draft).is_ok_and(|file| is_left(&file)) {
            // One that stays does no harm.
            fs::remove_file(draft).logged("remove a draft");
        }
    }
}

fn drafts_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Where a link leads, also if nothing is there yet.
fn through_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

fn swap(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Only the system can tell whether this user may write it.
    let old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let mut draft = match (draft_beside(path), old) {
        (Ok(draft), None) => draft,
        (Ok(draft), Some(old)) if stand_in_for(&old, draft.as_file()).is_ok() => draft,
        (Ok(_), Some(old)) => return overwrite(old, bytes),
        (Err(error), Some(old)) if error.kind() == ErrorKind::PermissionDenied => {
            return overwrite(old, bytes);
        }
        (Err(error), _) => return Err(error),
    };
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // This makes the new name outlast a power cut, on the systems that can open a folder.
    _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder_of(path), |path| File::create_new(path))?;
    // Where files cannot be locked, drafts are merely never cleared.
    _ = draft.as_file().try_lock();
    Ok(draft)
}

/// Gives `new` all that `old` has besides its contents, or fails if that cannot be done.
#[cfg(unix)]
fn stand_in_for(old: &File, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;

    let (about, own) = (old.metadata()?, new.metadata()?);
    if about.nlink() > 1 {
        return Err(ErrorKind::TooManyLinks.into());
    }
    if (about.uid(), about.gid()) != (own.uid(), own.gid()) {
        fchown(new, Some(about.uid()), Some(about.gid()))?;
    }
    if about.permissions() != own.permissions() {
        new.set_permissions(about.permissions())?;
    }
    // Access lists are among these.
    for name in old.list_xattr().into_iter().flatten() {
        if let Some(value) = old.get_xattr(&name)? {
            new.set_xattr(&name, &value)?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn stand_in_for(old: &File, new: &File) -> io::Result<()> {
    new.set_permissions(old.metadata()?.permissions())
}

/// What makes the file longer goes first, so that a full disk leaves the old contents whole.
fn overwrite(mut file: File, bytes: &[u8]) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(0))?;
    let (over, beyond) = bytes.split_at(bytes.len().min(old_length as usize));
    if let Err(error) = file.write_all(beyond) {
        return file.set_len(old_length).and(Err(error));
    }
    file.rewind()?;
    file.write_all(over)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

/// Sync clients and virus scanners hold a file for a moment, and then it cannot be replaced.
fn with_retries(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    // Only Windows refuses a file that is held as if it were forbidden.
    let may_pass = |kind| {
        kind == ErrorKind::ResourceBusy
            || (cfg!(windows)
                && !matches!(
                    kind,
                    ErrorKind::NotFound | ErrorKind::StorageFull | ErrorKind::ReadOnlyFilesystem
                ))
    };
    for pause in [20, 60, 150].map(Duration::from_millis) {
        match attempt() {
            Err(error) if may_pass(error.kind()) => {
                thread::sleep(pause);
            }
            done => return done,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_does_not_write_into_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        replace(&path, b"old").unwrap();
        let old = File::open(&path).unwrap();
        replace(&path, b"new").unwrap();
        assert_eq!(io::read_to_string(old).unwrap(), "old");
    }

    #[test]
    fn a_draft_is_cleared_away_once_its_program_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        let (mut file, _) = draft_beside(&path).unwrap().keep().unwrap();
        file.write_all(b"Level(ver").unwrap();
        replace(&path, b"new").unwrap();
        assert_eq!(drafts_in(folder.path()).count(), 1);
        file.unlock().unwrap();
        replace(&path, b"newer").unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_forbidden_file_is_not_waited_for() {
        let mut attempts = 0;
        let refused = with_retries(|| {
            attempts += 1;
            Err(ErrorKind::PermissionDenied.into())
        });
        assert_eq!((refused.unwrap_err().kind(), attempts), (ErrorKind::PermissionDenied, 1));
    }

    #[test]
    fn a_busy_file_is_tried_again_and_then_reported() {
        let busy_for = |mut attempts: i32| {
            with_retries(|| {
                attempts -= 1;
                if attempts < 0 { Ok(()) } else { Err(ErrorKind::ResourceBusy.into()) }
            })
        };
        assert!(busy_for(2).is_ok());
        assert_eq!(busy_for(9).unwrap_err().kind(), ErrorKind::ResourceBusy);
    }
}
