//! The thread that writes recovery copies, and the lock file in their folder.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Instant,
};

use tanchiki_shared::Message;

use crate::{
    exit::OnExit,
    files::{cannot_write, clear_drafts_beside, entries},
    folders::Folders,
    job::Wake,
    recovery::{GATHERING, OwnFolder, Recoverable},
};

const LOCK: &str = "lock";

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
        let mut folder = OwnFolder::under(root);
        let ((jobs, to_do), (report, troubles)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            while let Ok(first) = to_do.recv() {
                let flushed = gather(first, &to_do, &mut folder.pending);
                if let Some(trouble) = folder.write_pending() {
                    _ = report.send(trouble).map(|()| wake());
                }
                if let Some(flushed) = flushed {
                    _ = flushed.send(folder.pending.is_empty());
                }
            }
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

pub(crate) struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    pub(crate) fn on_new(folder: &Path) -> Result<Self, Message> {
        Folders::create(folder)?;
        let path = folder.join(LOCK);
        let locked = File::create(&path).and_then(|file| file.lock().map(|()| file));
        Ok(Self { file: locked.map_err(|error| cannot_write(&path, &error))?, path })
    }

    /// None unless the folder's editor has ended.
    pub(crate) fn on_left(folder: &Path) -> Option<Self> {
        let path = folder.join(LOCK);
        // A folder with nothing but a lock may be a running editor's that is about to take it.
        entries(folder).into_iter().find(|entry| *entry != path)?;
        let file = File::create(&path).ok().filter(|file| file.try_lock().is_ok())?;
        clear_drafts_beside(&path);
        Some(Self { path, file })
    }

    pub(crate) fn is_in_place(&self) -> bool {
        self.path.exists()
    }

    /// A folder that still has a file in it stays.
    pub(crate) fn remove_folder(self) {
        drop(self.file);
        _ = fs::remove_file(&self.path).map(|()| self.path.parent().map(fs::remove_dir));
    }
}
