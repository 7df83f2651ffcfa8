//! A browser.

pub(crate) mod disk;
mod dom;
pub(crate) mod exit;
pub(crate) mod file_dialog;
pub(crate) mod gamepads;
pub mod page;
pub(crate) mod recovery;
pub mod sound;
mod storage;
mod transfer;
pub(crate) mod voice;
pub mod watcher;
pub(crate) mod workers;

/// A seed that differs each time and is short enough to read out or type.
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

/// A page has no other programs beside it, since it holds them all.
pub mod programs {
    pub fn pages() -> Vec<std::path::PathBuf> {
        Vec::new()
    }
}
