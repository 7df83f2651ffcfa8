//! Copies of unsaved levels and campaigns that outlive a crash.
//!
//! Each running editor has a folder of its own, and holds a lock in it that the system releases
//! however the editor ends. A folder whose lock is free was therefore left behind.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    path::{Path, PathBuf},
    process,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant, SystemTime},
};

use tanchiki::{
    exit::OnExit,
    storage::{
        Folders, cannot_write, clear_drafts_beside, in_file, level_files, read_bytes, write_bytes,
    },
};
use tanchiki_shared::{
    Message,
    level::{Contents, MOST_BYTES},
};

use super::{file::FileMark, job::Wake};

/// How long changes are gathered before they are written.
const GATHERING: Duration = Duration::from_secs(1);
const LOCK: &str = "lock";
/// Starts the comment that names a copy's own file, as JSON. The rest is an ordinary file.
const ORIGIN: &str = "// Unsaved changes to ";

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub contents: Contents,
    /// Its own file, unless it is untitled.
    pub file: Option<FileMark>,
}

impl Snapshot {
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

enum Job {
    Keep(u64, Option<Box<Snapshot>>),
    Flush(Sender<bool>),
}

/// This editor's copies. A thread writes them, so that a slow disk never holds up painting.
pub struct Recovery {
    jobs: Sender<Job>,
    troubles: Receiver<Message>,
    _on_exit: OnExit,
}

impl Recovery {
    pub fn start(root: &Path, wake: Wake) -> Self {
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let folder = OwnFolder {
            path: root.join(format!("{started}-{}", process::id())),
            lock: None,
            kept: BTreeSet::new(),
        };
        let ((jobs, to_do), (report, troubles)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            folder.serve(&to_do, |trouble| _ = report.send(trouble).map(|()| wake()));
        });
        let last_jobs = jobs.clone();
        Self { jobs, troubles, _on_exit: OnExit::new(move || _ = flush(&last_jobs)) }
    }

    /// Replaces the copy of tab `id`, or with `None` removes it.
    pub fn keep(&self, id: u64, snapshot: Option<Snapshot>) {
        _ = self.jobs.send(Job::Keep(id, snapshot.map(Box::new)));
    }

    /// Waits for the disk. Returns whether every copy is current.
    pub fn flush(&self) -> bool {
        flush(&self.jobs)
    }

    /// Why copies have stopped being written, said once each time that they do.
    pub fn take_trouble(&self) -> Option<Message> {
        self.troubles.try_recv().ok()
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.flush();
    }
}

fn flush(jobs: &Sender<Job>) -> bool {
    let (sender, done) = mpsc::channel();
    jobs.send(Job::Flush(sender)).is_ok() && done.recv() == Ok(true)
}

/// It exists only while it has copies in it.
struct OwnFolder {
    path: PathBuf,
    lock: Option<File>,
    kept: BTreeSet<u64>,
}

impl OwnFolder {
    fn serve(mut self, jobs: &Receiver<Job>, report: impl Fn(Message)) {
        let mut pending = BTreeMap::new();
        let mut was_failing = false;
        while let Ok(first) = jobs.recv() {
            let flushed = gather(first, jobs, &mut pending);
            let mut trouble = None;
            // What fails stays pending, and is tried again with the next change.
            pending.retain(|&id, snapshot| {
                self.store(id, snapshot.as_ref()).map_err(|cause| trouble = Some(cause)).is_err()
            });
            if self.kept.is_empty() && self.lock.take().is_some() {
                _ = fs::remove_dir_all(&self.path);
            }
            if let Some(trouble) = trouble.filter(|_| !was_failing) {
                report(trouble);
            }
            was_failing = !pending.is_empty();
            if let Some(flushed) = flushed {
                _ = flushed.send(!was_failing);
            }
        }
    }

    fn store(&mut self, id: u64, snapshot: Option<&Snapshot>) -> Result<(), Message> {
        let copy = self.path.join(format!("{id:06}.ron"));
        let Some(snapshot) = snapshot else {
            // At worst, a copy that stays is offered at the next start.
            _ = self.kept.remove(&id).then(|| fs::remove_file(copy));
            return Ok(());
        };
        let lock = self.path.join(LOCK);
        if self.lock.is_none() || !lock.exists() {
            Folders::create(&self.path)?;
            let locked = File::create(&lock).and_then(|file| file.lock().map(|()| file));
            self.lock = Some(locked.map_err(|error| cannot_write(&lock, &error))?);
        }
        self.kept.insert(id);
        snapshot.write(&copy)
    }
}

/// Takes jobs until it is time to write. Gives whoever asked for that to be now.
fn gather(
    first: Job,
    jobs: &Receiver<Job>,
    pending: &mut BTreeMap<u64, Option<Snapshot>>,
) -> Option<Sender<bool>> {
    let deadline = Instant::now() + GATHERING;
    let mut job = first;
    loop {
        match job {
            Job::Keep(id, snapshot) => _ = pending.insert(id, snapshot.map(|boxed| *boxed)),
            Job::Flush(flushed) => return Some(flushed),
        }
        job = jobs.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()?;
    }
}

/// What editors that did not close left behind. No other editor is offered it while this lives.
#[derive(Default)]
pub struct Leftovers {
    pub snapshots: Vec<Snapshot>,
    /// Why some copies cannot be read. They are renamed, not removed.
    pub troubles: Vec<Message>,
    copies: Vec<PathBuf>,
    locks: Vec<(PathBuf, File)>,
}

impl Leftovers {
    pub fn claim(root: &Path) -> Self {
        let mut leftovers = Self::default();
        let folders: BTreeSet<PathBuf> =
            fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        // A folder with nothing but a lock may be a running editor's that is about to take it.
        let has_files = |folder: &PathBuf| {
            fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .any(|entry| entry.file_name() != LOCK)
        };
        for folder in folders.into_iter().filter(has_files) {
            if let Some(lock) =
                File::create(folder.join(LOCK)).ok().filter(|lock| lock.try_lock().is_ok())
            {
                clear_drafts_beside(&folder.join(LOCK));
                for copy in level_files(&folder) {
                    leftovers.take(copy);
                }
                leftovers.locks.push((folder, lock));
            }
        }
        leftovers
    }

    fn take(&mut self, copy: PathBuf) {
        match Snapshot::read(&copy) {
            Ok(snapshot) => {
                self.snapshots.push(snapshot);
                self.copies.push(copy);
            }
            Err(cause) => self.troubles.push(tanchiki::storage::set_aside(&copy, cause)),
        }
    }

    /// Removes the copies. Merely dropping them leaves them for the next start.
    pub fn discard(self) {
        for copy in self.copies {
            _ = fs::remove_file(copy);
        }
        for (folder, lock) in self.locks {
            drop(lock);
            _ = fs::remove_file(folder.join(LOCK)).and_then(|()| fs::remove_dir(folder));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tanchiki_shared::{Level, tanchiki::Recipe};

    use super::*;

    fn snapshot(path: Option<&str>) -> Snapshot {
        Snapshot {
            contents: Contents::Level(Level::from_tanchiki(
                "a",
                Recipe::default().generate(1).unwrap(),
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
        let mut folder =
            OwnFolder { path: root.path().join("killed"), lock: None, kept: BTreeSet::new() };
        for (id, snapshot) in (0..).zip(&snapshots) {
            folder.store(id, Some(snapshot)).unwrap();
        }
        drop(folder);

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
