//! Reading the levels of a campaign and of its folder, in the background.

use std::{
    cell::OnceCell,
    collections::VecDeque,
    path::{Path, PathBuf},
    time::Duration,
};

use tanchiki_platform::{
    clock::Deadline,
    files::{in_file, read_bytes},
    job::{Job, Wake},
};
use tanchiki_shared::{
    Message, Problem,
    internal::level::{Level, MOST_BYTES},
};
use tanchiki_ui::look::Thumbnail;

/// What has been read is handed over this often, so that a long list fills from the top.
const BATCH_TIME: Duration = Duration::from_millis(100);

/// What a level's file holds.
pub(super) struct Reading {
    /// Of its bytes, if they could be read.
    pub(super) checksum: Option<u32>,
    pub(super) level: Result<Level, Message>,
    /// The gravest.
    pub(super) problem: Option<Problem>,
    pub(super) thumbnail: OnceCell<Thumbnail>,
}

/// A file, and its checksum when it was last read.
pub(super) type Task = (PathBuf, Option<u32>);

/// What one job has found to have changed, and the tasks that it has left.
type Batch = (Vec<(PathBuf, Reading)>, VecDeque<Task>);

#[derive(Default)]
pub(super) struct Reader {
    job: Job<Batch>,
}

impl Reader {
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    pub(super) fn start(&mut self, mut tasks: VecDeque<Task>, wake: &Wake) {
        self.job = Job::local(wake, move |_| {
            let (deadline, mut changed) = (Deadline::after(BATCH_TIME), Vec::new());
            while !deadline.has_passed()
                && let Some((path, known)) = tasks.pop_front()
            {
                changed.extend(read_if_changed(&path, known).map(|reading| (path, reading)));
            }
            (changed, tasks)
        });
    }

    /// Gives the files that have been found to have changed since the last call.
    pub(super) fn take_changed(&mut self, wake: &Wake) -> Result<Vec<(PathBuf, Reading)>, Message> {
        let (changed, tasks) = self.job.take_result().transpose()?.unwrap_or_default();
        if !tasks.is_empty() {
            self.start(tasks, wake);
        }
        Ok(changed)
    }
}

fn read_if_changed(path: &Path, known: Option<u32>) -> Option<Reading> {
    let bytes = read_bytes(path, MOST_BYTES);
    let checksum = bytes.as_deref().ok().map(crc32fast::hash);
    if checksum.is_some() && checksum == known {
        return None;
    }
    let level =
        bytes.and_then(|bytes| Level::from_bytes(&bytes).map_err(|cause| in_file(path, cause)));
    let problem = level.as_ref().ok().and_then(|level| level.problems().into_iter().next());
    Some(Reading { checksum, level, problem, thumbnail: OnceCell::new() })
}
