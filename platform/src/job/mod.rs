//! Work in the background, which the window never waits for.

mod task;
pub mod wire;

use std::sync::{
    Arc,
    mpsc::{self, Receiver, TryRecvError},
};

use tanchiki_shared::{Message, message};
pub use task::{Cancel, Link, Plain, Task};
pub use wire::Handler;

use crate::system::workers::{self, Running};
pub use crate::system::workers::{jobs_for_every_core, on_every_core};

/// Lets background work ask for a frame when it has news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A place for one piece of work at a time. Work that is replaced or dropped is cancelled.
pub struct Job<T>(Option<(Receiver<Result<T, Message>>, Running)>);

type OnEnd<T> = Box<dyn FnOnce(Result<T, Message>) + Send>;

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(wake: &Wake, task: impl Task<Output = T>) -> Self {
        Self::followed(wake, task, drop)
    }

    /// `on_news` is called between frames, or on the task's own threads.
    pub fn followed<K: Task<Output = T>>(
        wake: &Wake,
        task: K,
        on_news: impl Fn(K::News) + Send + Sync + 'static,
    ) -> Self {
        Self::new(wake, |on_end| workers::run(task, on_news, on_end))
    }

    /// `finish` is done as [`Self::local`] work is.
    pub fn finished<K: Task>(
        wake: &Wake,
        task: K,
        finish: impl FnOnce(K::Output) -> T + Send + 'static,
    ) -> Self {
        Self::new(wake, |on_end| workers::run(task, drop, |output| on_end(output.map(finish))))
    }

    /// For work that needs the user's files, which a web worker cannot reach. A browser does it between two
    /// frames, so it must be short.
    pub fn local(wake: &Wake, work: impl FnOnce(Cancel) -> T + Send + 'static) -> Self {
        Self::new(wake, |on_end| workers::run_locally(work, on_end))
    }

    fn new(wake: &Wake, start: impl FnOnce(OnEnd<T>) -> Running) -> Self {
        let ((sender, receiver), wake) = (mpsc::channel(), Wake::clone(wake));
        let running = start(Box::new(move |result| _ = sender.send(result).map(|()| wake())));
        Self(Some((receiver, running)))
    }
}

impl<T> Job<T> {
    /// True until [`Self::take_result`] has seen the work end, also after it is cancelled.
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// There may be no result after this.
    pub fn cancel(&self) {
        if let Some((_, running)) = &self.0 {
            running.cancel();
        }
    }

    /// Only for a desktop program that is ending, and has no more frames to draw.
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

pub(crate) fn failure(detail: &str) -> Message {
    message!("job-failed", detail = detail)
}
