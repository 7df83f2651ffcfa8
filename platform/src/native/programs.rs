//! The other programs that are installed with this one.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use tanchiki_shared::{Message, message};

use crate::files::full_path;

const EDITOR: &str = "tanchiki-editor";

fn own_folder() -> Option<PathBuf> {
    Some(full_path(&env::current_exe().ok()?).parent()?.to_owned())
}

/// Where the game's page may be: in a build folder, or as a package installs it.
pub fn pages() -> Vec<PathBuf> {
    let root = own_folder().and_then(|folder| Some(folder.parent()?.to_owned()));
    let places = ["web/index.html", "share/tanchiki/index.html"];
    root.into_iter().flat_map(|root| places.map(|place| root.join(place))).collect()
}

/// Opens a file in the editor that is beside this program, or else on the `PATH`.
pub fn start_editor(file: &Path) -> Result<(), Message> {
    let beside = own_folder().map(|it| it.join(EDITOR).with_extension(env::consts::EXE_EXTENSION));
    let program = beside.filter(|path| path.is_file()).unwrap_or_else(|| EDITOR.into());
    let started = Command::new(program).arg("--").arg(file).stdin(Stdio::null()).spawn();
    let mut editor = started.map_err(|error| {
        message!("no-editor", file = file.display().to_string(), detail = error.to_string())
    })?;
    // Otherwise it would stay among the processes after it has ended.
    thread::spawn(move || editor.wait());
    Ok(())
}
