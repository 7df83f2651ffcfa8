//! A save has the outcome of an ordinary write.
#![cfg(test)]
#![cfg(unix)]

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown, symlink},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

const NOBODY: u32 = 65_534;

/// A folder that anyone may write in, and a user who is not root.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        set_mode(desk.0.path(), 0o777);
        desk
    }

    fn is_roots(&self) -> bool {
        self.0.path().metadata().unwrap().uid() == 0
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn file(&self, name: &str, mode: u32) -> PathBuf {
        let path = self.path(name);
        fs::write(&path, "old ".repeat(1000)).unwrap();
        if self.is_roots() {
            chown(&path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        set_mode(&path, mode);
        path
    }

    /// Returns whether it worked.
    fn save(&self, path: &Path) -> bool {
        // The other user may not be let through the folders above the program.
        let program = Path::new(env!("CARGO_BIN_EXE_tanchiki-level"));
        let mut command = Command::new("sh");
        command.stdin(fs::File::open(program).unwrap());
        let runs = if self.is_roots() {
            command.uid(NOBODY).gid(NOBODY);
            Path::new("/proc/self/fd/0")
        } else {
            program
        };
        command.args(["-c", r#"umask 022; exec "$0" generate --seed 1 --force -o "$1""#]);
        command.args([runs, path]).output().unwrap().status.success()
    }
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().mode() & 0o777
}

fn is_saved(path: &Path) -> bool {
    tanchiki_platform::files::read_level(path).is_ok()
}

#[test]
fn a_file_that_only_others_may_write_is_refused() {
    let desk = Desk::new();
    let [theirs, own] =
        [("theirs.ron", 0o464), ("own.ron", 0o640)].map(|(name, mode)| desk.file(name, mode));
    assert!(!desk.save(&theirs) && !is_saved(&theirs));
    assert!(desk.save(&own) && is_saved(&own));
    assert_eq!(mode(&own), 0o640);
}

#[test]
fn a_shared_file_keeps_its_owner_and_its_group() {
    let desk = Desk::new();
    let path = desk.file("shared.ron", 0o666);
    if desk.is_roots() {
        chown(&path, Some(1234), Some(5678)).unwrap();
    }
    let owners = || path.metadata().map(|about| (about.uid(), about.gid())).unwrap();
    let before = owners();
    assert!(desk.save(&path) && is_saved(&path));
    assert_eq!((owners(), mode(&path)), (before, 0o666));
}

#[test]
fn a_dangling_link_stays_a_link_and_gets_its_target() {
    let desk = Desk::new();
    let (link, target) = (desk.path("link.ron"), desk.path("target.ron"));
    symlink("target.ron", &link).unwrap();
    assert!(desk.save(&link) && link.is_symlink() && is_saved(&target));
    assert_eq!(mode(&target), 0o644);
}

#[test]
fn every_name_of_a_file_has_what_was_saved() {
    let desk = Desk::new();
    let (path, other) = (desk.file("a.ron", 0o644), desk.path("b.ron"));
    fs::hard_link(&path, &other).unwrap();
    assert!(desk.save(&path) && is_saved(&other));
}

#[test]
fn a_file_that_may_be_written_is_saved_in_a_folder_that_may_not() {
    let desk = Desk::new();
    let path = desk.file("a.ron", 0o644);
    set_mode(desk.0.path(), 0o555);
    assert!(desk.save(&path) && is_saved(&path));
    set_mode(desk.0.path(), 0o755);
}
