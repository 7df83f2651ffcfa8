//! Writing a command's games to a file.

use std::path::PathBuf;

use tanchiki_platform::files::{full_path, in_file, write_bytes};
use tanchiki_shared::{Message, internal::runs::Runs, message};

use crate::{levels, output::refuse_to_overwrite};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// Save what is played as recorded games, which `replay` checks and both programs show
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Overwrite OUT if it exists
    #[arg(long, requires = "record")]
    force: bool,
}

impl Arguments {
    /// Whether there is to be a file. It is asked before any game is played.
    pub(super) fn is_wanted(&self, inputs: &[PathBuf]) -> Result<bool, Message> {
        let Some(path) = &self.record else { return Ok(false) };
        if inputs
            .iter()
            .chain(&levels::paths(inputs))
            .any(|input| full_path(input) == full_path(path))
        {
            return Err(in_file(path, message!("recording-over-its-level")));
        }
        refuse_to_overwrite(path, self.force).map(|()| true)
    }

    pub(super) fn write(&self, runs: &Runs) -> Result<(), Message> {
        let Some(path) = &self.record else { return Ok(()) };
        write_bytes(path, runs.to_ron().map_err(|cause| in_file(path, cause))?.as_bytes())
    }
}
