//! The timer that writes recovery copies, and the Web Lock on their folder.

use std::{
    cell::RefCell,
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use js_sys::{Array, Function, Promise, Reflect};
use tanchiki_shared::Message;
use wasm_bindgen::prelude::*;

use super::dom::after;
use crate::{
    exit::OnExit,
    files::entries,
    job::Wake,
    recovery::{GATHERING, OwnFolder, Recoverable},
};

// A page that is served without HTTPS has no locks, and these throw.
#[wasm_bindgen(js_namespace = ["navigator", "locks"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn request(name: &str, while_held: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch)]
    fn query() -> Result<Promise, JsValue>;
}

thread_local! {
    static LEFT: RefCell<BTreeSet<PathBuf>> = RefCell::default();
    /// Each function lets go of one folder's lock.
    static HELD: RefCell<Vec<(PathBuf, Function)>> = RefCell::default();
}

/// Call it before an editor starts, since a browser takes its time to say which locks are held.
pub async fn find_left_folders(root: &Path) {
    let mut left = BTreeSet::from_iter(entries(root));
    let held = async { Reflect::get(&query()?.await?, &"held".into()) };
    for lock in held.await.map(Array::unchecked_from_js).unwrap_or_default() {
        let name = Reflect::get(&lock, &"name".into()).ok().and_then(|name| name.as_string());
        left.retain(|folder| name != Some(Lock::name(folder)));
    }
    LEFT.set(left);
}

pub(crate) struct Lock(PathBuf);

impl Lock {
    fn name(folder: &Path) -> String {
        format!("tanchiki:{}", folder.display())
    }

    fn on(folder: &Path) -> Self {
        let until_let_go = Promise::new(&mut |let_go, _| {
            HELD.with_borrow_mut(|held| held.push((folder.to_owned(), let_go)));
        });
        // With no locks, another tab is merely offered these copies too.
        _ = request(&Self::name(folder), &Closure::once_into_js(move || until_let_go));
        Self(folder.to_owned())
    }

    #[expect(clippy::unnecessary_wraps, reason = "it can fail on a desktop")]
    pub(crate) fn on_new(folder: &Path) -> Result<Self, Message> {
        Ok(Self::on(folder))
    }

    /// None unless the folder's tab has been closed.
    pub(crate) fn on_left(folder: &Path) -> Option<Self> {
        LEFT.with_borrow_mut(|left| left.remove(folder)).then(|| Self::on(folder))
    }

    pub(crate) fn is_in_place(&self) -> bool {
        HELD.with_borrow(|held| held.iter().any(|(folder, _)| *folder == self.0))
    }

    /// An empty folder is gone already.
    pub(crate) fn remove_folder(self) {
        drop(self);
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        HELD.with_borrow_mut(|held| {
            for (_, let_go) in held.extract_if(.., |(folder, _)| *folder == self.0) {
                _ = let_go.call0(&JsValue::NULL);
            }
        });
    }
}

struct State<T> {
    folder: OwnFolder<T>,
    is_timer_set: bool,
    trouble: Option<Message>,
    wake: Wake,
}

/// This editor's copies.
pub struct Recovery<T> {
    state: Arc<Mutex<State<T>>>,
    _on_exit: OnExit,
}

impl<T: Recoverable> Recovery<T> {
    pub fn start(root: &Path, wake: Wake) -> Self {
        let state =
            State { folder: OwnFolder::under(root), is_timer_set: false, trouble: None, wake };
        let state = Arc::new(Mutex::new(state));
        let last = Arc::clone(&state);
        Self { state, _on_exit: OnExit::new(move || _ = flush(&last)) }
    }

    /// Replaces the copy of tab `id`, or with `None` removes it.
    pub fn keep(&self, id: u64, snapshot: Option<T>) {
        let mut state = lock(&self.state);
        state.folder.pending.insert(id, snapshot);
        if !std::mem::replace(&mut state.is_timer_set, true) {
            let later = Arc::clone(&self.state);
            after(GATHERING, move || {
                lock(&later).is_timer_set = false;
                flush(&later);
            });
        }
    }

    /// Returns whether every copy is current.
    pub fn flush(&self) -> bool {
        flush(&self.state)
    }

    /// Why copies have stopped being written, said once each time that they do.
    pub fn take_trouble(&self) -> Option<Message> {
        lock(&self.state).trouble.take()
    }
}

fn lock<T>(state: &Mutex<State<T>>) -> MutexGuard<'_, State<T>> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn flush<T: Recoverable>(state: &Mutex<State<T>>) -> bool {
    let mut state = lock(state);
    if let Some(trouble) = state.folder.write_pending() {
        state.trouble = Some(trouble);
        (state.wake)();
    }
    state.folder.pending.is_empty()
}
