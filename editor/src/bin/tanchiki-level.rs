//! `tanchiki-level`: checks, generates, plays and converts levels.

use std::process::ExitCode;

use clap::Parser;
use tanchiki_cli::Arguments;

fn main() -> ExitCode {
    Arguments::parse().execute()
}
