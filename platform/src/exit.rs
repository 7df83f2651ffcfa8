//! What must be done however the program ends, short of being killed outright.

use std::sync::{Arc, Mutex, PoisonError, Weak};

pub use crate::system::exit::watch;

type Task = dyn Fn() + Send + Sync;

static TASKS: Mutex<Vec<Weak<Task>>> = Mutex::new(Vec::new());

/// A task that is run if the program ends while this lives. That may be on any thread, and more than once:
/// a page that is hidden may or may not come back.
pub struct OnExit {
    task: Arc<Task>,
}

impl OnExit {
    pub fn new(task: impl Fn() + Send + Sync + 'static) -> Self {
        let task: Arc<Task> = Arc::new(task);
        let mut tasks = TASKS.lock().unwrap_or_else(PoisonError::into_inner);
        tasks.retain(|task| task.strong_count() > 0);
        tasks.push(Arc::downgrade(&task));
        Self { task }
    }
}

impl Drop for OnExit {
    /// The window library panics at times when the display is lost, and that unwinds before the program ends.
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.task)();
        }
    }
}

pub(crate) fn run_tasks() {
    // The lock is held throughout, so that a second cause of ending waits for the first one's tasks.
    let tasks = TASKS.lock().unwrap_or_else(PoisonError::into_inner);
    for task in tasks.iter().filter_map(Weak::upgrade) {
        task();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_task_runs_when_a_panic_drops_it_and_not_when_its_work_is_done() {
        let (sender, ran) = mpsc::channel();
        let task = |name| {
            let sender = sender.clone();
            OnExit::new(move || sender.send(name).unwrap())
        };
        drop(task("done"));
        let unwound = std::panic::catch_unwind(|| {
            let _task = task("panic");
            panic!("the display is lost");
        });
        assert!(unwound.is_err());
        assert_eq!(ran.try_iter().collect::<Vec<_>>(), ["panic"]);
    }
}
