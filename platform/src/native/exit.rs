//! What must be done however the program ends, short of being killed outright.

use std::sync::{Arc, Mutex, PoisonError, Weak};

type Task = dyn Fn() + Send + Sync;

static TASKS: Mutex<Vec<Weak<Task>>> = Mutex::new(Vec::new());

/// A task that is run if the program ends while this lives. That may be on any thread.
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

/// Call it once, on the window's thread.
pub fn watch() {
    struct Guard;
    impl Drop for Guard {
        fn drop(&mut self) {
            run_tasks();
        }
    }
    // When the display is lost, Xlib calls `exit`. That unwinds nothing, but drops this thread's locals.
    thread_local!(static GUARD: Guard = const { Guard });
    GUARD.with(|_| {});
    #[cfg(unix)]
    watch_signals();
}

fn run_tasks() {
    // The lock is held throughout, so that a second cause of ending waits for the first one's tasks.
    let mut tasks = TASKS.lock().unwrap_or_else(PoisonError::into_inner);
    for task in tasks.drain(..).filter_map(|task| task.upgrade()) {
        task();
    }
}

#[cfg(unix)]
fn watch_signals() {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    let heeded = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal));
    if let Ok(mut signals) = Signals::new(heeded) {
        std::thread::spawn(move || {
            for signal in &mut signals {
                run_tasks();
                _ = emulate_default_handler(signal);
            }
        });
    }
}

/// A program that was started with `nohup` is meant to live on.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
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
