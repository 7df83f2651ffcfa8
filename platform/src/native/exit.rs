//! Noticing that the program is being ended from outside.

use crate::exit::run_tasks;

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
