//! The system's dialog for choosing a file.

use std::path::PathBuf;

pub use crate::system::file_dialog::ask;

pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}
