//! What only the code that starts a page needs.

pub use super::{
    dom::{document, listen, text_of, window},
    recovery::find_left_folders,
    transfer::watch_drops,
    workers::{prepare as prepare_workers, serve},
};
