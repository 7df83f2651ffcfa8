//! Jobs on threads.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    thread,
};

use rayon::ThreadPoolBuilder;
use tanchiki_shared::Message;
use thread_priority::ThreadPriority;

use crate::{
    job::{Cancel, Link, Task, failure},
    logged::Logged,
};

/// Work under way.
pub(crate) struct Running(Cancel);

impl Running {
    pub(crate) fn cancel(&self) {
        self.0.request();
    }
}

pub(crate) fn run<K: Task>(
    task: K,
    on_news: impl Fn(K::News) + Send + Sync + 'static,
    on_end: impl FnOnce(Result<K::Output, Message>) + Send + 'static,
) -> Running {
    run_locally(move |cancel| task.run(&Link::new(cancel, &on_news)), on_end)
}

pub(crate) fn run_locally<T>(
    work: impl FnOnce(Cancel) -> T + Send + 'static,
    on_end: impl FnOnce(Result<T, Message>) + Send + 'static,
) -> Running {
    let cancel = Cancel::default();
    let handed_over = cancel.clone();
    thread::spawn(move || {
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(handed_over)));
        on_end(result.map_err(|payload| failure(text_of(&*payload))));
    });
    Running(cancel)
}

/// How many jobs it takes to use every core. Here one can.
pub fn jobs_for_every_core() -> u32 {
    1
}

/// Lends `work` every core, behind the window. It has threads of its own, so that long work does not hold up short.
pub fn on_every_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match ThreadPoolBuilder::new().start_handler(|_| give_way()).build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}

/// Lowers this thread's priority, but not so far that another busy program would starve it.
fn give_way() {
    /// On a scale from 0 to 99, whose middle is the usual.
    const BELOW_USUAL: u8 = 30;
    if let Ok(value) = BELOW_USUAL.try_into() {
        // Where the system refuses, the bots merely take their full share.
        ThreadPriority::Crossplatform(value).set_for_current().logged("lower a thread's priority");
    }
}

fn text_of(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    text.unwrap_or_default()
}
