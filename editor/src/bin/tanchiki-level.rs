//! `tanchiki-level`: checks, generates, plays and converts levels.

use std::process::ExitCode;

use clap::Parser;
use tanchiki_editor::cli::Arguments;

fn main() -> ExitCode {
    Arguments::parse().execute()
}
