use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde::{Serialize, de::DeserializeOwned};
use tanchiki_shared::internal::playtest::Observer;

/// A plain value, which can be sent to a web worker and back.
pub trait Plain: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Plain for T {}

/// Slow work and all that it needs. It runs on a thread or in a web worker, so it cannot reach any file.
/// Each kind must be in its program's list of [`Handler`](super::Handler)s.
pub trait Task: Plain {
    type Output: Plain;
    /// What it tells as it goes.
    type News: Plain;

    fn run(self, link: &Link<'_, Self::News>) -> Self::Output;
}

/// A task's line to whoever has started it.
pub struct Link<'a, News> {
    pub cancel: Cancel,
    on_news: &'a (dyn Fn(News) + Sync),
}

impl<'a, News> Link<'a, News> {
    pub(crate) fn new(cancel: Cancel, on_news: &'a (dyn Fn(News) + Sync)) -> Self {
        Self { cancel, on_news }
    }

    pub fn tell(&self, news: News) {
        (self.on_news)(news);
    }
}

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

impl Observer for Cancel {
    fn has_cancelled(&self) -> bool {
        self.is_requested()
    }
}
