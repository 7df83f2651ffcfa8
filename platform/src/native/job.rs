//! Work on another thread, which the window never waits for.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use rayon::ThreadPoolBuilder;
use tanchiki_shared::{Message, message};
use thread_priority::ThreadPriority;

use super::logged::Logged;

/// Lets a background thread ask for a frame when it has news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Asks work to stop early. The work decides how often it looks.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A place for one piece of work at a time. Work that is replaced or dropped is cancelled.
pub struct Job<T>(Option<(Receiver<Result<T, Message>>, Cancel)>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(wake: &Wake, work: impl FnOnce(Cancel) -> T + Send + 'static) -> Self {
        let ((sender, receiver), cancel) = (mpsc::channel(), Cancel::default());
        let (wake, handed_over) = (Wake::clone(wake), cancel.clone());
        thread::spawn(move || {
            let result = panic::catch_unwind(AssertUnwindSafe(|| work(handed_over)));
            sender.send(result.map_err(|payload| failure(&*payload))).is_ok().then(|| wake())
        });
        Self(Some((receiver, cancel)))
    }
}

impl<T> Job<T> {
    /// True until the result has been taken, also after it is cancelled.
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&self) {
        if let Some((_, cancel)) = &self.0 {
            cancel.request();
        }
    }

    /// Only for a program that is ending, and has no more frames to draw.
    pub fn wait(&mut self) -> Option<Result<T, Message>> {
        self.0.take()?.0.recv().ok()
    }

    /// An error is a fault of the program's, which the same work would only meet again.
    pub fn take_result(&mut self) -> Option<Result<T, Message>> {
        let result = self.0.as_ref()?.0.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        result.ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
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

fn failure(panic: &(dyn Any + Send)) -> Message {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    message!("job-failed", detail = text.unwrap_or_default())
}
