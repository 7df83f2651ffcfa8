use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tanchiki_ui::storage::Storable;

const MOST_FILES: usize = 10;

/// The files last opened or saved, the latest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Recent {
    pub(super) files: Vec<PathBuf>,
}

impl Storable for Recent {
    fn take_changes(&mut self, old: &Self, new: &Self) {
        for path in new.files.iter().rev().filter(|path| !old.files.contains(path)) {
            self.note(path);
        }
    }
}

impl Recent {
    /// A path that is not Unicode has no spelling in the file, and is passed over.
    pub(super) fn note(&mut self, path: &Path) {
        self.files.retain(|known| known != path);
        self.files.splice(..0, path.to_str().map(PathBuf::from));
        self.files.truncate(MOST_FILES);
    }
}
