//! The project's own source files, for the tests that read them.

use std::{
    fs,
    path::{Path, PathBuf},
};

pub(crate) fn folder(layer: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "..", layer].iter().collect()
}

pub(crate) fn source_files(layer: &str) -> Vec<PathBuf> {
    files_under(&folder(layer).join("src"))
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}
