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

use tanchiki_shared::Message;

use super::{
    exit::OnExit,
    files::{cannot_write, clear_drafts_beside, level_files, set_aside},
    folders::Folders,
    job::Wake,
    logged::Logged,
};

/// How long changes are gathered before they are written.
const GATHERING: Duration = Duration::from_secs(1);
const LOCK: &str = "lock";

/// What a copy is of.
pub trait Recoverable: Sized + Send + 'static {
    fn write(&self, copy: &Path) -> Result<(), Message>;
    fn read(copy: &Path) -> Result<Self, Message>;
}

enum Job<T> {
    Keep(u64, Option<T>),
    Flush(Sender<bool>),
}

/// This editor's copies. A thread writes them, so that a slow disk never holds up painting.
pub struct Recovery<T> {
    jobs: Sender<Job<T>>,
    troubles: Receiver<Message>,
    _on_exit: OnExit,
}

impl<T: Recoverable> Recovery<T> {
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
    pub fn keep(&self, id: u64, snapshot: Option<T>) {
        _ = self.jobs.send(Job::Keep(id, snapshot));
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

impl<T> Drop for Recovery<T> {
    fn drop(&mut self) {
        flush(&self.jobs);
    }
}

fn flush<T>(jobs: &Sender<Job<T>>) -> bool {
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
    fn serve<T: Recoverable>(mut self, jobs: &Receiver<Job<T>>, report: impl Fn(Message)) {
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

    fn store(&mut self, id: u64, snapshot: Option<&impl Recoverable>) -> Result<(), Message> {
        let copy = self.path.join(format!("{id:06}.ron"));
        let Some(snapshot) = snapshot else {
            // At worst, a copy that stays is offered at the next start.
            self.kept.remove(&id).then(|| fs::remove_file(copy).logged("remove a recovery copy"));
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
fn gather<T>(
    first: Job<T>,
    jobs: &Receiver<Job<T>>,
    pending: &mut BTreeMap<u64, Option<T>>,
) -> Option<Sender<bool>> {
    let deadline = Instant::now() + GATHERING;
    let mut job = first;
    loop {
        match job {
            Job::Keep(id, snapshot) => _ = pending.insert(id, snapshot),
            Job::Flush(flushed) => return Some(flushed),
        }
        job = jobs.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()?;
    }
}

/// What editors that did not close left behind. No other editor is offered it while this lives.
pub struct Leftovers<T> {
    pub snapshots: Vec<T>,
    /// Why some copies cannot be read. They are renamed, not removed.
    pub troubles: Vec<Message>,
    copies: Vec<PathBuf>,
    locks: Vec<(PathBuf, File)>,
}

impl<T> Default for Leftovers<T> {
    fn default() -> Self {
        Self { snapshots: Vec::new(), troubles: Vec::new(), copies: Vec::new(), locks: Vec::new() }
    }
}

impl<T: Recoverable> Leftovers<T> {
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
        match T::read(&copy) {
            Ok(snapshot) => {
                self.snapshots.push(snapshot);
                self.copies.push(copy);
            }
            Err(cause) => self.troubles.push(set_aside(&copy, cause)),
        }
    }

    /// Removes the copies. Merely dropping them leaves them for the next start.
    pub fn discard(self) {
        for copy in self.copies {
            fs::remove_file(copy).logged("remove a recovery copy");
        }
        for (folder, lock) in self.locks {
            drop(lock);
            _ = fs::remove_file(folder.join(LOCK)).and_then(|()| fs::remove_dir(folder));
        }
    }
}
