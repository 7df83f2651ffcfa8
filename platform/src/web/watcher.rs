use std::{cell::Cell, path::Path, rc::Rc};

use web_sys::Event;

use super::dom::{listen, window};
use crate::job::Wake;

/// Tells when an open file may have been changed in another tab.
pub struct Watcher(Rc<Cell<bool>>);

impl Watcher {
    pub fn new(wake: Wake) -> Self {
        let is_touched = Rc::new(Cell::new(false));
        let noted = Rc::clone(&is_touched);
        listen(&window(), "storage", move |_: Event| {
            noted.set(true);
            wake();
        });
        Self(is_touched)
    }

    /// Returns whether any file was touched since the last call. The browser tells of them all.
    pub fn follow<'a>(&mut self, _files: impl Iterator<Item = &'a Path>) -> bool {
        self.0.take()
    }

    /// Has the next call of [`Self::follow`] take every file for touched.
    pub fn renew(&self) {
        self.0.set(true);
    }
}
