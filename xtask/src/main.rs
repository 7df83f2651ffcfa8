//! `cargo xtask`: chores of the project.

mod desktop;
mod pictures;

use std::{io, process::ExitCode};

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Chore {
    /// Retakes the pictures in docs/pictures. It needs Xvfb, Openbox, xdotool and `import`
    Pictures {
        /// Only these, such as `editor`
        names: Vec<String>,
    },
}

fn main() -> ExitCode {
    let Chore::Pictures { names } = Chore::parse();
    pictures::retake(&names).map_or_else(|error| fail(&error), |()| ExitCode::SUCCESS)
}

fn fail(error: &io::Error) -> ExitCode {
    eprintln!("{error}");
    ExitCode::FAILURE
}
