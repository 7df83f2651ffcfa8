//! `tanchiki-editor`: the level editor.
#![windows_subsystem = "windows"]

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use tanchiki_editor::EditorApp;
use tanchiki_platform::{folders::Folders, random_seed};
use tanchiki_ui::{sound::Speaker, storage::Profile, window};

/// The level editor for Tanchiki. With no files, opens a generated level.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Levels, campaigns, packs, pages, codes and links to open, or Tiled maps and text grids to import
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { files } = Arguments::parse();
    window::run("Tanchiki editor", "tanchiki-editor", include_str!("../../icons/app.svg"), |ctx| {
        EditorApp::new(
            ctx,
            Profile::open(Folders::of_user()),
            Speaker::of_system(),
            &files,
            random_seed(),
        )
    })
}
