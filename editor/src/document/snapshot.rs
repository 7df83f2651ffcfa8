//! A document as its recovery copy has it.

use std::path::Path;

use tanchiki_platform::{
    files::{in_file, read_bytes, write_bytes},
    recovery,
    recovery::Recoverable,
};
use tanchiki_shared::{
    Message,
    internal::level::{Contents, MOST_BYTES},
};

use super::FileMark;

pub type Recovery = recovery::Recovery<Snapshot>;
pub type Leftovers = recovery::Leftovers<Snapshot>;

/// Starts the comment that names a copy's own file, as JSON. The rest is an ordinary file.
const ORIGIN: &str = "// Unsaved changes to ";

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub contents: Contents,
    /// Its own file, unless it is untitled.
    pub file: Option<FileMark>,
}

impl Recoverable for Snapshot {
    fn write(&self, copy: &Path) -> Result<(), Message> {
        let origin = serde_json::to_string(&self.file).unwrap_or_default();
        let text = match &self.contents {
            Contents::Level(level) => level.to_ron(),
            Contents::Campaign(campaign) => campaign.to_ron(),
        };
        write_bytes(copy, format!("{ORIGIN}{origin}\n{}", text?).as_bytes())
    }

    fn read(copy: &Path) -> Result<Self, Message> {
        let bytes = read_bytes(copy, MOST_BYTES)?;
        let contents = Contents::from_bytes(&bytes).map_err(|cause| in_file(copy, cause))?;
        let origin = bytes
            .split(|&byte| byte == b'\n')
            .next()
            .and_then(|line| line.strip_prefix(ORIGIN.as_bytes()));
        Ok(Self { contents, file: origin.and_then(|json| serde_json::from_slice(json).ok()) })
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, sync::Arc};

    use tanchiki_shared::internal::{games::tanchiki::Setup, level::Level};

    use super::*;

    fn snapshot(path: Option<&str>) -> Snapshot {
        Snapshot {
            contents: Contents::Level(Level::from_tanchiki(
                "a",
                Setup::generate(20, 20, 1).unwrap(),
            )),
            file: path.map(|path| FileMark { path: path.into(), crc32: 7 }),
        }
    }

    #[test]
    fn a_running_editors_copies_are_its_own_and_go_when_saved() {
        let root = tempfile::tempdir().unwrap();
        let recovery = Recovery::start(root.path(), Arc::new(|| {}));
        recovery.keep(1, Some(snapshot(None)));
        assert!(recovery.flush());
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
        assert_eq!(Leftovers::claim(root.path()).snapshots, []);
        recovery.keep(1, None);
        drop(recovery);
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
    }

    #[test]
    fn what_was_left_is_offered_to_one_editor_until_it_is_discarded() {
        let root = tempfile::tempdir().unwrap();
        let snapshots = [snapshot(None), snapshot(Some("/уровни/a\n\"b\".ron"))];
        fs::create_dir(root.path().join("killed")).unwrap();
        for (id, snapshot) in (0..).zip(&snapshots) {
            snapshot.write(&root.path().join(format!("killed/{id}.ron"))).unwrap();
        }

        let first = Leftovers::claim(root.path());
        assert_eq!(first.snapshots, snapshots);
        assert_eq!(Leftovers::claim(root.path()).snapshots, []);
        drop(first);
        let later = Leftovers::claim(root.path());
        assert_eq!(later.snapshots, snapshots);
        later.discard();
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_failure_is_reported_once_and_made_good_when_it_ends() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("recovery");
        fs::write(&root, "a file is in the way").unwrap();
        let recovery = Recovery::start(&root, Arc::new(|| {}));
        recovery.keep(1, Some(snapshot(None)));
        assert!(!recovery.flush() && !recovery.flush());
        assert!(recovery.take_trouble().unwrap().to_string().contains("cannot be written"));
        assert_eq!(recovery.take_trouble(), None);
        fs::remove_file(&root).unwrap();
        assert!(recovery.flush());
    }
}
