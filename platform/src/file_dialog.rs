//! The system's dialog for choosing a file.

use std::path::PathBuf;

pub use crate::system::file_dialog::ask;

pub enum Reply {
    /// At least one. Only a browser offers to choose more, since a campaign must come with its levels there.
    Chosen(Vec<PathBuf>),
    Cancelled,
    NoDialog,
}
