//! Copies of unsaved levels and campaigns that outlive a crash.
//!
//! Each running editor has a folder of its own, and holds a lock on it that the system or the browser releases
//! however the editor ends. A folder whose lock is free was therefore left behind.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    path::{Path, PathBuf},
    time::Duration,
};

use tanchiki_shared::Message;
use web_time::SystemTime;

pub use crate::system::recovery::Recovery;
use crate::{
    files::{entries, level_files, remove, set_aside},
    logged::Logged,
    random_seed,
    system::recovery::Lock,
};

/// How long changes are gathered before they are written.
pub(crate) const GATHERING: Duration = Duration::from_secs(1);

/// What a copy is of.
pub trait Recoverable: Sized + Send + 'static {
    fn write(&self, copy: &Path) -> Result<(), Message>;
    fn read(copy: &Path) -> Result<Self, Message>;
}

/// This editor's folder. It exists only while it has copies in it.
pub(crate) struct OwnFolder<T> {
    path: PathBuf,
    lock: Option<Lock>,
    kept: BTreeSet<u64>,
    /// By tab. `None` is a copy to be removed.
    pub(crate) pending: BTreeMap<u64, Option<T>>,
    was_failing: bool,
}

impl<T: Recoverable> OwnFolder<T> {
    pub(crate) fn under(root: &Path) -> Self {
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self {
            path: root.join(format!("{started}-{}", random_seed())),
            lock: None,
            kept: BTreeSet::new(),
            pending: BTreeMap::new(),
            was_failing: false,
        }
    }

    /// What fails stays pending, and is tried again with the next change. Of failures in a row, the first is given.
    pub(crate) fn write_pending(&mut self) -> Option<Message> {
        let (mut pending, mut trouble) = (mem::take(&mut self.pending), None);
        pending.retain(|&id, snapshot| {
            self.store(id, snapshot.as_ref()).map_err(|cause| trouble = Some(cause)).is_err()
        });
        if let Some(lock) = self.lock.take_if(|_| self.kept.is_empty()) {
            lock.remove_folder();
        }
        self.pending = pending;
        let was_failing = mem::replace(&mut self.was_failing, trouble.is_some());
        trouble.filter(|_| !was_failing)
    }

    fn store(&mut self, id: u64, snapshot: Option<&T>) -> Result<(), Message> {
        let copy = self.path.join(format!("{id:06}.ron"));
        let Some(snapshot) = snapshot else {
            // At worst, a copy that stays is offered at the next start.
            self.kept.remove(&id).then(|| remove(&copy).logged("remove a recovery copy"));
            return Ok(());
        };
        if !self.lock.as_ref().is_some_and(Lock::is_in_place) {
            self.lock = Some(Lock::on_new(&self.path)?);
        }
        self.kept.insert(id);
        snapshot.write(&copy)
    }
}

/// What editors that did not close left behind. No other editor is offered it while this lives.
pub struct Leftovers<T> {
    pub snapshots: Vec<T>,
    /// Why some copies cannot be read. They are renamed, not removed.
    pub troubles: Vec<Message>,
    copies: Vec<PathBuf>,
    locks: Vec<Lock>,
}

impl<T> Default for Leftovers<T> {
    fn default() -> Self {
        Self { snapshots: Vec::new(), troubles: Vec::new(), copies: Vec::new(), locks: Vec::new() }
    }
}

impl<T: Recoverable> Leftovers<T> {
    pub fn claim(root: &Path) -> Self {
        let mut leftovers = Self::default();
        for folder in entries(root) {
            if let Some(lock) = Lock::on_left(&folder) {
                for copy in level_files(&folder) {
                    leftovers.take(copy);
                }
                leftovers.locks.push(lock);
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
            remove(&copy).logged("remove a recovery copy");
        }
        self.locks.into_iter().for_each(Lock::remove_folder);
    }
}
