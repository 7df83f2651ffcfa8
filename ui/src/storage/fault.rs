use std::path::Path;

use tanchiki_platform::files::{in_file, set_aside};
use tanchiki_shared::{Message, message};

/// Why a file that the programs keep gives no value.
pub(super) enum Fault {
    Damaged(Message),
    /// It may be a sound one, so nothing is to move or replace it.
    OutOfReach(Message),
}

impl Fault {
    pub(super) fn newer(path: &Path) -> Self {
        Self::OutOfReach(in_file(path, message!("stored-by-newer-program")))
    }

    /// Sets the file aside if it is damaged, and gives what to tell the user.
    pub(super) fn settle(self, path: &Path) -> Message {
        match self {
            Self::Damaged(cause) => in_file(path, set_aside(path, cause)),
            Self::OutOfReach(trouble) => trouble,
        }
    }
}
