use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::job::Wake;

/// Tells when an open file may have been changed by another program.
pub struct Watcher {
    wake: Wake,
    files: BTreeSet<PathBuf>,
    is_stirred: Arc<AtomicBool>,
    /// A system may refuse to watch. Files are also checked on focus and before a save.
    system: Option<RecommendedWatcher>,
}

impl Watcher {
    pub fn new(wake: Wake) -> Self {
        Self { wake, files: BTreeSet::new(), is_stirred: Arc::default(), system: None }
    }

    /// Makes `files` the watched ones. Returns whether any was touched since the last call.
    pub fn follow<'a>(&mut self, files: impl Iterator<Item = &'a Path>) -> bool {
        let files: BTreeSet<PathBuf> = files.map(Path::to_owned).collect();
        let are_others = files != self.files;
        if are_others {
            self.files = files;
            self.system = self.start().ok();
        }
        self.is_stirred.swap(false, Ordering::Relaxed) || are_others
    }

    fn start(&self) -> notify::Result<RecommendedWatcher> {
        let (files, is_stirred, wake) =
            (self.files.clone(), Arc::clone(&self.is_stirred), Wake::clone(&self.wake));
        // Checking a file reads it, so an access must not count.
        let matters = move |event: Event| {
            !event.kind.is_access() && event.paths.iter().any(|path| files.contains(path))
        };
        let mut system = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(&matters) {
                is_stirred.store(true, Ordering::Relaxed);
                wake();
            }
        })?;
        // Most programs save by replacing the file, which only its folder sees.
        for folder in
            self.files.iter().filter_map(|file| file.parent()).filter(|folder| folder.is_dir())
        {
            system.watch(folder, RecursiveMode::NonRecursive)?;
        }
        Ok(system)
    }
}
