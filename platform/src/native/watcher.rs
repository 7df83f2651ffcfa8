use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::{job::Wake, logged::Logged};

/// Tells when an open file may have been changed by another program.
pub struct Watcher {
    wake: Wake,
    files: BTreeSet<PathBuf>,
    news: Arc<News>,
    /// A system may refuse to watch. Files are also checked on focus and before a save.
    system: Option<RecommendedWatcher>,
}

#[derive(Default)]
struct News {
    of_files: AtomicBool,
    /// A watch ends with its folder, and one that is made anew needs another.
    of_folders: AtomicBool,
}

impl Watcher {
    pub fn new(wake: Wake) -> Self {
        Self { wake, files: BTreeSet::new(), news: Arc::default(), system: None }
    }

    /// Makes `files` the watched ones. Returns whether any was touched since the last call.
    pub fn follow<'a>(&mut self, files: impl Iterator<Item = &'a Path>) -> bool {
        let files: BTreeSet<PathBuf> = files.map(Path::to_owned).collect();
        let starts_anew =
            self.news.of_folders.swap(false, Ordering::Relaxed) || files != self.files;
        if starts_anew {
            self.files = files;
            let folders = self.folders();
            self.system = self.start(&folders).logged("watch files");
            if self.folders() != folders {
                self.renew();
            }
        }
        self.news.of_files.swap(false, Ordering::Relaxed) || starts_anew
    }

    /// Has the next call of [`Self::follow`] watch afresh, and take every file for touched.
    pub fn renew(&self) {
        self.news.of_folders.store(true, Ordering::Relaxed);
        (self.wake)();
    }

    /// Most programs save by replacing the file, which only its folder sees. While that is gone, the
    /// nearest one above it will see it come back.
    fn folders(&self) -> BTreeSet<PathBuf> {
        let nearest = |file: &PathBuf| {
            file.ancestors().skip(1).find(|folder| folder.is_dir()).map(Path::to_owned)
        };
        self.files.iter().filter_map(nearest).collect()
    }

    fn start(&self, folders: &BTreeSet<PathBuf>) -> notify::Result<RecommendedWatcher> {
        let (files, news, wake) =
            (self.files.clone(), Arc::clone(&self.news), Wake::clone(&self.wake));
        let mut system = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Checking a file reads it, so an access must not count.
            let event = event.ok().filter(|event| !event.kind.is_access());
            for path in event.into_iter().flat_map(|event| event.paths) {
                if files.iter().any(|file| file.starts_with(&path)) {
                    let flag =
                        if files.contains(&path) { &news.of_files } else { &news.of_folders };
                    flag.store(true, Ordering::Relaxed);
                    wake();
                }
            }
        })?;
        for folder in folders {
            // One that cannot be watched must not cost the others their watch.
            system.watch(folder, RecursiveMode::NonRecursive).logged("watch a folder");
        }
        Ok(system)
    }
}
